// Every page and mode, reached without reading a word, so in any language.
import { expect } from '@playwright/test';
import manifest from '../../package.json' with { type: 'json' };
import type { RigBoard } from '../../tools/rig/board';
import { LOSING_KEYS, STUCK_KEYS, WINNING_KEYS } from '../games';

type Stop = (name: string) => Promise<void>;

/** Each starts at deal 1, and calls `stop` wherever there is something new to see or hear. */
export const TOURS: Record<string, (board: RigBoard, stop: Stop) => Promise<void>> = {
  async 'play and the pages'(board, stop) {
    await stop('newcomer');
    const keys = { refusal: '1 2', cursor: 'ArrowRight', pickUp: 'Enter', readOut: 'Escape r', move: '1 A' };
    for (const [name, pressed] of Object.entries(keys)) {
      await board.press(...pressed.split(' '));
      await stop(name);
    }
    for (const command of ['hint', 'hint', 'undo', 'toggleLegend', 'toggleLegend', 'nextCardBack']) {
      await board.run(command);
      await board.settled();
      await stop(command);
    }
    for (const command of ['showInstructions', 'chooseGame', 'showStatistics', 'playDealNumber', 'chooseClick']) {
      await board.run(command);
      await stop(command);
      await board.press('Escape');
    }
  },

  async 'a loss, its review and its mistakes'(board, stop) {
    await board.type(LOSING_KEYS);
    await board.run('canIWin');
    await board.settled();
    await stop('lost');
    await board.run('reviewGame');
    await board.part('move-list').waitFor();
    await board.settled();
    await stop('review');
    await board.run('learnFromMistakes');
    await board.settled();
    await expect(board.part('exercise')).toBeVisible();
    await stop('mistakes');
  },

  async 'a challenge, its win and the records'(board, stop) {
    await board.openLink(`vscode://${manifest.publisher}.${manifest.name}/challenge/freecell/2/91moves-187s`);
    await board.changeSettings({ par: true });
    await board.part('deal').click();
    await stop('challenge');
    await board.type(WINNING_KEYS['freecell 2']);
    await board.part('win').waitFor();
    await board.settled();
    await stop('win');
    for (const command of ['showHighScores', 'showStatistics', 'replayDeal', 'resetStatistics']) {
      await board.run(command);
      await stop(command);
      await board.press('Escape');
    }
  },

  async 'exercises, the daily deal and strict play'(board, stop) {
    for (const [command, ...args] of [['learnToPlay'], ['playPuzzle', 1]] as const) {
      await board.run(command, ...args);
      await board.part('goal').waitFor();
      await board.settled();
      await stop(command);
      await board.run('hint');
      await board.settled();
      await stop(`${command} hint`);
    }
    for (const command of ['dailyDeal', 'strictGame']) {
      await board.run(command);
      await board.settled();
      await stop(command);
    }
  },

  async 'a dead end, giving up and the demo'(board, stop) {
    await board.type(STUCK_KEYS);
    await board.settled();
    await stop('stuck');
    await board.run('giveUp');
    await stop('giveUp');
    await board.press('Escape');
    await board.run('toggleDemo', 'ownDeals');
    await board.part('demo-delay').waitFor();
    await stop('demo');
    await board.run('toggleDemo');
    await stop('demo stopped');
  },
};
