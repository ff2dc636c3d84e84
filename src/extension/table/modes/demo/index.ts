import type { DemoView } from '../../../../protocol/demo';
import type { Mode } from '../mode';
import { demoJobs } from './jobs';
import { openDemo, reduceDemo } from './reduce';
import type { Demo, DemoEvent, DemoOpening } from './state';

export const demoMode: Mode<Demo, DemoEvent, DemoOpening> = {
  traits: { playsItself: true },
  open: openDemo,
  toggle: { type: 'toggle' },
  reduce: reduceDemo,
  jobs: demoJobs,
  board: ({ dealt, stopped }) => {
    const mode: DemoView = { kind: 'demo', stopped };
    return { dealt, mode };
  },
};

export const demoCommands = {
  toggleDemo: (argument: unknown) =>
    ({ type: 'open', kind: 'demo', opening: { ownDeals: argument === 'ownDeals' } }) as const,
};
