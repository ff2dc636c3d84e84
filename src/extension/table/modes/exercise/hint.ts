import { type Action, isSameAction } from '../../../../engine/action';
import { pathTo, turnAt } from '../../../../engine/game';
import type { Exercising } from './state';

export interface Hint {
  readonly action: Action;
  /** At first a hint shows only the card. */
  readonly isRevealed: boolean;
}

/** Each press of Hint shows more, and so does each slip in a lesson. */
export function hintOf(state: Exercising): Hint | undefined {
  const { finding, hints, slip } = state;
  const asked = hints + (slip?.count ?? 0);
  const first = finding?.kind === 'open' ? finding.way[0] : undefined;
  if (!first || asked === 0) return undefined;
  return { action: taughtAction(state) ?? { ...first, count: 1 }, isRevealed: asked > 1 };
}

/** A lesson's own next move, while the player is on its way. */
function taughtAction({ subject, dealt: { game } }: Exercising): Action | undefined {
  if (subject.kind !== 'lesson') return undefined;
  const { solution } = subject.exercise;
  const played = pathTo(game).flatMap((node) => turnAt(game, node)?.action ?? []);
  const isOnWay = played.every((action, index) => solution[index] && isSameAction(action, solution[index]));
  return isOnWay ? solution[played.length] : undefined;
}
