import type { RigBoard } from '../../tools/rig/board';
import { STUCK_KEYS, WINNING_KEYS } from '../games';
import { expectNoViolation } from './axe';
import { expect, test } from './fixtures';
import { reviewed } from './screen';

test.use({ settings: { par: true, legend: true } });

const OTHER_LOOKS = [
  ['light', 'theme'],
  ['highContrast', 'theme'],
  ['highContrastLight', 'theme'],
  ['dark', 'colour'],
  ['dark', 'monochrome'],
] as const;

/** A look changes only colours, so every rule is checked in one look and the contrast in all. */
async function expectAccessible(board: RigBoard, screen: string) {
  await board.settled();
  await expectNoViolation(board, screen);
  for (const [theme, display] of OTHER_LOOKS) {
    await board.changeSettings({ display });
    await board.look({ theme });
    await expectNoViolation(board, `${screen}, ${theme}, ${display}`, ['color-contrast']);
  }
  await board.changeSettings({ display: 'theme' });
}

test('axe finds nothing on any screen, in any look', async ({ board }) => {
  await board.press('1', '2', 'ArrowRight');
  await expectAccessible(board, 'A refusal');
  await board.press('Shift+I');
  await board.webview.getByRole('dialog').waitFor();
  await expectAccessible(board, 'The instructions');
  await board.press('Escape');
  await board.type(STUCK_KEYS);
  await board.button('Review').waitFor();
  await expectAccessible(board, 'No moves left');
  await board.run('restartDeal');
  await board.type(WINNING_KEYS['freecell 1']);
  await board.part('win').waitFor();
  await expectAccessible(board, 'The win');
  await board.run('showHighScores');
  await board.part('records-freecell').waitFor();
  await expectAccessible(board, 'The records');
  await board.run('reviewGame');
  await reviewed(board);
  await expectAccessible(board, 'The review');
});
