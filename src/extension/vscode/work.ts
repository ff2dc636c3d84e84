import { Disposable, type Event, type Task, type TaskExecution, type Terminal, tasks, version, window } from 'vscode';
import type { WorkView } from '../../protocol';
import { t } from '../../words/t';

/** Nobody turns to a game while a shorter command runs. */
const LONG_MILLISECONDS = 5000;
/** A terminal is named after the program that runs in it, and VS Code looks up that program every 200 ms. */
const RENAMING_MILLISECONDS = 500;
/** A shell's exit code for Ctrl+C. */
const INTERRUPTED = 130;

/** What editors from 1.93 on report about the commands in a terminal. */
interface ShellEvents {
  readonly onDidStartTerminalShellExecution: Event<{ readonly terminal: Terminal }>;
  readonly onDidEndTerminalShellExecution: Event<{ readonly terminal: Terminal; readonly exitCode?: number }>;
}

export interface WorkPorts {
  /** Shows the notice on the board. With no argument, removes it. */
  show(work?: WorkView): void;
  isBoardFocused(): boolean;
}

/** Where work ran. */
interface Source {
  readonly terminal?: Terminal;
  /** A task's name and folder, which are the same at each run. */
  readonly task?: string;
}

/**
 * Reports the tasks and long terminal commands that end while the board is in sight. It never reads a command line,
 * which may hold secrets.
 */
export class WorkWatcher {
  private listeners?: Disposable;
  /** The failure that the board shows, until the player has seen it. */
  private failure?: Source;
  /** A task's terminal reports the task's end once more, as that of a command. */
  private readonly taskTerminals = new WeakSet<Terminal>();

  constructor(private readonly ports: WorkPorts) {}

  /** Stopping also removes the notice, which would be out of date when the board is shown again. */
  watch(isBoardVisible: boolean): void {
    if (isBoardVisible) {
      this.listeners ??= Disposable.from(...this.watchTasks(), ...this.watchTerminals());
    } else if (this.listeners) {
      this.listeners.dispose();
      this.listeners = undefined;
      this.dismiss();
    }
  }

  /** The terminal that holds the output of the failure on show. */
  get failedTerminal(): Terminal | undefined {
    return window.terminals.find((terminal) => terminal === this.failure?.terminal);
  }

  dismiss(): void {
    this.failure = undefined;
    this.ports.show();
  }

  private watchTasks(): Disposable[] {
    const exitCodes = new WeakMap<TaskExecution, number | undefined>();
    return [
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => exitCodes.set(execution, exitCode)),
      tasks.onDidEndTask(({ execution }) => {
        const { task } = execution;
        const terminal = terminalOf(task);
        if (terminal) this.taskTerminals.add(terminal);
        this.report(task.name, exitCodes.get(execution), { terminal, task: `${task.name} (${folderOf(task)})` });
      }),
    ];
  }

  private watchTerminals(): Disposable[] {
    // Some earlier editors have these events as a proposal, and throw at their use.
    if (version.localeCompare('1.93', 'en', { numeric: true }) < 0) return [];
    const shells = window as unknown as ShellEvents;
    const starts = new WeakMap<Terminal, number>();
    return [
      shells.onDidStartTerminalShellExecution(({ terminal }) => starts.set(terminal, Date.now())),
      shells.onDidEndTerminalShellExecution(({ terminal, exitCode }) => {
        // A command that began before the board was shown is the very one that the player waits for.
        const isLong = Date.now() - (starts.get(terminal) ?? -Infinity) >= LONG_MILLISECONDS;
        starts.set(terminal, Date.now());
        if (isLong) this.commandEnded(terminal, exitCode);
      }),
    ];
  }

  private commandEnded(terminal: Terminal, exitCode: number | undefined): void {
    const { listeners } = this;
    const couldHavePressedCtrlC = terminal === window.activeTerminal && !this.ports.isBoardFocused();
    setTimeout(() => {
      const isTask =
        this.taskTerminals.has(terminal) || tasks.taskExecutions.some(({ task }) => terminalOf(task) === terminal);
      if (isTask || listeners !== this.listeners) return;
      // PowerShell reports only 0 or 1, also after Ctrl+C.
      const isUnknown = couldHavePressedCtrlC && isPowerShell(terminal);
      const name = t('Command in {terminal}', { terminal: terminal.name });
      this.report(name, isUnknown ? undefined : exitCode, { terminal });
    }, RENAMING_MILLISECONDS);
  }

  /** Only another failure replaces a failure, or a new run of the task that failed. */
  private report(name: string, exitCode: number | undefined, source: Source): void {
    const isStopped = exitCode === undefined || exitCode === INTERRUPTED;
    const outcome = isStopped ? 'ended' : exitCode === 0 ? 'succeeded' : 'failed';
    const isMended = outcome === 'succeeded' && source.task !== undefined && source.task === this.failure?.task;
    if (this.failure && outcome !== 'failed' && !isMended) return;
    this.failure = outcome === 'failed' ? source : undefined;
    this.ports.show({ name, outcome });
  }
}

/** No API links a task to its terminal. It is named `build` or `npm: build`, and with several folders `build (app)`. */
function terminalOf(task: Task): Terminal | undefined {
  const labels = [task.name, `${task.source}: ${task.name}`];
  const folder = folderOf(task);
  // A task of the workspace file has no folder, and VS Code puts a name of its own choice in the brackets.
  const isNamedAfter = (name: string, label: string): boolean =>
    name === label || name.startsWith(folder === undefined ? `${label} (` : `${label} (${folder})`);
  return window.terminals.find(({ name }) => labels.some((label) => isNamedAfter(name, label)));
}

function folderOf({ scope }: Task): string | undefined {
  return typeof scope === 'object' ? scope.name : undefined;
}

function isPowerShell({ name, state }: Terminal): boolean {
  // Editors from 1.99 on name the shell, also of a terminal that the player has renamed.
  const { shell = name } = state as { shell?: string };
  return /pwsh|powershell/i.test(shell);
}
