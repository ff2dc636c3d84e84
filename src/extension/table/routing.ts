// Hands an event to the mode on show, and carries out what its step asks for.
import { positionOf } from '../../engine/game';
import { isWon } from '../../engine/position';
import { t } from '../../words/t';
import { type Attempt, dealKey, isSameDeal } from '../model/attempt';
import { seenFact } from '../model/records';
import { announce, tell } from './announce';
import type { CardEvent, Effect, Step } from './common/mode';
import { contextOf } from './context';
import { openGames, parWrites, setAsideFor, showFront, shownGame, startGame, withCurrentGame } from './games';
import { playOn } from './importing';
import { type Front, type ModeEvent, type OpenEvent, openFront, reduceFront } from './modes';
import { type Play, type PlayEvent, advanceAttempt, learnPar, notInStrictPlay, reducePlay } from './play';
import { type State, isCovered, write } from './state';

/** Whatever would move a card passes here, so nothing moves one that the player cannot see. */
export function onCards(before: State, event: CardEvent): State {
  const isHint = event.type === 'hint';
  if (isHint && !before.preferences.hints && (!before.front || before.front.kind === 'demo'))
    return tell(before, t('The setting {name} is off', { name: 'freecell.hints' }));
  if (isCovered(before) && !isHint) return tell(before, t('Close this page first'), 'refusal');
  // A hint only shows something, so it may clear the way to the player's game.
  const cleared = isHint && before.front?.kind === 'demo' ? showFront(before, undefined) : before;
  const state = { ...cleared, activeAt: before.now, page: undefined };
  const { front, currentGame } = state;
  if (front) return takeFrontStep(state, reduceFront(front, event, contextOf(state)));
  return currentGame ? takePlayStep(state, reducePlay(currentGame, event, contextOf(state))) : state;
}

export function inMode(state: State, { kind, event }: ModeEvent): State {
  const { front } = state;
  return front?.kind === kind ? takeFrontStep(state, reduceFront(front, event, contextOf(state))) : state;
}

/** An answer about a deal also reaches the wins of it that wait for their par. */
export function inPlay(before: State, event: PlayEvent, deal: string | undefined): State {
  const context = contextOf(before);
  const isOfDeal = ({ attempt }: Play): boolean => dealKey(attempt) === deal;
  const graded = event.type === 'parFound' ? before.awaitingPar.filter(isOfDeal) : [];
  const state = write(
    { ...before, awaitingPar: before.awaitingPar.filter((win) => !graded.includes(win)) },
    ...graded.flatMap((win) => parWrites(win, reducePlay(win, event, context).state)),
  );
  const play = state.currentGame;
  return play && (deal === undefined || isOfDeal(play)) ? takePlayStep(state, reducePlay(play, event, context)) : state;
}

export function openMode(before: State, event: OpenEvent): State {
  const state = { ...before, serial: before.serial + 1 };
  const step = openFront(event, contextOf(state));
  // A deal that is still being looked for would take the mode's place when it came.
  const request = state.request?.kind === 'ready' ? state.request : undefined;
  const opened = showFront({ ...state, request }, step.state);
  const shown = shownGame(opened)!;
  // A review may be of a copied board, whose id does not tell which game it came from.
  const isReview = event.kind === 'study';
  const helpsStrictGame = (game: Attempt): boolean =>
    game.strict && (isSameDeal(game, shown) || (isReview && game === state.currentGame?.attempt));
  return openGames(state).some(helpsStrictGame) ? tell(state, notInStrictPlay(), 'refusal') : follow(opened, step);
}

export function toggleDemo(state: State, ownDeals: boolean): State {
  const { front, currentGame: play } = state;
  if (front?.kind === 'demo') return inMode(state, { type: 'inMode', kind: 'demo', event: { type: 'toggle' } });
  const takesOver = play && !ownDeals && !isWon(positionOf(play.attempt.game));
  const opening = takesOver ? { dealt: play.attempt, book: play.analysis.book } : undefined;
  return openMode(state, { type: 'open', kind: 'demo', opening });
}

/** From a mode to the current game, or from a daily deal or a challenge to the game that it set aside. */
export function goBack(state: State): State {
  const setAside = setAsideFor(state, state.currentGame?.attempt);
  return setAside && !state.front ? startGame(state, setAside) : showFront(state, undefined);
}

export function playOnFromFront(state: State): State {
  return state.front ? playOn(state, shownGame(state)!) : state;
}

function takePlayStep(state: State, step: Step<Play>): State {
  return follow(withCurrentGame(state, step.state), step);
}

function takeFrontStep(state: State, step: Step<Front>): State {
  return follow({ ...state, front: step.state }, step);
}

/** A notice comes last, so that it outlasts the leaving of its mode. */
function follow(state: State, step: Step<unknown>): State {
  const { narration, notice, effects = [] } = step;
  return announce(effects.reduce(carryOut, announce(state, { state, narration })), { state, notice });
}

function carryOut(state: State, effect: Effect): State {
  const play = state.currentGame;
  switch (effect.kind) {
    case 'leave':
      return showFront(state, undefined);
    case 'record':
      return write(state, { kind: 'fact', fact: effect.fact });
    case 'helped': {
      const isCurrent = play !== undefined && isSameDeal(play.attempt, effect.dealt);
      const fact = seenFact(effect.dealt, state.now, state.front?.kind === 'demo' && !isCurrent);
      const noted = write(state, { kind: 'fact', fact });
      return isCurrent ? withCurrentGame(noted, advanceAttempt(play, { type: 'helped' }, contextOf(state))) : noted;
    }
    case 'par':
      if (play && isSameDeal(play.attempt, effect.dealt)) return withCurrentGame(state, learnPar(play, effect.par));
      return write(state, effect);
  }
}
