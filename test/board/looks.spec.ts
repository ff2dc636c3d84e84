import type { RigBoard } from '../../tools/rig/board';
import { expectNoViolation } from './axe';
import { test } from './fixtures';
import { AIM, CHALLENGE_WON, CHOICES, WHY_LOST, reviewEnding, showSnapshot } from './madeUp';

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
  const { preferences } = await board.view();
  for (const [theme, display] of OTHER_LOOKS) {
    await board.show({ preferences: { ...preferences, display } });
    await board.look({ theme });
    await expectNoViolation(board, `${screen}, ${theme}, ${display}`, ['color-contrast']);
  }
  await board.show({ preferences });
}

test('axe finds nothing on the board, in any look', async ({ board }) => {
  await board.changeSettings({ legend: true });
  await board.press('ArrowRight');
  await showSnapshot(board, { ...WHY_LOST, notice: { serial: 1000, tone: 'refusal', text: '6♠ needs a red 7' } });
  await expectAccessible(board, 'A refusal in a lost game');
  await showSnapshot(board, { ...AIM, ...CHALLENGE_WON }, { work: { name: 'make', outcome: 'succeeded' } });
  await expectAccessible(board, 'A win, a plan and ended work');
  await showSnapshot(board, {}, { page: CHOICES });
  await expectAccessible(board, 'What to play');
});

test('axe finds nothing in the instructions, the records and the review, in any look', async ({ board }) => {
  await board.run('showInstructions');
  await expectAccessible(board, 'The instructions');
  await board.run('showHighScores');
  await board.part('records-freecell').waitFor();
  await expectAccessible(board, 'The records');
  await board.press('Escape');
  await reviewEnding(board);
  await expectAccessible(board, 'The review');
});
