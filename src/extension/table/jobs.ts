// The background jobs that should be running in a given state.
import { type Job, nestJob } from '../analysis/job';
import { type Attempt, dealKey } from '../model/attempt';
import { TICKING, isClockRunning } from './state/clock';
import { contextOf } from './state/context';
import { requestJobs, upcomingJobs } from './deals/jobs';
import type { Event } from './events';
import { type LatestGames, learningJobs } from './learning';
import { modeJobs } from './modes';
import { type Play, type PlayEvent, type StoredPar, parJob, playJobs, proofJobs } from './modes/play';
import type { State } from './state';

/** What jobs need, beyond the solver and a timer. */
export interface JobPorts {
  readonly storedPar: StoredPar;
  readonly latestGames: LatestGames;
  confirmGivingUp(attempt: Attempt): Promise<boolean>;
}

export function jobsOf(state: State, { storedPar, latestGames, confirmGivingUp }: JobPorts): Job<Event>[] {
  const { currentGame, activeMode, awaitingPar, tab } = state;
  if (tab === 'closed') return [];
  // The player asked for these, so they also run while the board is hidden.
  const asked = [
    ...requestJobs(state, confirmGivingUp),
    ...(currentGame ? forDealOf(currentGame, proofJobs(currentGame, storedPar)) : []),
  ];
  if (tab !== 'visible') return asked;
  const context = contextOf(state);
  const isPlaying = currentGame !== undefined && !activeMode;
  // A win's medal needs par, even if the player has moved on or opened a review.
  const wins = [...awaitingPar, ...(currentGame && isWaitingForPar(state, currentGame) ? [currentGame] : [])];
  const pressing = [
    ...asked,
    ...(activeMode ? modeJobs(activeMode, context) : []),
    ...(isPlaying
      ? [...forDealOf(currentGame, playJobs(currentGame, context, storedPar)), ...upcomingJobs(state)]
      : []),
    ...wins.flatMap((win) => forDealOf(win, [parJob(win, storedPar)])),
  ];
  const jobs = pressing.length > 0 ? pressing : learningJobs(state, latestGames);
  return isClockRunning(state) ? [...jobs, TICKING] : jobs;
}

function isWaitingForPar({ preferences }: State, { attempt, analysis }: Play): boolean {
  return preferences.par && attempt.ending?.won === true && analysis.parSearch === 'due';
}

function forDealOf({ attempt }: Play, jobs: readonly Job<PlayEvent>[]): Job<Event>[] {
  const deal = dealKey(attempt);
  return jobs.map((job) => nestJob(job, deal, (event) => ({ type: 'inPlay', deal, event })));
}
