import type { Ask } from './solver';

/** Work that a state wants done. It runs for as long as a state lists its key, and once only in that time. */
export interface Job<Event> {
  readonly key: string;
  /** Its events come back through the one dispatch, unless it has been aborted. */
  run(tools: JobTools, send: (event: Event) => void): Promise<void>;
  /** Sent if `run` fails. */
  readonly failed?: Event;
}

export interface JobTools {
  readonly ask: Ask;
  /** Rejects once the job is aborted. */
  sleep(milliseconds: number): Promise<void>;
}
