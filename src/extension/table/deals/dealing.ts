// Every way into a game ends in `begin`, after a question if a game under way would be given up.
import { dequal } from 'dequal';
import { type Deal, formatDealId } from '../../../engine/deal';
import { moveCount, newGame, positionOf } from '../../../engine/game';
import { scoreOf } from '../../../engine/score';
import { dealFromSeed } from '../../../engine/shuffler';
import { describeHelp } from '../../../words/counting';
import { sentences, t } from '../../../words/t';
import { type Attempt, hasStarted, isSameDeal } from '../../model/attempt';
import { helpOf, isForStrictStreak, strictGameShownBy } from '../../model/counting';
import { dealtFact, isDailyWon } from '../../model/records';
import { tell } from '../state/announce';
import { contextOf, momentOf } from '../state/context';
import { isOpen, openGames, setAsideFor, showMode, startGame, withCurrentGame } from '../state/games';
import { type Play, advanceAttempt, startAttempt, takeawayFrom } from '../modes/play';
import { type DealRequest, type ReadyRequest, type State, write } from '../state';

type ShuffleRequest = Extract<DealRequest, { kind: 'shuffle' }>;

/** A request stays `ready` only while the player is asked whether to give up. Meanwhile no other request is taken. */
export function requestDeal(state: State, request: DealRequest): State {
  const serial = state.serial + 1;
  return state.request?.kind === 'ready' ? state : { ...state, serial, request: { ...request, serial } };
}

/** Starts the requested game, unless it must wait for the solver, or for the player to agree to give up. */
export function startRequestedDeal(state: State, hasAgreedToGiveUp = false): State {
  const { request } = state;
  if (!request) return state;
  const underWay = openGames(state).find((game) => mustResumeFor(request, game));
  const current = state.currentGame?.attempt;
  if (underWay && underWay === current) return showMode({ ...state, request: undefined }, undefined);
  if (underWay && !(request.kind === 'ready' && request.game === underWay))
    return replaceRequest(state, { kind: 'ready', game: underWay, setsAside: true });
  switch (request.kind) {
    case 'shuffle':
      return shuffleAtOnce(state, request);
    case 'daily':
      // The player's date is unknown until the webview has reported its time zone, which sets `clockShift`.
      if (request.date || state.clockShift === undefined) return state;
      return startRequestedDeal({ ...state, request: { ...request, date: momentOf(state).date } });
    case 'ready':
      return wouldGiveUp(state, request) && !hasAgreedToGiveUp ? state : begin(state, request);
  }
}

function wouldGiveUp(state: State, { setsAside }: ReadyRequest): boolean {
  const attempt = state.currentGame?.attempt;
  return attempt !== undefined && !setsAside && isOpen(state, attempt) && hasStarted(attempt);
}

export function shuffledGame({ shuffle, strict }: ShuffleRequest, deal: Deal): ReadyRequest {
  const game = { deal, game: newGame(shuffle.rules, deal.start) };
  return { kind: 'ready', game, traits: { shuffled: true, strict: strict === true } };
}

/** Adds a new deal to the previous deals. That waits until the board is visible, so that the write does not delay it. */
export function listDeal(state: State): State {
  const { unlisted, tab, preferences } = state;
  if (!unlisted || tab !== 'visible') return state;
  const fact = dealtFact(unlisted, momentOf(state).date, preferences.saveDeals);
  return write({ ...state, unlisted: undefined }, { kind: 'fact', fact });
}

/**
 * A daily deal or a challenge that is under way is returned to. So is a strict game that waits, which could otherwise
 * be rehearsed by dealing it again or by pasting a copy of its board.
 */
function mustResumeFor(request: DealRequest, game: Attempt): boolean {
  const { name } = game.game.rules;
  if (request.kind === 'daily')
    return request.date !== undefined && game.daily === request.date && name === request.rules.name;
  if (request.kind === 'shuffle') return false;
  const { traits } = request;
  if (strictGameShownBy(request.game, [game])) return true;
  return isSameDeal(game, request.game) && game.challenge !== undefined && dequal(traits?.challenge, game.challenge);
}

/** Resumes an unfinished strict game, or deals if that needs no search. Otherwise the request stays, for a job. */
function shuffleAtOnce(state: State, request: ShuffleRequest): State {
  const { upcoming, waitingGames } = state;
  const { shuffle, strict } = request;
  const isSameStreak = (game: Attempt): boolean =>
    isForStrictStreak(game) && game.game.rules.name === shuffle.rules.name;
  const unfinished = strict ? waitingGames.find((game) => isSameStreak(game) && isOpen(state, game)) : undefined;
  if (unfinished)
    return replaceRequest(state, {
      kind: 'ready',
      game: unfinished,
      setsAside: true,
      remark: t('Finish this strict game first.'),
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
  const givenUp = wouldGiveUp(before, request) ? old : undefined;
  const ended = old && isOpen(before, old.attempt) && !request.setsAside ? giveUp(before, old) : before;
  const { game } = request;
  const isResumed = 'id' in game;
  const attempt = isResumed ? game : newAttemptFor(ended, request);
  const upcoming = ended.upcoming?.deal === attempt.deal ? undefined : ended.upcoming;
  const started = startGame(
    { ...ended, request: undefined, upcoming, unlisted: isResumed ? undefined : attempt },
    { ...attempt, waiting: gameToReturnTo(ended, attempt)?.id },
    request.analysis,
  );
  // The first deal on an empty table is automatic, so it must not close a page that the player has opened.
  const state = old || before.activeMode ? started : { ...started, page: before.page };
  const remark = sentences(
    givenUp && describeGivingUp(givenUp.attempt),
    givenUp && takeawayFrom(givenUp.attempt.game, givenUp.attempt.assisted),
    request.remark ?? (!isResumed && remarkOn(state, attempt)),
  );
  return remark ? tell(state, remark) : state;
}

function giveUp(state: State, before: Play): State {
  const play = advanceAttempt(before, { type: 'givenUp' }, contextOf(state));
  const left = withCurrentGame(state, play);
  return play.attempt.ending ? left : write(left, { kind: 'dropped', id: play.attempt.id });
}

function newAttemptFor(state: State, { game, traits }: ReadyRequest): Attempt {
  const attempt = startAttempt(game, contextOf(state));
  return { ...attempt, ...traits, assisted: attempt.assisted || traits?.assisted === true };
}

/**
 * The game that Esc returns to from `attempt`: the one already set aside for it, or else the current game. If the
 * current game is over, such as a won daily deal, it is the game that was set aside for that one.
 */
function gameToReturnTo(state: State, attempt: Attempt): Attempt | undefined {
  const current = state.currentGame?.attempt;
  const behind = setAsideFor(state, current);
  // The player is returning to the game that was set aside. The two games must not point at each other.
  if (behind?.id === attempt.id) return setAsideFor(state, attempt);
  return setAsideFor(state, attempt) ?? (isOpen(state, current) ? current : behind);
}

function remarkOn({ records }: State, attempt: Attempt): string | false {
  const { game, daily } = attempt;
  const help = helpOf(attempt);
  if (help) return !attempt.guided && describeHelp(help);
  return daily !== undefined && isDailyWon(records, game.rules, daily) && t('You have already won this daily deal.');
}

function describeGivingUp({ deal, game }: Attempt): string {
  const points = scoreOf(positionOf(game), moveCount(game)).total;
  return t('Gave up {deal} with {points, plural, one {# point} other {# points}}.', {
    deal: formatDealId(deal.id),
    points,
  });
}
