// What can be pressed or typed in the panel.
import type { VNode } from 'preact';
import { LAST_PUZZLE } from '../../../engine/exercises/numbers';
import type { ExerciseAct, ExerciseIntent, ExerciseView, LessonMark, Offer } from '../../../protocol/exercise';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Icon, type IconName } from '../../chrome/Icon';
import { focusTable } from '../../focus';
import { post } from '../../host';

function send(event: ExerciseIntent): void {
  post({ type: 'inMode', kind: 'exercise', event });
}

/** The same four buttons stay in place throughout. None is ever disabled, which would drop the focus. */
export function Controls({ exercise, canUndo }: { exercise: ExerciseView; canUndo: boolean }): VNode {
  const { id, phase, next, hintCost } = exercise;
  const press = (act: ExerciseAct) => (): void => send({ type: 'exercise', act, of: id });
  if (phase === 'summary')
    return (
      <div class="exercise-controls">
        <Button class="button exercise-next" act={press('next')}>
          {next}
        </Button>
        <Button class="button primary" act={() => post({ type: 'back' })}>
          {t('Done')}
        </Button>
      </div>
    );
  const step = (act: ExerciseAct, icon: IconName, label: string, isIdle: boolean, cost?: number): VNode => (
    <Button
      class={act === 'restart' && phase === 'failed' ? 'button primary' : 'button'}
      title={cost ? t('A hint counts as a miss, and costs {points} rating points.', { points: cost }) : label}
      aria-label={label}
      aria-disabled={isIdle}
      repeats={act !== 'restart'}
      act={press(act)}
    >
      <Icon name={icon} />
      <span class="exercise-label">{label}</span>
      {cost ? <span class="exercise-label quiet" aria-hidden="true">{`−${cost}`}</span> : undefined}
    </Button>
  );
  return (
    <div class="exercise-controls">
      {step('undo', 'undo', t('Undo'), !canUndo)}
      {step('restart', 'restart', t('Try again'), !canUndo)}
      {step('hint', 'hint', t('Hint'), phase !== 'open', hintCost)}
      <Button
        class={phase === 'solved' ? 'button exercise-next primary' : 'button exercise-next'}
        aria-disabled={phase === 'preparing'}
        act={press('next')}
      >
        {next}
      </Button>
    </div>
  );
}

export function Offers({ exercise: { id, offers } }: { exercise: ExerciseView }): VNode {
  const all: Record<Offer, [label: string, act: () => void]> = {
    solution: [t('Show the solution'), () => send({ type: 'exercise', act: 'solution', of: id })],
    review: [t('Review'), () => post({ type: 'command', command: 'reviewGame' })],
    playOn: [t('Play the game out'), () => send({ type: 'exercise', act: 'playOn', of: id })],
    copy: [t('Copy for a friend'), () => post({ type: 'command', command: 'copyResult' })],
    dailyDeal: [t('Play the daily deal'), () => post({ type: 'command', command: 'dailyDeal' })],
  };
  return (
    <div class="exercise-offers">
      {offers.map((offer) => (
        <Button key={offer} class={offer === 'dailyDeal' ? 'button daily-open' : 'link'} act={all[offer][1]}>
          {offer === 'dailyDeal' && <Icon name="calendar" />}
          {all[offer][0]}
        </Button>
      ))}
    </div>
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
  const label = t('Go to puzzle');
  return (
    <input
      class="field"
      type="number"
      min={1}
      max={LAST_PUZZLE}
      aria-label={label}
      placeholder={label}
      onKeyDown={go}
    />
  );
}
