import type { Answer, Question } from '../../engine/solver/answer';

export type Request =
  | { readonly type: 'ask'; readonly id: number; readonly question: Question }
  | { readonly type: 'cancel'; readonly id: number };

export interface Reply {
  readonly id: number;
  readonly answer: Answer;
  /** False for the best answer so far of a search that goes on. */
  readonly final: boolean;
}

export interface SolverWorker {
  post(request: Request): void;
  terminate(): void;
}

export interface WorkerListener {
  reply(reply: Reply): void;
  crashed(): void;
}

export type StartWorker = (listener: WorkerListener) => SolverWorker;
