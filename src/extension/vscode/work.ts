import { Disposable, type Event, type TaskExecution, type Terminal, tasks, version, window } from 'vscode';
import type { WorkView } from '../../protocol';
import { t } from '../../words/t';
import { programName } from './programName';

/** Nobody turns to a game while a shorter command runs. */
const LONG_MILLISECONDS = 5000;
/** A task's terminal reports the same end as a command, at about the same time. */
const ECHO_MILLISECONDS = 1000;
/** A shell's exit code for Ctrl+C. */
const INTERRUPTED = 130;

/** What editors from 1.93 on tell of the commands in a terminal. */
interface ShellEvents {
  readonly onDidStartTerminalShellExecution: Event<ShellEvent>;
  readonly onDidEndTerminalShellExecution: Event<ShellEvent & { readonly exitCode: number | undefined }>;
}

interface ShellEvent {
  readonly terminal: Terminal;
  /** A confidence of 0 is a guess from the screen, which may be any part of the line. */
  readonly execution: { readonly commandLine: { readonly value: string; readonly confidence: number } };
}

/** Tells of the tasks and long terminal commands that end while the board is in sight. */
export class WorkWatcher {
  private listeners?: Disposable;
  private taskEndedAt = -Infinity;
  private failedIn?: Terminal;

  constructor(private readonly tell: (work: WorkView) => void) {}

  watch(isWanted: boolean): void {
    if (isWanted) {
      this.listeners ??= Disposable.from(...this.watchTasks(), ...this.watchTerminals());
    } else {
      this.listeners?.dispose();
      this.listeners = undefined;
    }
  }

  /** Brings the output of the latest work into sight, if that failed. */
  showFailure(): void {
    if (this.failedIn && window.terminals.includes(this.failedIn)) this.failedIn.show(true);
  }

  private watchTasks(): Disposable[] {
    const exitCodes = new WeakMap<TaskExecution, number | undefined>();
    return [
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => exitCodes.set(execution, exitCode)),
      tasks.onDidEndTask(({ execution }) => {
        this.taskEndedAt = Date.now();
        this.report(execution.task.name, exitCodes.get(execution), terminalOf(execution));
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
      shells.onDidEndTerminalShellExecution(({ terminal, execution: { commandLine }, exitCode }) => {
        // A command that began before the board was shown is the very one that the player waits for.
        const isLong = Date.now() - (starts.get(terminal) ?? -Infinity) >= LONG_MILLISECONDS;
        const isTask =
          Date.now() - this.taskEndedAt < ECHO_MILLISECONDS ||
          tasks.taskExecutions.some((execution) => terminalOf(execution) === terminal);
        if (!isLong || isTask || commandLine.value.trim() === '') return;
        const program = commandLine.confidence > 0 ? programName(commandLine.value) : undefined;
        this.report(program ?? t('Terminal command'), exitCode, terminal);
      }),
    ];
  }

  private report(name: string, exitCode: number | undefined, terminal: Terminal | undefined): void {
    const isStopped = exitCode === undefined || exitCode === INTERRUPTED;
    const outcome = isStopped ? 'ended' : exitCode === 0 ? 'succeeded' : 'failed';
    this.failedIn = outcome === 'failed' ? terminal : undefined;
    this.tell({ name, outcome });
  }
}

/** No API links a task to its terminal, which the editor names after it. */
function terminalOf({ task }: TaskExecution): Terminal | undefined {
  const names = [task.name, `${task.source}: ${task.name}`];
  return window.terminals.find(({ name }) => names.includes(name));
}
