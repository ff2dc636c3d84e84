import { isOver, movesToGoal } from '../../../../engine/exercises/judge';
import type { ExerciseView } from '../../../../protocol/exercise';
import type { Exercising } from './state';

/** Whether the try takes no more moves. A puzzle is played out, so that a wrong move is not told at once. */
export function hasEnded({ subject, dealt: { game }, finding }: Exercising): boolean {
  switch (subject.kind) {
    case 'lesson':
      return finding?.kind === 'lost' || movesToGoal(subject.exercise, game) !== undefined;
    case 'puzzle':
      return isOver(subject.exercise, game);
    case 'mistake':
      return game.cursor !== 0;
    default:
      return true;
  }
}

export function phaseOf(state: Exercising): ExerciseView['phase'] {
  const { subject, finding } = state;
  if (subject.kind === 'making' || subject.kind === 'reviewing') return 'preparing';
  if (!finding || !hasEnded(state)) return 'open';
  return finding.kind === 'solved' ? 'solved' : 'failed';
}
