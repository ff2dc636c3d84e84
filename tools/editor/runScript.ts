import { constants } from 'node:os';

/** Runs a script that starts editors. A failure prints its message alone and exits with status 1. */
export function runScript(main: () => Promise<void>): void {
  // By default these signals skip the exit handlers, which are what stops a code-server.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => setImmediate(() => process.exit(128 + constants.signals[signal])));
  }
  main().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
}
