import type { VNode } from 'preact';
import type { StudyStep } from '../../protocol/study';
import { Button } from '../chrome/Button';
import { send } from './send';

const STEPS: readonly (readonly [step: StudyStep, label: string, key: string, icon: string])[] = [
  ['first', 'Start of the game', 'Home', 'M4 3v10M12 3L7 8l5 5'],
  ['previous', 'Previous move', '←', 'M10.5 3l-5 5 5 5'],
  ['next', 'Next move', '→', 'M5.5 3l5 5-5 5'],
  ['last', 'End of the line', 'End', 'M12 3v10M4 3l5 5-5 5'],
];

/** None is ever disabled, which would drop the focus at the end of a line. */
export function Steps({ isOnBranch }: { isOnBranch: boolean }): VNode {
  return (
    <div class="study-buttons">
      {STEPS.map(([step, label, key, icon]) => (
        <Button
          key={step}
          class="button study-step"
          aria-label={label}
          title={`${label} (${key})`}
          act={() => send(step)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} />
          </svg>
        </Button>
      ))}
      <Button title="Show the best known win from this position" act={() => send('solverLine')}>
        Solver from here
      </Button>
      {isOnBranch && (
        <Button title="Return to where this branch left the game" act={() => send('played')}>
          Played line
        </Button>
      )}
    </div>
  );
}
