import { type Action, cardAction, leadCard, typedAction } from '../engine/action';
import { isSafeHome } from '../engine/autoplay';
import { bestAction } from '../engine/bestPlace';
import { type Position, cardsFrom, pileOf } from '../engine/position';
import type { Refusal } from '../engine/refusal';
import { type Result, fail, ok } from '../engine/result';
import type { Rules } from '../engine/rules';
import type { MoveIntent } from './moves';

type Table = { readonly rules: Rules; readonly position: Position };

/** Strict play cannot undo a slip, so it refuses to choose a card's place. */
type StrictRefusal = Refusal | { readonly code: 'no-guess' };

/** What a move from the board means. The host's position may be newer than the one that it was made in. */
export function intendedAction(table: Table, intent: MoveIntent, isStrict?: false): Result<Action, Refusal>;
export function intendedAction(table: Table, intent: MoveIntent, isStrict?: boolean): Result<Action, StrictRefusal>;
export function intendedAction(
  { rules, position }: Table,
  intent: MoveIntent,
  isStrict = false,
): Result<Action, StrictRefusal> {
  if (intent.type === 'typed') return ok(typedAction(rules, position, intent, intent.selected));
  const { card, from } = intent;
  if (card !== undefined && pileOf(position, card) !== from) return fail({ code: 'stale', card });
  if (intent.type === 'card')
    return ok(
      isStrict || intent.isDragged
        ? { from, to: intent.to, count: cardsFrom(position, intent.card).length }
        : cardAction(rules, position, intent.card, intent.to),
    );
  const best = bestAction(rules, position, from, card);
  if (!isStrict || !best.ok) return best;
  const isHarmless = best.value.to === 'F' && isSafeHome(rules, position, leadCard(position, best.value));
  return isHarmless ? best : fail({ code: 'no-guess' });
}
