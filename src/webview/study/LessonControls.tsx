import type { VNode } from 'preact';
import type { LessonView } from '../../protocol/study';
import { Button } from '../chrome/Button';
import { send } from './send';

export function LessonProgress({ lesson: { results, task, tasks } }: { lesson: LessonView }): VNode {
  return (
    <p class="study-tasks quiet">
      {task < tasks && `Position ${task + 1} of ${tasks}`}
      {Array.from({ length: tasks }, (_, index) => (
        <span key={index} class={results[index] ?? ''} role="img" aria-label={results[index] ?? 'to come'} />
      ))}
    </p>
  );
}

/** The first button stays the same element from phase to phase, so it keeps the focus. */
export function LessonControls({ lesson: { phase, task, tasks } }: { lesson: LessonView }): VNode {
  const isOpen = phase === 'asking' || phase === 'judging';
  const [label, act] = isOpen
    ? (['Show the answer', 'giveAnswer'] as const)
    : phase === 'answered'
      ? ([task + 1 < tasks ? 'Next position' : 'Finish', 'nextTask'] as const)
      : (['Back to the study', 'endLesson'] as const);
  return (
    <div class="study-buttons">
      <Button class={isOpen ? 'button' : 'button primary'} act={() => send(act)}>
        {label}
      </Button>
      {isOpen && <Button act={() => send('nextTask')}>Skip</Button>}
      {act !== 'endLesson' && <Button act={() => send('endLesson')}>Stop learning</Button>}
    </div>
  );
}
