// Every command is tried in the real editor, in test/editor/commands.spec.ts. These cases depend on a race there.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { commands, window } from 'vscode';
import { BoardFocus } from '../../src/extension/vscode/boardFocus';
import { FocusKeeper } from '../../src/extension/vscode/focusKeeper';

vi.mock('vscode', () => ({
  Disposable: { from: () => ({ dispose() {} }) },
  TextEditorSelectionChangeKind: { Keyboard: 1, Mouse: 2, Command: 3 },
  commands: { executeCommand: vi.fn() },
  window: {
    onDidChangeTextEditorSelection: vi.fn(),
    onDidChangeActiveTextEditor() {},
    onDidChangeActiveTerminal() {},
    tabGroups: { onDidChangeTabs() {} },
  },
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A view that has had the focus. The editor loses the first `lostRequests` of the requests to focus it. */
function blurredView(lostRequests = 0) {
  const focus = new BoardFocus(() => false);
  const show = vi.fn(() => lostRequests-- > 0 || focus.report(true));
  const keeper = new FocusKeeper(focus, { isView: true, frame: { isVisible: true, isInFront: true, show } });
  focus.report(true);
  keeper.update();
  focus.report(false);
  return { keeper, focus, show };
}

it.each([
  [1, true],
  [Infinity, false],
])('asks for the focus again, but not for ever, if the editor loses %d requests', async (lostRequests, isHeld) => {
  const { keeper, focus } = blurredView(lostRequests);
  keeper.commandStarted(false);
  await vi.runAllTimersAsync();
  expect(focus.isHeld).toBe(isHeld);
});

it('parks the focus outside the code during a prompt, and takes it back even if the prompt throws', async () => {
  const { keeper, focus } = blurredView();
  const prompt = keeper.prompt(async () => {
    expect(commands.executeCommand).toHaveBeenLastCalledWith('workbench.action.focusStatusBar');
    keeper.commandStarted(false);
    expect(focus.isHeld, 'The board would dismiss the prompt').toBe(false);
    throw new Error('refused');
  });
  await Promise.all([expect(prompt).rejects.toThrow('refused'), vi.runAllTimersAsync()]);
  expect(focus.isHeld).toBe(true);
});

it.each([
  ['a click in the code', 2, false],
  ["a formatter's edit", 3, true],
])('after a prompt that ends with %s', async (_, kind, isHeld) => {
  const { keeper, focus } = blurredView();
  const [selectionChanged] = window.onDidChangeTextEditorSelection.mock.lastCall;
  await Promise.all([keeper.prompt(async () => selectionChanged({ kind })), vi.runAllTimersAsync()]);
  expect(focus.isHeld).toBe(isHeld);
});
