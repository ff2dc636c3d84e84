// Hints in three steps: the card, the move, then the move played.
import { describeAction, leadCard } from '../../engine/action';
import { cardLabel } from '../../engine/card';
import { positionOf } from '../../engine/game';
import { isWon } from '../../engine/position';
import { advise } from '../analysis/advice';
import { verdictIn } from '../analysis/book';
import { playAction } from './play';
import type { Sitting, State } from './state';
import { advance, coach, say } from './updates';

/** Answers the presses that wait, as far as the book allows, so that three quick ones are three steps of one hint. */
export function giveHints(start: State): State {
  let state = start;
  while (state.own && state.own.coaching.hintsAsked > 0) {
    const next = nextStep(state, state.own);
    if (!next) break;
    state = next;
  }
  return state;
}

export function noHint(state: State, text: string): State {
  return say(coach(state, { hintsAsked: 0 }), text);
}

/** Nothing while the solver has yet to answer. Par comes first, so that hints from the deal win in par moves. */
function nextStep(state: State, { attempt: { game }, coaching }: Sitting): State | undefined {
  const [{ hint, book, parSearch }, position] = [coaching, positionOf(game)];
  const hintsAsked = coaching.hintsAsked - 1;
  if (hint?.isRevealed) return coach(playAction(state, game, hint.action, hint.followUp), { hintsAsked });
  if (hint) {
    const revealed = coach(state, { hint: { ...hint, isRevealed: true }, hintsAsked });
    return say(revealed, `Hint: ${describeAction(position, hint.action)}. Ask again to play it`);
  }
  if (isWon(position)) return noHint(state, 'The game is won');
  if (verdictIn(book, position) === 'unwinnable') return noHint(state, 'No hint: this position cannot be won');
  const advice = parSearch === 'due' ? undefined : advise(book, position, state.preferences.autoplay);
  if (!advice) return undefined;
  const given = coach(advance(state, { type: 'helped' }), { hint: { ...advice, isRevealed: false }, hintsAsked });
  return say(given, `Hint: work on ${cardLabel(leadCard(position, advice.action))}. Ask again to see the move`);
}
