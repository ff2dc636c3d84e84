// The rig's own promises, which every other test here leans on.
import { expect, test } from './fixtures';

test('an action returns once its answer is drawn, and the stores outlast a reload', async ({ board }) => {
  const moves = () => board.part('moves').innerText();
  await board.type('1A 2B');
  expect(await moves()).toBe('2');
  await board.press('Control+z');
  expect(await moves()).toBe('1');
  await board.whileHostIsBusy(async () => {
    await board.type('3C');
    expect(await moves()).toBe('1');
  });
  expect(await moves()).toBe('2');
  await board.reload();
  expect(await board.card('2H').getAttribute('data-pile')).toBe('C');
  await board.deal(2, { giveUp: true });
  expect(await board.part('deal').innerText()).toBe('#2');
});

test('settling waits for the solver', async ({ board }) => {
  await board.deal(8);
  await board.changeSettings({ par: true });
  await board.settled();
  expect(await board.part('par').innerText()).toMatch(/\d/);
});
