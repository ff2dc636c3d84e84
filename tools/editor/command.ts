/** A program and the arguments that always come first. */
export type Command = [program: string, ...args: string[]];

/** How a process ended, to follow "stopped with". */
export function describeExit(code: number | null, signal: string | null): string {
  return signal ?? `exit code ${code}`;
}

/** The line of a program's output that is likeliest to say why it stopped, in brackets, or nothing. */
export function quoteCause(output: string): string {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== '');
  const cause = lines.find((line) => /\b(\w*Error:|error |FATAL)/.test(line)) ?? lines.at(-1);
  return cause ? ` (${cause.trim()})` : '';
}
