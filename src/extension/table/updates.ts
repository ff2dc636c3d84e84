// The small changes that the reducers are made of.
import { emptyBook } from '../analysis/book';
import { type Attempt, type AttemptEvent, isSameDeal, reduceAttempt } from '../model/attempt';
import { type Narration, narrateArrival, narrateStep } from '../model/narration';
import type { Notice } from '../../protocol/moves';
import { momentOf, shownGame } from './queries';
import type { Coaching, Mode, Sitting, State } from './state';

export const SOLVER_FAILED = 'The solver failed. The cause is in the FreeCell output channel';

/** What the player has asked of a position, or been told of it, goes when the position does. */
export const NOTHING_ASKED = { hint: undefined, hintsAsked: 0, isBackAsked: false } as const;

export function say(state: State, text: string, tone: Notice['tone'] = 'plain'): State {
  const serial = state.serial + 1;
  return { ...state, serial, notice: { serial, text, tone } };
}

export function narrate(state: State, narration: Narration): State {
  const serial = state.serial + 1;
  return { ...state, serial, change: { ...narration, serial }, notice: undefined };
}

/** Puts something else on the table. */
export function enter(state: State, mode: Mode): State {
  const lastStudy = state.mode.kind === 'study' ? state.mode.study : state.lastStudy;
  const entered = {
    ...coach(state, NOTHING_ASKED),
    mode,
    lastStudy,
    page: state.page === 'show' ? state.page : undefined,
  };
  const [before, shown] = [shownGame(state), shownGame(entered)];
  return shown && shown !== before ? narrate(entered, narrateArrival(shown)) : { ...entered, notice: undefined };
}

export function coach(state: State, change: Partial<Coaching>): State {
  const { own } = state;
  return own ? { ...state, own: { ...own, coaching: { ...own.coaching, ...change } } } : state;
}

/** The one way that the player's attempt changes. */
export function advance(state: State, event: AttemptEvent): State {
  const { own } = state;
  if (!own) return state;
  const attempt = reduceAttempt(own.attempt, event, momentOf(state));
  const advanced = attempt === own.attempt ? state : { ...state, own: { ...own, attempt } };
  if (!('game' in event)) return advanced;
  return narrate(coach(advanced, NOTHING_ASKED), narrateStep(attempt, own.attempt.game.cursor));
}

/** Puts an attempt in the player's place. A result that is not yet safe waits among those left. */
export function seat(state: State, attempt: Attempt): State {
  const { own, left } = state;
  const known = own && isSameDeal(own.attempt, attempt) ? own.coaching : undefined;
  const sitting = known ? { attempt, coaching: carriedOver(known) } : newSitting(attempt);
  const others = [...left, ...(own?.attempt.ending ? [own] : [])].filter((other) => other.attempt.id !== attempt.id);
  const seated = enter({ ...state, own: sitting, left: others }, { kind: 'play' });
  return narrate(seated, narrateArrival(attempt));
}

export function newSitting(attempt: Attempt): Sitting {
  return { attempt, coaching: { book: emptyBook(attempt.game.rules), parSearch: 'due', ...NOTHING_ASKED } };
}

function carriedOver({ book, par, parSearch, difficulty }: Coaching): Coaching {
  return { book, par, difficulty, parSearch: parSearch === 'done' ? 'done' : 'due', ...NOTHING_ASKED };
}
