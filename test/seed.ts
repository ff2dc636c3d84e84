// Property and model tests are seeded and short. `npm run test:long` sets these variables to run them longer.
import fc from 'fast-check';

export const SEED = Number(process.env.SEED ?? 1995);
const RUNS_FACTOR = Number(process.env.RUNS_FACTOR ?? 1);

/** The number of runs for a test that makes `usual` in CI. */
export const runs = (usual: number) => Math.ceil(usual * RUNS_FACTOR);

fc.configureGlobal({ seed: SEED, numRuns: runs(100) });
