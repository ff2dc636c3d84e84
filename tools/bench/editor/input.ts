import { numberedDeal } from '../../../src/engine/deal';
import { formatMove } from '../../../src/engine/notation';
import { GAMES } from '../../../src/engine/rules';
import { solveNow } from '../../../src/engine/solver/solve';
import type { Board } from '../../editor/board';
import { report, spread } from './rig';
import { time } from './stopwatch';

/** Proving their par keeps the solver busy for many seconds. */
const HARD_DEALS = [31465, 10692, 739671, 178, 598];
const SAMPLES = 60;

export function winningKeys(deal: number): string[] {
  const question = {
    rules: GAMES.freecell,
    position: numberedDeal(GAMES.freecell, deal).start,
    goal: 'any',
    budget: Infinity,
  } as const;
  const answer = solveNow(question);
  return answer.verdict === 'winnable' ? answer.moves.map(formatMove) : [];
}

/** Times one card's moves to and fro between two free cells, for as long as `goesOn` holds. */
async function shuttle(
  board: Board,
  by: 'key' | 'drop',
  goesOn: (taken: number) => boolean | Promise<boolean>,
): Promise<number[]> {
  const { page, webview } = board.workbench;
  await board.type('1A');
  const card = (await webview.locator('[data-pile="A"]').getAttribute('data-card'))!;
  const samples: number[] = [];
  while (await goesOn(samples.length)) {
    const from = samples.length % 2 === 0 ? 'A' : 'B';
    const to = from === 'A' ? 'B' : 'A';
    await page.waitForTimeout(300);
    await (by === 'key' ? board.type(from) : board.carry(card, board.slot(to), 10));
    await page.waitForTimeout(100);
    const finish = { selector: `[data-card="${card}"][data-pile="${to}"]` };
    samples.push(await time(page, finish, () => (by === 'key' ? page.keyboard.press(to) : page.mouse.up())));
  }
  return samples;
}

export async function benchLatency(board: Board): Promise<void> {
  const { page } = board.workbench;
  for (const by of ['key', 'drop'] as const) {
    await board.deal(1, { giveUp: 'ifAsked' });
    await page.waitForTimeout(2500);
    report(`A ${by} to the card moving`, spread(await shuttle(board, by, (taken) => taken < SAMPLES)));
  }
  const cancel = page.locator('.notifications-toasts').getByRole('button', { name: 'Cancel' });
  const busy: number[] = [];
  for (const deal of HARD_DEALS) {
    if (busy.length >= SAMPLES) break;
    await board.deal(deal, { giveUp: 'ifAsked' });
    await board.run('Prove Par');
    await cancel.waitFor();
    busy.push(...(await shuttle(board, 'key', (taken) => busy.length + taken < SAMPLES && cancel.isVisible())));
  }
  report('A key, while the solver works', spread(busy));
}

export async function benchLongTasks(board: Board): Promise<void> {
  const { page } = board.workbench;
  const keys = winningKeys(1);
  await board.deal(1, { giveUp: 'ifAsked' });
  await board.rest();
  const frame = await board.workbench.webviewFrame();
  const watch = await frame.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: 'longtask',
    });
    return durations;
  });
  for (let drags = 0; drags < 10; drags++) await board.drag('4C', board.slot('8'));
  for (const move of keys) {
    await board.type(move);
    await page.waitForTimeout(120);
  }
  await board.part('win').waitFor();
  await board.rest();
  await board.start(() => board.press('Shift+N'));
  await board.rest();
  const durations = await watch.jsonValue();
  // A deliberate long task shows that the observer would have seen one.
  await frame.evaluate(() =>
    setTimeout(() => {
      for (const end = performance.now() + 80; performance.now() < end;);
    }),
  );
  await frame.waitForFunction(([seen, before]) => seen.length > before, [watch, durations.length] as const);
  const found = durations.length === 0 ? 'None' : `${durations.length}, the longest ${Math.max(...durations)} ms`;
  report('Tasks over 50 ms in the board', `${found}, in 10 drags, ${keys.length} moves, a win and a deal`);
}
