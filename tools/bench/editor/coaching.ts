import type { Board } from '../../editor/board';
import { winningKeys } from './input';
import { report, spread } from './rig';
import { time, timeCommand } from './stopwatch';

const REVIEWED_MOVES = 120;

export async function benchCoaching(board: Board): Promise<void> {
  const { page } = board.workbench;
  const hastyPar: number[] = [];
  const laterPar: number[] = [];
  const outlook: number[] = [];
  const demo: number[] = [];
  for (let deal = 101; deal <= 108; deal++) {
    // With coaching off and the tab closed, each demo has to start a worker and find its own line.
    await board.workbench.changeSettings({ 'freecell.par': false, 'freecell.outlook': false });
    await board.deal(deal, { giveUp: 'ifAsked' });
    await board.workbench.run('View: Close All Editors');
    await board.run('Resume Game');
    await board.rest();
    demo.push(await time(page, { selector: '[data-testid=moves]', text: '^[1-9]' }, () => board.press('Shift+P')));
    await board.workbench.resetSettings();
    await board.workbench.changeSettings({ 'freecell.outlook': true });

    await board.run('Resume Game');
    await board.press();
    // A game lasts longer than this, and meanwhile the next deal is made ready.
    await page.waitForTimeout(6000);
    laterPar.push(await timeToPar(board));
    hastyPar.push(await timeToPar(board));
    await page.waitForTimeout(2000);
    for (const [index, move] of ['1A', '2B', '3C', '4D'].entries()) {
      const text = `(Winnable|Lost|Unknown).*Moves / par${index + 1}`;
      outlook.push(await time(page, { selector: '.header', text }, () => board.type(move)));
      await page.waitForTimeout(300);
    }
  }
  report('The demo to its first move, with no worker running', spread(demo));
  report('A shuffled deal to its par', spread(laterPar));
  report('Its first figure, if dealt straight after another', spread(hastyPar));
  report('A move to its outlook', spread(outlook));
}

async function timeToPar(board: Board): Promise<number> {
  const before = await board.part('deal').innerText();
  const finish = { selector: '.header', text: `^FreeCell(?!${before})R.*Moves / par0\\d` };
  return time(board.page, finish, () => board.press('Shift+N'));
}

export async function benchReview(board: Board): Promise<void> {
  let deal = 1;
  while (Math.abs(winningKeys(deal).length - REVIEWED_MOVES) > 2) deal++;
  const keys = winningKeys(deal);
  await board.deal(deal, { giveUp: 'ifAsked' });
  await board.type(keys.join(''));
  await board.part('win').waitFor();
  await board.rest();
  const finish = { selector: '[data-testid=review][aria-busy=false]' };
  const milliseconds = await timeCommand(board.workbench.page, 'FreeCell: Review Game', finish);
  report(`A complete review of ${keys.length} moves`, `${(milliseconds / 1000).toFixed(1)} s`);
}
