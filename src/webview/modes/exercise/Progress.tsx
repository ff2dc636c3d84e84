import type { VNode } from 'preact';
import { LAST_PUZZLE } from '../../../engine/exercises/numbers';
import type { ExerciseView, LessonMark } from '../../../protocol/exercise';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Icon } from '../../chrome/Icon';
import { focusTable } from '../../focus';
import { send } from './send';

export function MoveCount({ used, within }: NonNullable<ExerciseView['moves']>): VNode {
  return (
    <span class="exercise-count quiet" data-testid="moves-left">
      {t('{left, plural, one {# move left} other {# moves left}}', { left: Math.max(0, within - used) })}
    </span>
  );
}

export function LessonMarks({ lessons }: { lessons: readonly LessonMark[] }): VNode {
  return (
    <nav class="exercise-lessons" aria-label={t('Lessons')}>
      {lessons.map(({ id, title, isDone, isCurrent }, index) => (
        <Button
          key={id}
          class="exercise-lesson"
          title={title}
          aria-label={t('{isDone, select, true {Lesson {number}, done: {title}} other {Lesson {number}: {title}}}', {
            isDone,
            number: index + 1,
            title,
          })}
          aria-current={isCurrent}
          act={() => send({ type: 'exercise', act: 'lesson', id })}
        >
          {isDone ? <Icon name="check" /> : index + 1}
        </Button>
      ))}
    </nav>
  );
}

/** The browser refuses a number that is out of range, and says why. */
export function PuzzleField(): VNode {
  const go = (event: KeyboardEvent & { readonly currentTarget: HTMLInputElement }): void => {
    const field = event.currentTarget;
    if (event.key !== 'Enter' || field.value === '' || !field.reportValidity()) return;
    event.stopPropagation();
    send({ type: 'exercise', act: 'puzzle', number: field.valueAsNumber });
    field.value = '';
    focusTable();
  };
  return (
    <label class="exercise-number quiet">
      {t('Go to puzzle')}
      <input type="number" min={1} max={LAST_PUZZLE} onKeyDown={go} />
    </label>
  );
}
