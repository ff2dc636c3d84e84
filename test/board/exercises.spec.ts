import { expectNoViolation } from './axe';
import { expect, test } from './fixtures';

test('lessons are played by mouse and by keyboard, and the game waits', async ({ board }) => {
  const panel = board.part('exercise');
  await board.type('1A');
  await board.run('Learn to Play');
  await expect(board.part('announcement')).toContainText('Bring 3 of hearts home');

  for (const card of ['AH', '2H', '3H']) await board.drag(card, board.slot('F').first());
  await expect(panel).toHaveAttribute('data-phase', 'solved');

  // The second click would land on Skip.
  await board.button('Next').dblclick();
  await board.settled();
  await expect(panel.getByRole('heading')).toHaveText('Building');
  await board.type('35 35 3F');
  await expect(board.part('answer')).toContainText('Well done');
  await board.press('Enter');
  await expect(panel.getByRole('heading')).toHaveText('Free cells');
  await board.drag('QC', board.slot('A'));
  await expect(board.part('answer')).toContainText('gets you no nearer');
  await expect(board.card('QC')).toHaveAttribute('data-pile', '1');
  await board.button('Lesson 10: Not too soon').press('Enter');
  await expect(board.part('goal')).toContainText('9');

  await board.press('Escape');
  await expect(panel).toHaveCount(0);
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
});

test('a puzzle explains its trap, and its buttons stay in place in a narrow view', async ({ board }) => {
  const panel = board.part('exercise');
  await board.look({ width: 276, height: 600 });
  await board.run('playPuzzle', 4);
  await panel.getByLabel('Go to puzzle').fill('7');
  await panel.getByLabel('Go to puzzle').press('Enter');
  await expect(board.part('moves-left')).toHaveText('5 moves left');
  const place = await board.button('Try again').boundingBox();

  await board.type('8A 8D 8F 8F');
  await expect(board.part('answer')).toContainText('can never go home');
  expect(await board.button('Try again').boundingBox()).toEqual(place);
  await expect(board.button('Try again')).toBeInViewport({ ratio: 1 });
  await expectNoViolation(board, 'a failed puzzle');

  await board.button('Try again').click();
  await board.type('1A 81');
  await expect(board.part('moves-left')).toHaveText('3 moves left');
  await board.reload();
  await expect(board.part('moves-left')).toHaveText('3 moves left');
  await board.type('8D 8F 8F');
  await expect(board.part('answer')).toContainText('Solved');
  await board.button('Review').click();
  await expect(board.part('review')).toBeVisible();
});

test('in the smallest place a lesson shows its goal, its text and its buttons', async ({ board }) => {
  await board.look({ width: 300, height: 300 });
  await board.run('Learn to Play');
  for (const part of [board.part('goal'), board.part('introduction'), board.button('Skip')])
    await expect(part).toBeInViewport({ ratio: 1 });
});
