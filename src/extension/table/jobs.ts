// All the work that a state wants done.
import type { Deal } from '../../engine/deal';
import { newGame } from '../../engine/game';
import type { Rules } from '../../engine/rules';
import { dailyDeal, fillOrder, shuffledDeal } from '../analysis/dealer';
import type { Job } from '../analysis/job';
import { type Attempt, type DealtGame, hasEnded } from '../model/attempt';
import type { KeptGames, RecordStore } from '../storage/records';
import { TICK_MILLISECONDS, isClockRunning } from './clock';
import { gradeJob, parJob, positionJobs, proofJob } from './coachJobs';
import { demoJobs } from './demo';
import type { Event } from './events';
import { sittings } from './queries';
import { awaitsPar } from './results';
import type { Sitting, State, Wish } from './state';
import { studyJobs } from './study';
import { SOLVER_FAILED } from './updates';

/** What jobs need, beyond the solver and a timer. */
export interface JobPorts {
  readonly kept: Pick<KeptGames, 'par' | 'keep'>;
  readonly records: Pick<RecordStore, 'confirmed'>;
  confirmGivingUp(attempt: Attempt): Promise<boolean>;
}

export function jobsOf(state: State, ports: JobPorts): Job<Event>[] {
  const { own, tab, wish } = state;
  const jobs = sittings(state).flatMap((sitting) => resultJobs(sitting, ports));
  if (tab === 'closed') return jobs;
  // A question that opens over a board that is still loading leaves the keyboard with neither.
  if (wish && !(wish.kind === 'ready' && tab === 'opening'))
    jobs.push(...wishJobs(`wish ${wish.serial}`, wish, own, ports));
  // A proof was asked for, so it goes on behind other tabs.
  if (own?.coaching.proof?.status === 'running')
    jobs.push(own.coaching.parSearch === 'due' ? parJob(own, ports.kept) : proofJob(own));
  if (tab !== 'visible') return jobs;
  const ungraded = sittings(state).filter((sitting) => awaitsPar(state, sitting));
  return [...jobs, ...modeJobs(state, ports), ...ungraded.map((sitting) => parJob(sitting, ports.kept))];
}

function modeJobs(state: State, ports: JobPorts): Job<Event>[] {
  const { mode, own, preferences } = state;
  if (mode.kind === 'demo') return demoJobs(state, mode);
  if (mode.kind === 'study')
    return studyJobs(mode.study).map(({ key, run, failed }) => ({
      key: `study ${mode.serial} ${key}`,
      failed: failed && { type: 'inStudy', event: failed },
      run: (tools, send) => run(tools, (event) => send({ type: 'inStudy', event })),
    }));
  if (!own) return [];
  const { parSearch, difficulty, hintsAsked } = own.coaching;
  return [
    ...positionJobs(state, own),
    ...(difficulty === undefined && preferences.par ? [gradeJob(own)] : []),
    ...(parSearch === 'due' && (preferences.par || hintsAsked > 0) ? [parJob(own, ports.kept)] : []),
    ...(isClockRunning(state) ? [TICKING] : []),
  ];
}

const TICKING: Job<Event> = {
  key: 'clock',
  async run({ sleep }, send) {
    for (;;) {
      await sleep(TICK_MILLISECONDS);
      send({ type: 'tick' });
    }
  },
};

/** A line that cannot be kept loses no score, so the result is safe without it. */
function resultJobs({ attempt, filed }: Sitting, { kept, records }: JobPorts): Job<Event>[] {
  if (!filed || filed.isSafe || !hasEnded(attempt)) return [];
  const safe: Event = { type: 'resultSafe', attempt: attempt.id };
  const run: Job<Event>['run'] = async (_, send) => {
    await kept.keep(attempt).finally(() => records.confirmed());
    send(safe);
  };
  return [{ key: `result ${attempt.id} ${filed.ending.at} ${filed.ending.node} ${filed.par}`, run, failed: safe }];
}

function wishJobs(key: string, wish: Wish, own: Sitting | undefined, ports: JobPorts): Job<Event>[] {
  const ready = (rules: Rules, deal: Deal, more: { daily?: string; remark?: string }): Event => {
    const dealt: DealtGame = { deal, game: newGame(rules, deal.start), daily: more.daily };
    return { type: 'wish', wish: { kind: 'ready', dealt, remark: more.remark } };
  };
  if (wish.kind === 'ready') {
    const run: Job<Event>['run'] = async (_, send) =>
      send({ type: 'givingUp', agreed: await ports.confirmGivingUp(own!.attempt) });
    return [{ key, run, failed: { type: 'givingUp', agreed: false } }];
  }
  if (wish.kind === 'shuffled') {
    const { order } = wish;
    const run: Job<Event>['run'] = async ({ ask }, send) => {
      const { deal, shortfall } = await fillOrder(ask, order);
      send(ready(order.rules, deal, { remark: shortfall }));
    };
    const remark = `${SOLVER_FAILED}. This deal may not be ${order.quality}`;
    return [{ key, run, failed: ready(order.rules, shuffledDeal(order), { remark }) }];
  }
  const { rules, date } = wish;
  if (!date) return [];
  const run: Job<Event>['run'] = async ({ ask }, send) => {
    const deal = await dailyDeal(ask, rules, date);
    const text = `${rules.title} has no daily deal for ${date}: none was proved winnable`;
    send(deal ? ready(rules, deal, { daily: date }) : { type: 'wishFailed', text });
  };
  return [{ key, run, failed: { type: 'wishFailed', text: SOLVER_FAILED } }];
}
