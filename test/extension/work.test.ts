// The real editor's events are tried in test/editor/work.spec.ts. These are the cases that need other shells and folders.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { tasks, window } from 'vscode';
import { WorkWatcher } from '../../src/extension/vscode/work';

vi.mock('vscode', () => {
  const event = () => {
    const listeners = new Set<(value) => void>();
    const listen = (listener) => (listeners.add(listener), { dispose: () => listeners.delete(listener) });
    return Object.assign(listen, { fire: (value) => listeners.forEach((listener) => listener(value)) });
  };
  return {
    version: '1.114.0',
    Disposable: { from: (...all) => ({ dispose: () => all.forEach((each) => each.dispose()) }) },
    tasks: { taskExecutions: [], onDidEndTaskProcess: event(), onDidEndTask: event() },
    window: { terminals: [], onDidStartTerminalShellExecution: event(), onDidEndTerminalShellExecution: event() },
  };
});

let watcher: WorkWatcher;
let notice;
let isBoardFocused;

beforeEach(() => {
  vi.useFakeTimers();
  window.terminals = [];
  notice = undefined;
  isBoardFocused = true;
  watcher = new WorkWatcher({ show: (work) => (notice = work), isBoardFocused: () => isBoardFocused });
  watcher.watch(true);
});

afterEach(() => {
  watcher.watch(false);
  vi.useRealTimers();
});

function openTerminal(name, state = {}) {
  window.activeTerminal = { name, state };
  window.terminals.push(window.activeTerminal);
  return window.activeTerminal;
}

function endTask(name, exitCode, folder = 'app') {
  const execution = { task: { name, source: 'npm', scope: { name: folder } } };
  tasks.onDidEndTaskProcess.fire({ execution, exitCode });
  tasks.onDidEndTask.fire({ execution });
}

function runCommand(terminal, seconds, exitCode) {
  window.onDidStartTerminalShellExecution.fire({ terminal });
  vi.advanceTimersByTime(seconds * 1000);
  window.onDidEndTerminalShellExecution.fire({ terminal, exitCode });
}

it('keeps a failure until it is seen, or its task succeeds', () => {
  endTask('lint', 1);
  endTask('build', 0);
  endTask('lint', 0, 'another folder');
  expect(notice).toEqual({ name: 'lint', outcome: 'failed' });
  endTask('lint', 0);
  expect(notice).toEqual({ name: 'lint', outcome: 'succeeded' });
  endTask('test', 2);
  watcher.dismiss();
  endTask('build', 0);
  expect(notice).toEqual({ name: 'build', outcome: 'succeeded' });
});

it('drops the notice when the board is hidden', () => {
  endTask('step one', 0);
  runCommand(openTerminal('bash'), 6, 0);
  watcher.watch(false);
  endTask('step two', 1);
  watcher.watch(true);
  vi.runAllTimers();
  expect(notice).toBeUndefined();
});

it.each(['build', 'npm: build', 'build (app)', 'npm: build (app)'])("finds a task's terminal named %s", (name) => {
  openTerminal('build (site)');
  const terminal = openTerminal(name);
  endTask('build', 1);
  expect(watcher.failedTerminal).toBe(terminal);
});

it("tells of a task once, and of another terminal's command that ends with it", () => {
  runCommand(openTerminal('build'), 6, 0);
  endTask('build', 0);
  vi.runAllTimers();
  expect(notice).toEqual({ name: 'build', outcome: 'succeeded' });
  runCommand(openTerminal('zsh'), 6, 1);
  endTask('build', 0);
  vi.runAllTimers();
  expect(notice).toEqual({ name: 'Command in zsh', outcome: 'failed' });
});

it('names the terminal once it has stopped being named after the program', () => {
  const terminal = openTerminal('sleep');
  runCommand(terminal, 7, 1);
  terminal.name = 'bash';
  vi.runAllTimers();
  expect(notice.name).toBe('Command in bash');
});

it.each([
  ['a short command', 'bash', {}, true, 4, 1, undefined],
  ['Ctrl+C', 'bash', {}, false, 6, 130, 'ended'],
  ['a failure while the player is elsewhere', 'bash', {}, false, 6, 1, 'failed'],
  ['a failure in PowerShell during play', 'pwsh', {}, true, 6, 1, 'failed'],
  ['what may be Ctrl+C in PowerShell', 'powershell', {}, false, 6, 1, 'ended'],
  ['the same in a renamed terminal', 'server', { shell: 'pwsh' }, false, 6, 0, 'ended'],
])('%s', (_, name, state, hasFocus, seconds, exitCode, outcome) => {
  isBoardFocused = hasFocus;
  runCommand(openTerminal(name, state), seconds, exitCode);
  vi.runAllTimers();
  expect(notice?.outcome).toBe(outcome);
});
