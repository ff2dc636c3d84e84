import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { VSIX } from '../editor/extension';
import { runScript } from '../editor/runScript';
import { benchBackup } from './backup';
import { benchChances } from './chances';
import { benchCoaching, benchReview } from './editor/coaching';
import { benchHeaps } from './editor/heaps';
import { benchLatency, benchLongTasks } from './editor/input';
import { benchActivation, benchOpening, benchRecordsPage, benchReplayList, benchShowOrHide } from './editor/opening';
import { report, withEditor } from './editor/rig';
import { benchPuzzles } from './puzzles';
import { benchReasons } from './reasons';
import { benchRecords } from './records';
import { benchReviews } from './review';
import { benchSolver } from './solver';

const TABLE_HEAD = '\n| What | Measured |\n| --- | --- |';

const inTable = (bench: () => unknown) => (): unknown => {
  console.log(TABLE_HEAD);
  return bench();
};

runScript(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      shortest: { type: 'string' },
      bakers: { type: 'string' },
      family: { type: 'string' },
      section: { type: 'string' },
      'first-deal': { type: 'string', default: '1' },
      'demo-games': { type: 'string', default: '200' },
    },
  });
  const parts: Record<string, () => unknown> = {
    solver: () =>
      benchSolver({
        shortestFile: values.shortest,
        bakersFile: values.bakers,
        familyFile: values.family,
        section: values.section,
        firstDeal: Number(values['first-deal']),
      }),
    chances: inTable(() => benchChances(Number(values['first-deal']))),
    records: inTable(benchRecords),
    backup: inTable(benchBackup),
    reasons: inTable(benchReasons),
    reviews: inTable(benchReviews),
    puzzles: inTable(benchPuzzles),
    editor: () =>
      withEditor({ 'freecell.autoplay': 'off' }, async (board) => {
        console.log(TABLE_HEAD);
        for (const bench of [
          benchActivation,
          benchOpening,
          benchShowOrHide,
          benchRecordsPage,
          benchReplayList,
          benchLatency,
          benchLongTasks,
        ])
          await bench(board);
        report('The .vsix', `${Math.round(statSync(VSIX).size / 1000)} KB`);
      }),
    coach: () =>
      withEditor({ 'freecell.autoplay': 'off' }, async (board) => {
        console.log(TABLE_HEAD);
        await benchCoaching(board);
        await benchReview(board);
      }),
    heaps: () =>
      withEditor({ 'freecell.demoDelay': 0.1 }, (board) => {
        console.log(TABLE_HEAD);
        return benchHeaps(board, Number(values['demo-games']));
      }),
  };
  const chosen = positionals.length > 0 ? positionals : Object.keys(parts);
  const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  for (const name of chosen) await parts[name]!();
});
