import type { Board } from '../../editor/board';
import { percentile, probe, report, spread } from './rig';
import { timeCommand } from './stopwatch';

export async function benchActivation(board: Board): Promise<void> {
  const { workbench } = board;
  const [own, listed, trivial]: [number[], number[], number[]] = [[], [], []];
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
  const [ours, theirs] = [listed, trivial].map((samples) => percentile(samples, 0.5));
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
  const [empty, game]: [number[], number[]] = [[], []];
  // The first webview of a window also starts the editor's service worker.
  await open('Probe: Empty Panel', '#empty');
  while (game.length < 11) {
    empty.push(await open('Probe: Empty Panel', '#empty'));
    game.push(await open('FreeCell: New Game', '[data-card]'));
  }
  const [ours, theirs] = [percentile(game, 0.5), percentile(empty, 0.5)];
  const medians = `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms, medians of ${game.length}`;
  const measured = `${(ours - theirs).toFixed(0)} ms more: ${medians}; the window's first took ${game[0]!.toFixed(0)} ms`;
  report('New Game to a playable board', measured);
}

export async function benchReplayList({ workbench: { page } }: Board): Promise<void> {
  const samples: number[] = [];
  while (samples.length < 7) {
    const finish = { selector: '.quick-input-list', text: 'unfinished' };
    samples.push(await timeCommand(page, 'FreeCell: Replay Previous Deal…', finish));
    await page.keyboard.press('Escape');
  }
  report('Replay quick-pick with 32,000 deals', spread(samples));
}

export async function benchRecordsPage(board: Board): Promise<void> {
  const samples: number[] = [];
  while (samples.length < 7) {
    samples.push(await timeCommand(board.workbench.page, 'FreeCell: Show High Scores', { selector: '.classic-map' }));
    await board.press('Escape');
  }
  report('The records page with 32,000 deals', spread(samples));
}
