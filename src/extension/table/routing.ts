// Passes an event to the reducer of the active mode, or of the player's own game, and carries out the resulting effects.
import { notInStrictPlay } from '../../words/counting';
import { t } from '../../words/t';
import { type DealtGame, dealKey, isSameDeal } from '../model/attempt';
import { showsDealOf, strictGameShownBy } from '../model/counting';
import { seenFact } from '../model/records';
import { announce, tell } from './state/announce';
import type { CardEvent, Effect, Step } from './modes/mode';
import { contextOf } from './state/context';
import { openGames, parWrites, setAsideFor, showMode, shownGame, startGame, withCurrentGame } from './state/games';
import { requestDeal } from './deals/dealing';
import { importGame, pastedTraits, playOn } from './deals/importing';
import {
  type ActiveMode,
  type ModeEvent,
  type OpenEvent,
  modeGameToReview,
  startMode,
  reduceMode,
  toggleOf,
  traitsOf,
} from './modes';
import { type Play, type PlayEvent, advanceAttempt, learnPar, reducePlay } from './modes/play';
import { type State, type Write, isCovered, write } from './state';

/** Whatever would move a card passes here, so nothing moves one that the player cannot see. */
export function sendCardEvent(before: State, event: CardEvent): State {
  const { activeMode, currentGame } = before;
  if (event.type === 'hint' && !hasInteractiveMode(before))
    return before.preferences.hints
      ? askOwnGame(before, event)
      : tell(before, t('The setting {name} is off.', { name: 'freecell.hints' }));
  if (isCovered(before) && event.type !== 'hint') return tell(before, t('Close this page first.'), 'refusal');
  const state = { ...before, activeAt: before.now, page: undefined };
  if (activeMode) return takeModeStep(state, reduceMode(activeMode, event, contextOf(state)));
  return currentGame ? takePlayStep(state, reducePlay(currentGame, event, contextOf(state))) : state;
}

/** For Hint and Can I Still Win. They are about the player's own game, so they close any page and stop the demo. */
export function askOwnGame(before: State, question: PlayEvent | CardEvent): State {
  if (hasInteractiveMode(before)) return tell(before, t('Go back to your own game first.'), 'refusal');
  const state = {
    ...(before.activeMode ? showMode(before, undefined) : before),
    activeAt: before.now,
    page: undefined,
  };
  return state.currentGame ? takePlayStep(state, reducePlay(state.currentGame, question, contextOf(state))) : state;
}

function hasInteractiveMode({ activeMode }: State): boolean {
  return activeMode !== undefined && !traitsOf(activeMode).playsItself;
}

export function sendToMode(state: State, { kind, event }: ModeEvent): State {
  const { activeMode } = state;
  return activeMode?.kind === kind ? takeModeStep(state, reduceMode(activeMode, event, contextOf(state))) : state;
}

/** A par that is found for a deal also goes to its earlier wins, whose medals wait for it. */
export function sendToPlay(before: State, event: PlayEvent, deal: string | undefined): State {
  const context = contextOf(before);
  const isOfDeal = ({ attempt }: Play): boolean => dealKey(attempt) === deal;
  const winsOfDeal = event.type === 'parFound' ? before.awaitingPar.filter(isOfDeal) : [];
  const state = write(
    { ...before, awaitingPar: before.awaitingPar.filter((win) => !winsOfDeal.includes(win)) },
    ...winsOfDeal.flatMap((win) => parWrites(win, reducePlay(win, event, context).state)),
  );
  const play = state.currentGame;
  return play && (deal === undefined || isOfDeal(play)) ? takePlayStep(state, reducePlay(play, event, context)) : state;
}

export function openMode(before: State, event: OpenEvent): State {
  const toggle = before.activeMode?.kind === event.kind ? toggleOf(before.activeMode) : undefined;
  if (toggle) return sendToMode(before, toggle);
  const state = { ...before, serial: before.serial + 1 };
  const step = startMode(event, contextOf(state));
  // Cancel any search for a deal, since its result would replace the mode. A deal that is `ready` only waits for the
  // player's answer about giving up, and is kept.
  const request = state.request?.kind === 'ready' ? state.request : undefined;
  const { activeMode } = state;
  const looksAtIt = activeMode && traitsOf(step.state).looksBack && modeGameToReview(activeMode);
  const opened = { ...showMode({ ...state, request }, step.state), modeBehind: looksAtIt ? activeMode : undefined };
  const helpsStrictGame = strictGameShownBy(shownGame(opened)!, openGames(state)) !== undefined;
  return helpsStrictGame ? tell(state, notInStrictPlay(), 'refusal') : follow(opened, step);
}

/** From a mode to the current game, or from a daily deal or a challenge to the game that it set aside. */
export function goBack(state: State): State {
  const setAside = setAsideFor(state, state.currentGame?.attempt);
  return setAside && !state.activeMode ? startGame(state, setAside) : showMode(state, undefined);
}

export function playOnFromMode(state: State): State {
  return state.activeMode ? playOn(state, shownGame(state)!) : state;
}

function takePlayStep(state: State, step: Step<Play>): State {
  return follow(withCurrentGame(state, step.state), step);
}

function takeModeStep(state: State, step: Step<ActiveMode>): State {
  return follow({ ...state, activeMode: step.state }, step);
}

/** Applies a step's narration, effects and notice. The notice is last, since leaving a mode clears notices. */
function follow(state: State, step: Step<unknown>): State {
  const { narration, notice, effects = [] } = step;
  return announce(effects.reduce(carryOut, announce(state, { narration })), { notice });
}

function carryOut(state: State, effect: Effect): State {
  const play = state.currentGame;
  switch (effect.kind) {
    case 'leave':
      return showMode(state, state.modeBehind);
    case 'play': {
      const traits = { ...pastedTraits(state, effect.dealt), ...effect.traits };
      return requestDeal(state, { kind: 'ready', game: effect.dealt, traits, setsAside: true });
    }
    case 'import':
      return importGame(state, effect.dealt);
    case 'record':
      return write(state, { kind: 'fact', fact: effect.fact });
    case 'helped':
      return noteHelp(state, effect.dealt);
    case 'par':
      if (play && isSameDeal(play.attempt, effect.dealt)) return withCurrentGame(state, learnPar(play, effect.par));
      return write(state, effect);
  }
}

/** Help with a copied board is also help with each game under way that it was copied from. */
function noteHelp(state: State, dealt: DealtGame): State {
  const play = state.currentGame;
  const isCurrent = play !== undefined && showsDealOf(dealt, play.attempt);
  const originals = openGames(state).filter((game) => !isSameDeal(game, dealt) && showsDealOf(dealt, game));
  const isDemo = traitsOf(state.activeMode).playsItself && !isCurrent;
  const facts = [seenFact(dealt, state.now, isDemo), ...originals.map((game) => seenFact(game, state.now))];
  const noted = write(state, ...facts.map((fact): Write => ({ kind: 'fact', fact })));
  return isCurrent ? withCurrentGame(noted, advanceAttempt(play, { type: 'helped' }, contextOf(state))) : noted;
}
