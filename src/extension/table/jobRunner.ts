import type { Solver } from '../analysis/client';
import type { Job, JobTools } from '../analysis/job';
import type { Clock } from '../storage/ports';

export interface RunnerPorts {
  readonly solver: Solver;
  readonly clock: Clock;
  log(what: string, cause: unknown): void;
}

/** Starts the listed jobs that are not running, and aborts all others. Events from an aborted job are dropped. */
export class JobRunner<Event> {
  private readonly running = new Map<string, AbortController>();

  constructor(
    private readonly ports: RunnerPorts,
    private readonly dispatch: (event: Event) => void,
  ) {}

  sync(wanted: readonly Job<Event>[]): void {
    for (const [key, controller] of this.running) {
      if (wanted.some((job) => job.key === key)) continue;
      this.running.delete(key);
      controller.abort();
    }
    for (const job of wanted) if (!this.running.has(job.key)) void this.start(job);
  }

  private async start({ key, run, failed }: Job<Event>): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    this.running.set(key, controller);
    const send = (event: Event): void => void (signal.aborted || this.dispatch(event));
    try {
      // Start after the current dispatch has finished, so that dispatches never nest.
      await Promise.resolve();
      if (!signal.aborted) await run(this.toolsFor(signal), send);
    } catch (cause) {
      if (!signal.aborted) this.ports.log(`The job "${key}" failed`, cause);
      if (failed) send(failed);
    }
  }

  private toolsFor(signal: AbortSignal): JobTools {
    const { solver, clock } = this.ports;
    return {
      ask: (question, onProgress) => solver.ask(question, signal, onProgress),
      perform: (name, input) => solver.perform(name, input, signal),
      sleep: (milliseconds) =>
        new Promise((resolve, reject) => {
          const abort = (): void => {
            cancel();
            reject(new Error('The job was aborted'));
          };
          const cancel = clock.after(milliseconds, () => {
            signal.removeEventListener('abort', abort);
            resolve();
          });
          if (signal.aborted) abort();
          else signal.addEventListener('abort', abort, { once: true });
        }),
    };
  }
}
