// Every way into a game ends in `begin`, after a question if a game under way would be given up.
import { dequal } from 'dequal';
import { type Deal, formatDealId } from '../../../engine/deal';
import { moveCount, newGame, positionOf } from '../../../engine/game';
import { isFreshDeal } from '../../../engine/position';
import { scoreOf } from '../../../engine/score';
import { sentences, t } from '../../../words/t';
import { dealFromSeed } from '../../analysis/dealer';
import { type Attempt, isSameDeal } from '../../model/attempt';
import { dealtFact, isDailyWon } from '../../model/records';
import { tell } from '../state/announce';
import { contextOf, momentOf } from '../state/context';
import { isOpen, openGames, setAsideFor, showMode, startGame, withCurrentGame } from '../state/games';
import { advanceAttempt, startAttempt, takeawayFrom } from '../modes/play';
import { type DealRequest, type ReadyRequest, type State, write } from '../state';

type ShuffleRequest = Extract<DealRequest, { kind: 'shuffle' }>;

/** While the player is being asked about one request, no other is taken. */
export function requestDeal(state: State, request: DealRequest): State {
  const serial = state.serial + 1;
  return state.request?.kind === 'ready' ? state : { ...state, serial, request: { ...request, serial } };
}

/** Takes a request as far as it goes without the solver, or without the player's leave to give up. */
export function startRequestedDeal(state: State, leave?: 'giveUp'): State {
  const { request } = state;
  if (!request) return state;
  const underWay = openGames(state).find((game) => isAnswerTo(request, game));
  const current = state.currentGame?.attempt;
  if (underWay && underWay === current) return showMode({ ...state, request: undefined }, undefined);
  if (underWay && !(request.kind === 'ready' && request.game === underWay))
    return replaceRequest(state, { kind: 'ready', game: underWay, setsAside: true });
  switch (request.kind) {
    case 'shuffle':
      return shuffleAtOnce(state, request);
    case 'daily':
      // Only the board knows the player's date.
      if (request.date || state.clockShift === undefined) return state;
      return startRequestedDeal({ ...state, request: { ...request, date: momentOf(state).date } });
    case 'ready':
      return isOpen(state, current) && !request.setsAside && !leave ? state : begin(state, request);
  }
}

export function shuffledGame({ shuffle, strict, remark }: ShuffleRequest, deal: Deal): ReadyRequest {
  const game = { deal, game: newGame(shuffle.rules, deal.start) };
  return { kind: 'ready', game, traits: { shuffled: true, strict: strict === true }, remark };
}

/** A new deal is listed once it is on show, so that the write does not hold up the board's opening. */
export function listDeal(state: State): State {
  const { unlisted, tab, preferences } = state;
  if (!unlisted || tab !== 'visible') return state;
  const fact = dealtFact(unlisted, momentOf(state).date, preferences.saveDeals);
  return write({ ...state, unlisted: undefined }, { kind: 'fact', fact });
}

/**
 * A daily deal or a challenge that is under way is returned to. So is a strict game that waits, which could otherwise
 * be escaped by starting another, or rehearsed by dealing it again.
 */
function isAnswerTo(request: DealRequest, game: Attempt): boolean {
  const { name } = game.game.rules;
  if (request.kind === 'daily')
    return request.date !== undefined && game.daily === request.date && name === request.rules.name;
  if (request.kind === 'shuffle') return false;
  const { traits } = request;
  if (isSameDeal(game, request.game))
    return game.strict || (traits?.challenge !== undefined && dequal(traits.challenge, game.challenge));
  return false;
}

function shuffleAtOnce(state: State, request: ShuffleRequest): State {
  const { upcoming, waitingGames } = state;
  const { shuffle, strict } = request;
  const isSameStreak = (game: Attempt): boolean => game.strict && game.game.rules.name === shuffle.rules.name;
  const unfinished = strict ? waitingGames.find((game) => isSameStreak(game) && isOpen(state, game)) : undefined;
  if (unfinished)
    return replaceRequest(state, {
      kind: 'ready',
      game: unfinished,
      setsAside: true,
      remark: t('Finish this strict game first'),
    });
  if (upcoming?.deal && dequal(upcoming.shuffle, shuffle))
    return replaceRequest(state, { ...shuffledGame(request, upcoming.deal), analysis: upcoming.analysis });
  if (shuffle.quality !== 'any') return state;
  return replaceRequest(state, shuffledGame(request, dealFromSeed(shuffle, contextOf(state).seed)));
}

function replaceRequest(state: State, request: ReadyRequest): State {
  return startRequestedDeal(requestDeal({ ...state, request: undefined }, request));
}

function begin(before: State, request: ReadyRequest): State {
  const old = before.currentGame;
  const givenUp = old && isOpen(before, old.attempt) && !request.setsAside ? old : undefined;
  const ended = givenUp
    ? withCurrentGame(before, advanceAttempt(givenUp, { type: 'givenUp' }, contextOf(before)))
    : before;
  const { game } = request;
  const isResumed = 'id' in game;
  const attempt = isResumed ? game : newAttemptFor(ended, request);
  const upcoming = ended.upcoming?.deal === attempt.deal ? undefined : ended.upcoming;
  const started = startGame(
    { ...ended, request: undefined, upcoming, unlisted: isResumed ? undefined : attempt },
    { ...attempt, waiting: gameToWaitFor(ended, attempt)?.id },
    request.analysis,
  );
  // The deal that fills a bare table was not asked for, so it leaves a page open.
  const state = old || before.activeMode ? started : { ...started, page: before.page };
  const remark = sentences(
    givenUp && describeGivingUp(givenUp.attempt),
    givenUp && takeawayFrom(givenUp.attempt.game),
    request.remark ?? (!isResumed && remarkOn(state, attempt)),
  );
  return remark ? tell(state, remark) : state;
}

function newAttemptFor(state: State, { game, traits }: ReadyRequest): Attempt {
  const attempt = startAttempt(game, contextOf(state));
  return { ...attempt, ...traits, assisted: attempt.assisted || traits?.assisted === true };
}

/** The game that an attempt leads back to: one that it already had, the current one, or the one behind that. */
function gameToWaitFor(state: State, attempt: Attempt): Attempt | undefined {
  const current = state.currentGame?.attempt;
  const behind = setAsideFor(state, current);
  if (behind?.id === attempt.id) return setAsideFor(state, attempt);
  return setAsideFor(state, attempt) ?? (isOpen(state, current) ? current : behind);
}

function remarkOn({ records }: State, { deal, game, daily, assisted }: Attempt): string | false {
  if (game.turns.length > 0)
    return t(
      'Imported {moves, plural, one {# move} other {# moves}}, so the game is assisted: it stays out of the high scores',
      { moves: moveCount(game) },
    );
  if (!isFreshDeal(game.rules, deal.start))
    return t('This board starts part-way, so the game is assisted: it stays out of the high scores');
  if (assisted) return t('You have seen the solver play this deal in the last 24 hours, so the game is assisted');
  return daily !== undefined && isDailyWon(records, game.rules, daily) && t('You have already won this daily deal');
}

function describeGivingUp({ deal, game }: Attempt): string {
  const points = scoreOf(positionOf(game), moveCount(game)).total;
  return t('Gave up {deal} with {points, plural, one {# point} other {# points}}', {
    deal: formatDealId(deal.id),
    points,
  });
}
