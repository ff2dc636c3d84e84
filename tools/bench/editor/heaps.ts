import type { Board } from '../../editor/board';
import { probe, report } from './rig';

const READINGS = 4;
const WARM_UP_GAMES = 5;

/** Both heaps after collection, while the demo plays game after game. */
export async function benchHeaps(board: Board, games: number): Promise<void> {
  const { workbench } = board;
  const browser = await workbench.page.context().newCDPSession(workbench.page);
  const host: number[] = [];
  const webview: number[] = [];
  await board.run('Toggle Demo Mode');
  const frame = await workbench.webviewFrame();
  const dealt = await frame.evaluateHandle(() => {
    const counter = { deals: 0, last: '' };
    setInterval(() => {
      const deal = document.querySelector('[data-testid=deal]')?.textContent ?? '';
      if (deal !== counter.last) Object.assign(counter, { deals: counter.deals + 1, last: deal });
    }, 250);
    return counter;
  });
  const marks = Array.from({ length: READINGS + 1 }, (_, reading) => Math.round((reading * games) / READINGS));
  for (const mark of marks) {
    const isReached = ([{ deals }, wanted]: readonly [{ deals: number }, number]): boolean => deals > wanted;
    await frame.waitForFunction(isReached, [dealt, WARM_UP_GAMES + mark] as const, {
      polling: 500,
      timeout: games * 60_000,
    });
    host.push(await probe(board, 'Heap'));
    await browser.send('HeapProfiler.collectGarbage');
    webview.push((await browser.send('Runtime.getHeapUsage')).usedSize);
  }
  const megabytes = (sizes: number[]): string => `${sizes.map((size) => (size / 1e6).toFixed(1)).join(', ')} MB`;
  const measured = `After ${marks.join(', ')} games: host ${megabytes(host)}; webview with workbench ${megabytes(webview)}`;
  report(`${games} demo games in a row`, measured);
}
