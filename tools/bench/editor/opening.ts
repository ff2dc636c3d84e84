import type { Board } from '../../editor/board';
import { percentile, probe, report, spread } from './rig';
import { time, timeCommand } from './stopwatch';

export async function benchActivation(board: Board): Promise<void> {
  const { workbench } = board;
  const own: number[] = [];
  const listed: number[] = [];
  const trivial: number[] = [];
  const activation = async (name: string): Promise<number> => {
    const row = workbench.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: name });
    return Number(/\d+/.exec(await row.locator('.activation-time').innerText()));
  };
  while (own.length < 5) {
    await workbench.reload();
    // Driving the palette now would take the processor from what is being measured.
    await workbench.page.waitForTimeout(3000);
    own.push(await probe(board, 'Activation'));
    await workbench.run('Developer: Show Running Extensions');
    listed.push(await activation('FreeCell'));
    trivial.push(await activation('probe'));
    await workbench.run('View: Close All Editors');
  }
  const ours = percentile(listed, 0.5);
  const theirs = percentile(trivial, 0.5);
  const measured = `${spread(own)}; Running Extensions lists ${ours} ms, and ${theirs} ms for the probe`;
  report('Activation, with the game closed', measured);
}

export async function benchOpening({ workbench }: Board): Promise<void> {
  const { page } = workbench;
  const open = async (title: string, selector: string): Promise<number> => {
    const milliseconds = await timeCommand(page, title, { selector });
    await workbench.run('View: Close All Editors');
    await page.waitForTimeout(1000);
    return milliseconds;
  };
  const empty: number[] = [];
  const game: number[] = [];
  // The first webview of a window also starts the editor's service worker.
  await open('Probe: Empty Panel', '#empty');
  while (game.length < 11) {
    empty.push(await open('Probe: Empty Panel', '#empty'));
    game.push(await open('FreeCell: New Game', '[data-card]'));
  }
  const ours = percentile(game, 0.5);
  const theirs = percentile(empty, 0.5);
  const medians = `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms, medians of ${game.length}`;
  const measured = `${(ours - theirs).toFixed(0)} ms more: ${medians}; the window's first took ${game[0]!.toFixed(0)} ms`;
  report('New Game to a playable board', measured);
}

/** From the key, beside a file. The mouse can play once the board is in sight, and every key once they are live. */
export async function benchShowOrHide(board: Board): Promise<void> {
  const { workbench, page } = board;
  const key = 'Control+Shift+Digit8';
  const show = async (selector: string): Promise<number> => {
    await board.press(key);
    await page.locator('.monaco-editor.focused').waitFor();
    await page.waitForTimeout(1000);
    return time(page, { selector }, () => page.keyboard.press(key));
  };
  await workbench.run('View: Close All Editors');
  await workbench.run('File: New Untitled Text File');
  await page.locator('.monaco-editor.focused').waitFor();
  await page.keyboard.press(key);
  const inSight: number[] = [];
  const withKeys: number[] = [];
  while (withKeys.length < 11) {
    inSight.push(await show('[data-card]'));
    withKeys.push(await show('.app[data-keys=live]'));
  }
  report('Show or Hide to the board in sight', spread(inSight));
  report('Show or Hide to every key live', spread(withKeys));
  await workbench.run('View: Close All Editors');
}

export async function benchReplayList({ workbench: { page } }: Board): Promise<void> {
  const samples: number[] = [];
  while (samples.length < 7) {
    const finish = { selector: '.quick-input-list', text: 'unfinished' };
    samples.push(await timeCommand(page, 'FreeCell: Replay Previous Deal…', finish));
    await page.keyboard.press('Escape');
    // The board takes the focus back, which would close a palette that opened in the same instant.
    await page.waitForTimeout(500);
  }
  report('Replay quick-pick with 32,000 deals', spread(samples));
}

export async function benchRecordsPage(board: Board): Promise<void> {
  const { workbench, page } = board;
  const open = async (): Promise<number> => {
    const milliseconds = await timeCommand(page, 'FreeCell: Show High Scores', { selector: '.classic-map' });
    await board.press('Escape');
    return milliseconds;
  };
  const withTab = await open();
  // A new tab has a new page, so the first sample runs its code cold.
  await workbench.run('View: Close All Editors');
  await timeCommand(page, 'FreeCell: New Game', { selector: '[data-card]' });
  const samples: number[] = [];
  while (samples.length < 7) samples.push(await open());
  report('The records page with 32,000 deals', `${spread(samples)}; ${withTab.toFixed(0)} ms if it opens the tab too`);
}
