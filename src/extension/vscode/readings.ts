// Reading a game's text in the editor.
import { type Reading, type Readings, importSteps } from '../../engine/formats/importGame';
import { moveCount, positionOf } from '../../engine/game';
import { countHome } from '../../engine/position';
import { readingTitles } from '../../words/faults';
import { t } from '../../words/t';
import { findDeal } from '../model/records';
import type { Host } from './host';

const SLICE_MILLISECONDS = 10;

/** In slices, since every extension shares this thread. Nothing if it stops being wanted. */
export async function readInSlices(
  host: Host,
  text: string,
  isWanted = (): boolean => true,
): Promise<Readings | undefined> {
  const steps = importSteps(text, { fallback: host.rules, findDeal: (rules, id) => findDeal(host.records, rules, id) });
  while (isWanted()) {
    for (const end = Date.now() + SLICE_MILLISECONDS; Date.now() < end;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}

export async function chooseReading(host: Host, readings: readonly Reading[]): Promise<Reading | undefined> {
  if (readings.length === 1) return readings[0];
  const titles = readingTitles(readings);
  const items = readings.map((reading, at) => ({ label: titles[at]!, description: describe(reading), reading }));
  const placeHolder = t('This text can be read in {count} ways. Which is meant?', { count: readings.length });
  return (await host.pick(items, { placeHolder }))?.reading;
}

function describe({ game, challenge }: Reading): string | undefined {
  if (challenge) return undefined;
  const position = positionOf(game);
  if (game.turns.length === 0)
    return t('Columns of {lengths} cards', { lengths: position.columns.map(({ length }) => length).join(', ') });
  return t('{moves, plural, one {# move} other {# moves}}, {home, plural, one {# card} other {# cards}} home', {
    moves: moveCount(game),
    home: countHome(position),
  });
}
