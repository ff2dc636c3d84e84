import { type Disposable, type LogOutputChannel, window } from 'vscode';

/** The FreeCell output channel, which is created at the first error. */
export function createLog(subscriptions: Disposable[]): (what: string, cause: unknown) => void {
  let channel: LogOutputChannel | undefined;
  return (what, cause) => {
    if (!channel) subscriptions.push((channel = window.createOutputChannel('FreeCell', { log: true })));
    channel.error(`${what}: ${cause instanceof Error ? (cause.stack ?? cause.message) : String(cause)}`);
  };
}
