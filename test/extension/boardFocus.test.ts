import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { BoardFocus } from '../../src/extension/vscode/boardFocus';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function waitToPrompt({ isHeld = false, hasBoard = true } = {}) {
  const [ask, prompt] = [vi.fn(() => hasBoard), vi.fn()];
  const focus = new BoardFocus(ask);
  focus.report(isHeld);
  focus.settled().then(prompt);
  const hasPromptedAfter = async (milliseconds) => {
    await vi.advanceTimersByTimeAsync(milliseconds);
    return prompt.mock.calls.length > 0;
  };
  return { focus, ask, hasPromptedAfter };
}

it('prompts at once when the board has the focus', async () => {
  const { ask, hasPromptedAfter } = waitToPrompt({ isHeld: true });
  expect(await hasPromptedAfter(0)).toBe(true);
  expect(ask).not.toHaveBeenCalled();
});

it('prompts when the focus comes back, and not at a late report of its leaving', async () => {
  const { focus, ask, hasPromptedAfter } = waitToPrompt();
  focus.report(false, ask.mock.lastCall[0]);
  expect(await hasPromptedAfter(60)).toBe(false);
  focus.report(true);
  expect(await hasPromptedAfter(0)).toBe(true);
});

it.each([true, false])('gives the focus time to arrive after a busy window has answered: %s', async (answer) => {
  const { focus, ask, hasPromptedAfter } = waitToPrompt();
  expect(await hasPromptedAfter(1000)).toBe(false);
  focus.report(false, ask.mock.lastCall[0]);
  expect(await hasPromptedAfter(1000)).toBe(false);
  expect(ask).toHaveBeenCalledTimes(2);
  focus.report(answer);
  expect(await hasPromptedAfter(0), 'A report may have been on its way already').toBe(false);
  focus.report(answer, ask.mock.lastCall[0]);
  expect(await hasPromptedAfter(0)).toBe(true);
});

it('stops waiting for a board that has closed', async () => {
  const { focus, ask, hasPromptedAfter } = waitToPrompt();
  expect(await hasPromptedAfter(1000)).toBe(false);
  ask.mockReturnValue(false);
  focus.forget();
  expect(await hasPromptedAfter(200)).toBe(true);
});

it('waits for no answer from a board that is not there', async () => {
  expect(await waitToPrompt({ hasBoard: false }).hasPromptedAfter(200)).toBe(true);
});

it('prompts in the end if the board never answers', async () => {
  expect(await waitToPrompt().hasPromptedAfter(5000)).toBe(true);
});
