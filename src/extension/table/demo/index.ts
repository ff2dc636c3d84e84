import type { Mode } from '../common/mode';
import { demoJobs } from './jobs';
import { reduceDemo } from './reduce';
import type { Demo, DemoEvent } from './state';

export { openDemo } from './reduce';
export type { Demo, DemoEvent, DemoOpening } from './state';

export const demoMode: Mode<Demo, DemoEvent> = {
  reduce: reduceDemo,
  jobs: demoJobs,
  board: ({ dealt, stopped }) => ({ dealt, mode: { kind: 'demo', stopped } }),
};
