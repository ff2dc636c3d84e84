import { spawnSync } from 'node:child_process';

export interface Run {
  readonly output: string;
  /** From the start of the process to its end. */
  readonly seconds: number;
  /** The processor time of all its threads, which a busy machine inflates less. */
  readonly cpuSeconds: number;
}

/** Both solvers are timed by this, so each pays for starting. Nothing if the command is not installed. */
export function timed(command: string, args: readonly string[], input?: string): Run | undefined {
  const env = { ...process.env, FREECELL_SOLVER_QUIET: '1', TIMEFORMAT: '%R %U %S', LC_ALL: 'C' };
  const { error, status, stdout, stderr } = spawnSync('bash', ['-c', 'time "$@"', 'bash', command, ...args], {
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error) throw error;
  if (status === 127) return undefined;
  if (stdout === '') throw new Error(`${command} printed nothing: ${stderr}`);
  const [seconds = NaN, user = NaN, system = NaN] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return { output: stdout, seconds, cpuSeconds: user + system };
}

export function describeTime(...runs: readonly Run[]): string {
  const total = (of: (run: Run) => number): string => runs.reduce((sum, run) => sum + of(run), 0).toFixed(2);
  return `${total((run) => run.seconds)} s (${total((run) => run.cpuSeconds)} s CPU)`;
}
