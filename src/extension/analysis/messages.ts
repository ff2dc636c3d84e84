import type { Progress } from '../../engine/solver/answer';
import type { Output, Task, TaskName } from './tasks';

export type Request =
  | { readonly type: 'ask'; readonly id: number; readonly task: Task }
  | { readonly type: 'cancel'; readonly id: number };

export type Reply =
  | { readonly type: 'progress'; readonly id: number; readonly progress: Progress }
  | { readonly type: 'answer'; readonly id: number; readonly answer: Output<TaskName> };

export interface SolverWorker {
  post(request: Request): void;
  terminate(): void;
}

export interface WorkerListener {
  reply(reply: Reply): void;
  crashed(cause: unknown): void;
}

export type StartWorker = (listener: WorkerListener) => SolverWorker;
