import { formatDealId } from '../../../../engine/deal';
import { positionOf } from '../../../../engine/game';
import { BUDGETS } from '../../../../engine/solver/budgets';
import { findShuffledDeal, shuffleFor } from '../../../analysis/dealer';
import { goodLine } from '../../../analysis/goodLine';
import type { Job } from '../../../analysis/job';
import type { Context } from '../mode';
import type { Demo, DemoEvent } from './state';

/** The least wait, so that a deal can land and a win or a message can be seen. */
const REST_MILLISECONDS = { move: 0, deal: 700, win: 900, lost: 2000 } as const;
const BEATS_AFTER_WIN = 5;
const LONGEST_REST_AFTER_WIN = 5000;
const FAILED: DemoEvent = { type: 'solverFailed' };

export function demoJobs(demo: Demo, context: Context): Job<DemoEvent>[] {
  return demo.stopped ? [] : [...searchJob(demo), ...restJob(demo, context)];
}

function searchJob(demo: Demo): Job<DemoEvent>[] {
  const { dealt, book, searchDue } = demo;
  if (!searchDue) return [];
  const run: Job<DemoEvent>['run'] = async ({ ask }, send) =>
    send({ type: 'lineFound', answer: await goodLine(ask, book, positionOf(dealt.game), BUDGETS[searchDue]) });
  return [{ key: `line ${placeOf(demo)}`, run, failed: FAILED }];
}

function restJob(demo: Demo, { moment, rules, preferences, seed }: Context): Job<DemoEvent>[] {
  if (!demo.restingAfter) return [];
  const { step, at } = demo.restingAfter;
  const rest = restAfter(step, preferences.demoDelay * 1000);
  const run: Job<DemoEvent>['run'] = async (tools, send) => {
    await tools.sleep(Math.min(rest, at + rest - moment.at));
    if (step === 'move' || step === 'deal') return send({ type: 'rested' });
    const { deal } = await findShuffledDeal(tools, shuffleFor(rules, preferences), seed);
    send({ type: 'dealt', rules, deal });
  };
  // A changed delay is a new job, so it applies to the wait under way.
  return [{ key: `rest ${placeOf(demo)} ${step} ${rest}`, run, failed: FAILED }];
}

function placeOf({ dealt }: Demo): string {
  return `${formatDealId(dealt.deal.id)} ${dealt.game.cursor}`;
}

function restAfter(step: keyof typeof REST_MILLISECONDS, delay: number): number {
  const celebration = step === 'win' ? Math.min(delay * BEATS_AFTER_WIN, LONGEST_REST_AFTER_WIN) : 0;
  return Math.max(delay, celebration, REST_MILLISECONDS[step]);
}
