// The work of finding a deal: the one that is asked for, and the next one ahead of time.
import { dequal } from 'dequal';
import { type Deal, formatDealId } from '../../../engine/deal';
import { newGame } from '../../../engine/game';
import { dealFromSeed } from '../../../engine/shuffler';
import { parQuestion } from '../../../engine/solver/budgets';
import { gameTitle } from '../../../words/games';
import { calendarDate } from '../../../words/numbers';
import { solverFailed } from '../../../words/solver';
import { sentences, t } from '../../../words/t';
import { emptyBook, withAnswer } from '../../analysis/book';
import { type Miss, dailyDeal, findShuffledDeal } from '../../analysis/dealer';
import { gradeDeal } from '../../analysis/difficulty';
import type { Job } from '../../analysis/job';
import type { Attempt } from '../../model/attempt';
import { contextOf } from '../state/context';
import { shuffledGame } from './dealing';
import type { DealEvent } from '../events';
import { nextShuffle } from './requests';
import type { DealRequest, State } from '../state';

type DealJob = Omit<Job<DealEvent>, 'key'>;

export function requestJobs(state: State, confirmGivingUp: (attempt: Attempt) => Promise<boolean>): Job<DealEvent>[] {
  const { request, currentGame, tab } = state;
  if (!request) return [];
  const key = `request ${request.serial}`;
  if (request.kind === 'shuffle') return [{ key, ...shuffleJob(request, contextOf(state).seed) }];
  if (request.kind === 'daily') return request.date ? [{ key, ...dailyJob(request, request.date) }] : [];
  // If the dialog opens while the board is still loading, neither of them gets the keyboard focus.
  if (tab === 'opening') return [];
  const run: DealJob['run'] = async (_, send) =>
    send({ type: 'givingUp', agreed: await confirmGivingUp(currentGame!.attempt) });
  return [{ key, run, failed: { type: 'givingUp', agreed: false } }];
}

/** Once the current deal has its par, find the next deal and work out its par and difficulty ahead of time. */
export function upcomingJobs(state: State): Job<DealEvent>[] {
  const { currentGame, upcoming, request, preferences } = state;
  if (request || !preferences.par || currentGame?.analysis.parSearch !== 'done') return [];
  const shuffle = nextShuffle(state);
  const { rules } = shuffle;
  if (!upcoming || !dequal(upcoming.shuffle, shuffle)) {
    const run: DealJob['run'] = async (tools, send) => {
      const { deal, miss } = await findShuffledDeal(tools, shuffle, `upcoming ${contextOf(state).seed}`);
      send({ type: 'upcomingFound', upcoming: { shuffle, deal: miss ? null : deal } });
    };
    return [{ key: `upcoming ${rules.name} ${shuffle.method} ${shuffle.quality}`, run }];
  }
  const { deal, analysis } = upcoming;
  if (!deal || analysis) return [];
  const run: DealJob['run'] = async (tools, send) => {
    const answer = await tools.ask(parQuestion(rules, deal.start));
    const difficulty = (await gradeDeal(tools, rules, deal.start)) ?? null;
    const par = answer.verdict === 'winnable' ? { line: answer.moves, lowerBound: answer.lowerBound } : undefined;
    const book = withAnswer(emptyBook(rules), deal.start, answer);
    send({
      type: 'upcomingFound',
      upcoming: { shuffle, deal, analysis: { book, par, difficulty, parSearch: 'done' } },
    });
  };
  return [{ key: `upcoming par ${rules.name} ${formatDealId(deal.id)}`, run }];
}

/** Any deal is better than none, but a strict one must be proved winnable. */
function shuffleJob(request: Extract<DealRequest, { kind: 'shuffle' }>, seed: string): DealJob {
  const { shuffle, strict } = request;
  const found = (deal: Deal, remark?: string): DealEvent => ({
    type: 'dealFound',
    request: { ...shuffledGame(request, deal), remark },
  });
  const unproved = (text: string, deal = dealFromSeed(shuffle, seed)): DealEvent =>
    strict ? { type: 'dealNotFound', text } : found(deal, sentences(text, t('Here is another deal.')));
  return {
    failed: unproved(solverFailed()),
    async run(tools, send) {
      const { deal, miss } = await findShuffledDeal(tools, shuffle, seed);
      if (miss?.quality === 'winnable') send(unproved(describeMiss(miss), deal));
      else send(found(deal, miss && describeMiss(miss)));
    },
  };
}

function describeMiss({ quality, shuffles }: Miss): string {
  if (quality === 'winnable') return t('No winnable deal was found in {shuffles, number} shuffles.', { shuffles });
  return t(
    '{quality, select, easy {No easy deal} medium {No medium deal} other {No hard deal}} was found in {shuffles, number} shuffles. This one can be won.',
    { quality, shuffles },
  );
}

function dailyJob({ rules }: Extract<DealRequest, { kind: 'daily' }>, date: string): DealJob {
  return {
    failed: { type: 'dealNotFound', text: solverFailed() },
    async run({ ask }, send) {
      const deal = await dailyDeal(ask, rules, date);
      if (deal) {
        const game = { deal, game: newGame(rules, deal.start), daily: date };
        return send({ type: 'dealFound', request: { kind: 'ready', game, setsAside: true } });
      }
      const names = { game: gameTitle(rules), date: calendarDate(date) };
      send({ type: 'dealNotFound', text: t('{game} has no daily deal for {date}: none was proved winnable.', names) });
    },
  };
}
