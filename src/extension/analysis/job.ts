import type { Ask } from './solver';
import type { Perform } from './tasks';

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
  readonly perform: Perform;
  /** Rejects once the job is aborted. */
  sleep(milliseconds: number): Promise<void>;
}

/** A job as a part of a larger state's: its key is kept apart by `scope`, and its events are wrapped. */
export function nestJob<Inner, Outer>(
  { key, run, failed }: Job<Inner>,
  scope: string,
  wrap: (event: Inner) => Outer,
): Job<Outer> {
  return {
    key: `${scope} ${key}`,
    run: (tools, send) => run(tools, (event) => send(wrap(event))),
    failed: failed === undefined ? undefined : wrap(failed),
  };
}
