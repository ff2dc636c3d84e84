import type { Answer, Question } from '../../engine/solver/answer';
import type { Clock } from '../clock';
import type { Reply, SolverWorker, StartWorker } from './messages';

export interface Solver {
  /** Resolves to nothing once `signal` aborts. `onProgress` gets the best answer so far. */
  ask(question: Question, signal: AbortSignal, onProgress?: (answer: Answer) => void): Promise<Answer | undefined>;
}

export const IDLE_MILLISECONDS = 30_000;

interface Job {
  readonly question: Question;
  readonly onProgress?: (answer: Answer) => void;
  readonly finish: (answer: Answer | undefined) => void;
  crashedOnce: boolean;
}

/** Keeps one worker for as long as there are questions. */
export class SolverClient implements Solver {
  private readonly jobs = new Map<number, Job>();
  private worker?: SolverWorker;
  private lastId = 0;
  private cancelRelease?: () => void;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly clock: Clock,
  ) {}

  async ask(
    question: Question,
    signal: AbortSignal,
    onProgress?: (answer: Answer) => void,
  ): Promise<Answer | undefined> {
    if (signal.aborted) return undefined;
    const id = ++this.lastId;
    const cancel = (): void => {
      this.worker?.post({ type: 'cancel', id });
      this.finish(id, undefined);
    };
    signal.addEventListener('abort', cancel);
    const answer = await new Promise<Answer | undefined>((finish) => {
      this.jobs.set(id, { question, onProgress, finish, crashedOnce: false });
      this.send(id, question);
    });
    signal.removeEventListener('abort', cancel);
    return signal.aborted ? undefined : answer;
  }

  /** Drops every question and ends the worker. The next question starts another. */
  release(): void {
    for (const id of this.jobs.keys()) this.finish(id, undefined);
    this.stopWorker();
  }

  private send(id: number, question: Question): void {
    this.cancelRelease?.();
    this.worker ??= this.start();
    this.worker.post({ type: 'ask', id, question });
  }

  private start(): SolverWorker {
    const worker: SolverWorker = this.startWorker({
      reply: (reply) => this.receive(reply),
      crashed: () => {
        if (this.worker === worker) this.replaceWorker();
      },
    });
    return worker;
  }

  private receive({ id, answer, final }: Reply): void {
    if (final) this.finish(id, answer);
    else this.jobs.get(id)?.onProgress?.(answer);
  }

  private finish(id: number, answer: Answer | undefined): void {
    this.jobs.get(id)?.finish(answer);
    if (this.jobs.delete(id) && this.jobs.size === 0)
      this.cancelRelease = this.clock.after(IDLE_MILLISECONDS, () => this.stopWorker());
  }

  /** Each question gets one more try, so one that always crashes cannot loop. */
  private replaceWorker(): void {
    this.stopWorker();
    for (const [id, job] of this.jobs) {
      if (job.crashedOnce) this.finish(id, { verdict: 'unknown', lowerBound: 0 });
      else this.send(id, job.question);
      job.crashedOnce = true;
    }
  }

  private stopWorker(): void {
    const worker = this.worker;
    this.worker = undefined;
    this.cancelRelease?.();
    worker?.terminate();
  }
}
