// Runs the vitest suites with a new seed, and with every property and model test at 25 times its runs.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

const { SEED = String(randomInt(2 ** 31)), RUNS_FACTOR = '25' } = process.env;
const reminder = `Seed ${SEED}. To repeat this run, set SEED=${SEED}.`;

console.log(reminder);
const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', '--testTimeout=0', ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, SEED, RUNS_FACTOR } },
);
console.log(reminder);
process.exitCode = status ?? 1;
