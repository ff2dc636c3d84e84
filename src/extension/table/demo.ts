import { type Deal, formatDealId } from '../../engine/deal';
import { newGame, play, positionOf } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import { BUDGETS } from '../../engine/solver/budgets';
import { emptyBook, lineIn, verdictIn, withAnswer } from '../analysis/book';
import { fillOrder, orderFor, shuffledDeal } from '../analysis/dealer';
import { goodLine } from '../analysis/goodLine';
import type { Job } from '../analysis/job';
import { narrateArrival, narrateStep } from '../model/narration';
import type { DemoEvent } from './events';
import { nextRules, nextSeed } from './queries';
import type { Demo, State } from './state';
import { SOLVER_FAILED, advance, enter, narrate, say } from './updates';

/** The least wait, so that a deal can land and a win or a message can be seen. */
const REST_MILLISECONDS = { move: 0, deal: 700, win: 900, lost: 2000 } as const;
const BEATS_AFTER_WIN = 5;
const LONGEST_REST_AFTER_WIN = 5000;

export function reduceDemo(state: State, event: DemoEvent): State {
  const demo = state.mode;
  if (demo.kind !== 'demo') return event.type === 'toggleDemo' ? moveIfReady(start(state, event.ownDeals)) : state;
  switch (event.type) {
    case 'toggleDemo':
      if (demo.dealt.game === state.own?.attempt.game) return enter(state, { kind: 'play' });
      return moveIfReady({ ...state, mode: { ...demo, stopped: !demo.stopped }, notice: undefined });
    case 'demoLine': {
      const book = withAnswer(demo.book, positionOf(demo.dealt.game), event.answer);
      return moveIfReady({ ...state, mode: { ...demo, book, due: undefined, isLineHasty: demo.due === 'hasty' } });
    }
    case 'demoRested':
      return moveIfReady({ ...state, mode: { ...demo, last: undefined } });
    case 'demoDeal': {
      const mode = ownDeal(state, event.rules, event.delivery.deal);
      return narrate({ ...state, mode }, narrateArrival(mode.dealt));
    }
    case 'demoFailed':
      return say(enter(state, { kind: 'play' }), SOLVER_FAILED);
  }
}

export function demoJobs(state: State, demo: Demo): Job<DemoEvent>[] {
  const { dealt, book, due, last, stopped } = demo;
  const [failed, jobs]: [DemoEvent, Job<DemoEvent>[]] = [{ type: 'demoFailed' }, []];
  if (stopped) return jobs;
  if (due)
    jobs.push({
      key: `demo line ${state.change.serial}`,
      failed,
      run: async ({ ask }, send) =>
        send({ type: 'demoLine', answer: await goodLine(ask, book, positionOf(dealt.game), BUDGETS[due]) }),
    });
  if (!last) return jobs;
  const rest = restAfter(last.step, state.preferences.demoDelay * 1000);
  const order = orderFor(nextRules(state), state.preferences, nextSeed(state));
  jobs.push({
    // A changed delay is a new job, so it applies to the wait under way.
    key: `demo rest ${state.change.serial} ${last.step} ${rest}`,
    failed,
    async run({ ask, sleep }, send) {
      await sleep(Math.min(rest, last.at + rest - state.now));
      if (last.step === 'move' || last.step === 'deal') send({ type: 'demoRested' });
      else send({ type: 'demoDeal', rules: order.rules, delivery: await fillOrder(ask, order) });
    },
  });
  return jobs;
}

function start(state: State, ownDeals: boolean): State {
  const { own } = state;
  if (ownDeals || !own || isWon(positionOf(own.attempt.game))) {
    const order = orderFor(nextRules(state), state.preferences, nextSeed(state));
    return enter(state, ownDeal(state, order.rules, shuffledDeal(order)));
  }
  // A takeover must seem immediate, so its line is found in haste and improved after one move.
  const [dealt, { book }] = [own.attempt, own.coaching];
  const due = lineIn(book, positionOf(dealt.game)) ? undefined : 'hasty';
  return enter(state, { kind: 'demo', dealt, book, isTakeover: true, stopped: false, due, isLineHasty: false });
}

function ownDeal({ now }: State, rules: Rules, deal: Deal): Demo {
  const [dealt, last] = [{ deal, game: newGame(rules, deal.start) }, { step: 'deal', at: now } as const];
  const book = emptyBook(rules);
  return { kind: 'demo', dealt, book, isTakeover: false, stopped: false, due: 'line', isLineHasty: false, last };
}

function moveIfReady(state: State): State {
  const demo = state.mode;
  if (demo.kind !== 'demo' || demo.stopped || demo.due || demo.last) return state;
  const { game } = demo.dealt;
  const move = lineIn(demo.book, positionOf(game))?.[0];
  const played = move && play(game, { ...move, count: 1 }, []);
  if (!played?.ok) return giveUp(state, demo);
  const dealt = { deal: demo.dealt.deal, daily: demo.dealt.daily, game: played.value };
  const step = isWon(positionOf(dealt.game)) ? 'win' : 'move';
  const due = demo.isLineHasty && step === 'move' ? 'line' : undefined;
  const moved: State = { ...state, mode: { ...demo, dealt, due, last: { step, at: state.now } } };
  return narrate(demo.isTakeover ? advance(moved, { type: 'helped' }) : moved, narrateStep(dealt, game.cursor));
}

function giveUp(state: State, demo: Demo): State {
  const { deal, game } = demo.dealt;
  const finding =
    verdictIn(demo.book, positionOf(game)) === 'unwinnable' ? 'cannot be won' : 'is too hard for the demo';
  if (demo.isTakeover) return say(enter(state, { kind: 'play' }), `This position ${finding}, so the demo has stopped`);
  const resting: State = { ...state, mode: { ...demo, last: { step: 'lost', at: state.now } } };
  return say(resting, `Deal ${formatDealId(deal.id)} ${finding}: dealing again`);
}

function restAfter(step: keyof typeof REST_MILLISECONDS, delay: number): number {
  const celebration = step === 'win' ? Math.min(delay * BEATS_AFTER_WIN, LONGEST_REST_AFTER_WIN) : 0;
  return Math.max(delay, celebration, REST_MILLISECONDS[step]);
}
