// The table as it will look after a move, worked out without the host.
import { type Action, expand, leadCard } from '../../engine/action';
import { stepAll } from '../../engine/move';
import type { Snapshot } from '../../protocol';
import { intendedAction } from '../../protocol/intendedAction';
import type { MoveIntent } from '../../protocol/moves';

/** Undefined if the move will be refused. */
export function expectedAfter(shown: Snapshot, intent: MoveIntent): Snapshot | undefined {
  const action = intendedAction(shown, intent, shown.counting?.isStrict);
  return action.ok ? shownAfter(shown, action.value) : undefined;
}

/** Only what the table draws is brought up to date, and no card goes home by itself. */
export function shownAfter(shown: Snapshot, action: Action): Snapshot | undefined {
  const { rules, position } = shown;
  const moves = expand(rules, position, action);
  const after = moves.ok ? stepAll(rules, position, moves.value) : moves;
  if (!after.ok) return undefined;
  const lastMove = { kind: 'played', card: leadCard(position, action), from: action.from, to: action.to } as const;
  return { ...shown, position: after.value, lastMove, pointers: [], marks: undefined, plan: undefined };
}
