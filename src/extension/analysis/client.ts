import type { Answer, Progress, Question } from '../../engine/solver/answer';
import type { Reply, SolverWorker, StartWorker } from './messages';
import type { Input, Output, Task, TaskName } from './tasks';

export const IDLE_MILLISECONDS = 30_000;

export interface Solver {
  /** Rejects once `signal` aborts, and when the solver fails. */
  ask(question: Question, signal: AbortSignal, onProgress?: (progress: Progress) => void): Promise<Answer>;
  /** Any other work for the worker. It rejects as `ask` does. */
  perform<Name extends TaskName>(name: Name, input: Input<Name>, signal: AbortSignal): Promise<Output<Name>>;
  /** Ends the worker if it is idle. The next question starts another. */
  release(): void;
}

interface Asked {
  readonly task: Task;
  readonly onProgress?: (progress: Progress) => void;
  readonly resolve: (answer: Output<TaskName>) => void;
  readonly reject: (cause: unknown) => void;
  crashedOnce: boolean;
}

/** Keeps one worker for as long as there are questions. */
export class SolverClient implements Solver {
  private readonly asked = new Map<number, Asked>();
  private worker?: SolverWorker;
  private lastId = 0;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly log: (what: string, cause: unknown) => void,
  ) {}

  ask(question: Question, signal: AbortSignal, onProgress?: (progress: Progress) => void): Promise<Answer> {
    return this.perform('solve', question, signal, onProgress);
  }

  async perform<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    signal: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<Output<Name>> {
    if (signal.aborted) throw new Error('The question was withdrawn');
    const id = ++this.lastId;
    const cancel = (): void => {
      this.worker?.post({ type: 'cancel', id });
      this.take(id)?.reject(new Error('The question was withdrawn'));
    };
    signal.addEventListener('abort', cancel);
    const task = { name, input };
    return new Promise<Output<TaskName>>((resolve, reject) => {
      this.asked.set(id, { task, onProgress, resolve, reject, crashedOnce: false });
      this.send(id, task);
    }).finally(() => signal.removeEventListener('abort', cancel));
  }

  release(): void {
    if (this.asked.size === 0) this.stopWorker();
  }

  private send(id: number, task: Task): void {
    clearTimeout(this.idleTimer);
    try {
      this.worker ??= this.start();
      this.worker.post({ type: 'ask', id, task });
    } catch (cause) {
      this.take(id)?.reject(cause);
    }
  }

  private start(): SolverWorker {
    const worker: SolverWorker = this.startWorker({
      reply: (reply) => this.receive(reply),
      crashed: (cause) => {
        if (this.worker === worker) this.replaceWorker(cause);
      },
    });
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.type === 'answer') this.take(reply.id)?.resolve(reply.answer);
    else this.asked.get(reply.id)?.onProgress?.(reply.progress);
  }

  private take(id: number): Asked | undefined {
    const asked = this.asked.get(id);
    if (this.asked.delete(id) && this.asked.size === 0)
      this.idleTimer = setTimeout(() => this.release(), IDLE_MILLISECONDS);
    return asked;
  }

  /** Each question gets one more try, so one that always crashes cannot loop. */
  private replaceWorker(cause: unknown): void {
    this.log("The solver's worker crashed", cause);
    this.stopWorker();
    for (const [id, asked] of this.asked) {
      if (asked.crashedOnce) this.take(id)?.reject(cause);
      else this.send(id, asked.task);
      asked.crashedOnce = true;
    }
  }

  private stopWorker(): void {
    const worker = this.worker;
    this.worker = undefined;
    clearTimeout(this.idleTimer);
    worker?.terminate();
  }
}
