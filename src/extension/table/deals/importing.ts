// A game from outside the table. It always ends on its own position, and gives up no game of the same deal.
import { type Game, goTo, graft, lineToCursor, positionOf } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import { encodePosition } from '../../../engine/positionCode';
import { describeHelp, notInStrictPlay } from '../../../words/counting';
import { t } from '../../../words/t';
import { type Attempt, type AttemptTraits, type DealtGame, isSameDeal } from '../../model/attempt';
import { isStrict } from '../../model/counting';
import { wasSolutionSeen, wonDealWith } from '../../model/records';
import { announce, tell } from '../state/announce';
import { contextOf, nextRules } from '../state/context';
import { requestDeal, startRequestedDeal } from './dealing';
import { openGames, showMode, withCurrentGame } from '../state/games';
import { advanceAttempt, playTurn, stepTo } from '../modes/play';
import type { State } from '../state';

export function importGame(state: State, pasted: DealtGame): State {
  const dealt = { ...pasted, deal: wonDealWith(state.records, pasted) ?? pasted.deal };
  const own = ownGameWith(state, dealt);
  const isWaiting = own !== undefined && own !== state.currentGame?.attempt;
  const resumed = isWaiting
    ? startRequestedDeal(requestDeal(state, { kind: 'ready', game: own, setsAside: true }))
    : state;
  const traits = { assisted: dealt.game.turns.length > 0, ...pastedTraits(state, dealt) };
  return withinCurrentGame(resumed, dealt) ?? requestDeal(resumed, { kind: 'ready', game: dealt, traits });
}

/** The next deal does not continue a pasted game of other rules: it is of the game in the settings. */
export function pastedTraits(state: State, { game }: DealtGame): AttemptTraits {
  return game.rules.name === nextRules(state).name ? {} : { gameSetting: '' };
}

/** The player's game, on the table or waiting, that has been in the position of `dealt` by the same moves. */
export function ownGameWith(state: State, dealt: DealtGame): Attempt | undefined {
  const current = state.currentGame ? [state.currentGame.attempt] : [];
  // A deal's number alone asks for a new try, and not for a game that waits.
  const isBareDeal = dealt.game.turns.length === 0 && dealt.deal.id.kind !== 'board';
  return [...current, ...(isBareDeal ? [] : openGames(state))].find(
    (own) => within(own, dealt)?.turns === own.game.turns,
  );
}

/** The player takes over a position of the demo or of a review. */
export function playOn(state: State, shown: DealtGame): State {
  if (isWon(positionOf(shown.game)))
    return tell(state, t('This game is over: there is nothing to play on.'), 'refusal');
  const dealt = { deal: shown.deal, daily: shown.daily, game: lineToCursor(shown.game) };
  const remark = describeHelp('givenMoves');
  const played = withinCurrentGame(state, dealt);
  const traits = { assisted: true, ...pastedTraits(state, dealt) };
  if (!played) return requestDeal(state, { kind: 'ready', game: dealt, traits, remark });
  const { attempt } = played.currentGame!;
  return attempt.assisted || wasSolutionSeen(state.records, attempt, state.now) ? tell(played, remark) : played;
}

/** Nothing unless the game is of the current deal, or is a board that the current game has passed through. */
function withinCurrentGame(before: State, dealt: DealtGame): State | undefined {
  const own = before.currentGame?.attempt;
  const game = own && within(own, dealt);
  const state = showMode(before, undefined);
  const play = state.currentGame;
  if (!play || !game) return undefined;
  const { attempt } = play;
  const context = contextOf(state);
  const isKnown = game.turns === attempt.game.turns;
  if (isKnown && game.cursor === attempt.game.cursor) return tell(state, t('That is the game on the table.'));
  if (isStrict(attempt)) return tell(state, notInStrictPlay(), 'refusal');
  // Others' moves must not end the attempt.
  if (!isKnown && (attempt.ending || isWon(positionOf(game)))) return undefined;
  const step = isKnown
    ? stepTo(play, game, context)
    : playTurn(advanceAttempt(play, { type: 'helped' }, context), game, context);
  const moved = announce(withCurrentGame(state, step.state), step);
  return isKnown ? moved : tell(moved, describeHelp('givenMoves'));
}

/** The player's game with its cursor where `dealt` stands, and with any turns of `dealt` that it lacked. */
function within(own: Attempt, dealt: DealtGame): Game | undefined {
  return isSameDeal(own, dealt) ? withLine(own.game, dealt.game) : atBoard(own.game, dealt.game);
}

function withLine(own: Game, other: Game): Game {
  const { game, nodes } = graft(own, other);
  return goTo(game, nodes[other.cursor]!);
}

function atBoard(own: Game, board: Game): Game | undefined {
  if (board.turns.length > 0 || board.rules.name !== own.rules.name) return undefined;
  const code = encodePosition(board.start);
  const nodes = [own.cursor, 0, ...own.turns.map((_, index) => index + 1)];
  const node = nodes.find((each) => encodePosition(positionOf(own, each)) === code);
  return node === undefined ? undefined : goTo(own, node);
}
