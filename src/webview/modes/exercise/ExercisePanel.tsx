import type { VNode } from 'preact';
import type { Snapshot } from '../../../protocol';
import type { EXERCISE_ACTS, ExerciseAnswer, ExerciseView } from '../../../protocol/exercise';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Icon, type IconName } from '../../chrome/Icon';
import { post } from '../../host';
import { send } from './send';
import { Suited } from '../../text';
import { LessonMarks, MoveCount, PuzzleField } from './Progress';

const KIND_ICONS: Readonly<Record<ExerciseView['kind'], IconName>> = {
  lesson: 'lesson',
  puzzle: 'puzzle',
  mistake: 'review',
};
const TONE_ICONS: Readonly<Record<ExerciseAnswer['tone'], IconName>> = { good: 'success', bad: 'error', plain: 'hint' };

interface Props {
  readonly exercise: ExerciseView;
  readonly snapshot: Snapshot;
}

export function ExercisePanel({ exercise, snapshot }: Props): VNode {
  const { kind, title, place, goal, introduction, moves, lessons, answer, phase } = exercise;
  return (
    <section class="exercise" aria-labelledby="exercise-title" data-testid="exercise" data-phase={phase}>
      <div class="exercise-head">
        <Icon name={KIND_ICONS[kind]} />
        <h2 id="exercise-title">{title}</h2>
        <span class="quiet">{!lessons && place}</span>
        <Button
          class="button plain tool"
          title={t('Back to my game')}
          aria-label={t('Back to my game')}
          act={() => post({ type: 'back' })}
        >
          <Icon name="close" />
        </Button>
      </div>
      <div class="exercise-text" tabIndex={0} role="group" aria-labelledby="exercise-title">
        {goal && (
          <p class="exercise-goal">
            <span data-testid="goal">
              <Suited text={goal} />
            </span>
            {moves && phase !== 'solved' && <MoveCount {...moves} />}
          </p>
        )}
        {/* An answer takes its room, so that a narrow panel shows the whole of it. */}
        {introduction && !answer?.headline && (
          <p class="exercise-introduction">
            <Suited text={introduction} />
          </p>
        )}
        <div data-testid="answer">{answer && <Answer answer={answer} />}</div>
        {kind === 'puzzle' && <PuzzleField />}
      </div>
      <Controls exercise={exercise} snapshot={snapshot} />
      {lessons && <LessonMarks lessons={lessons} />}
    </section>
  );
}

function Answer({ answer: { tone, headline, text } }: { answer: ExerciseAnswer }): VNode {
  return (
    <div class="exercise-answer" data-tone={tone}>
      <Icon name={TONE_ICONS[tone]} />
      {headline && (
        <strong>
          <Suited text={headline} />
        </strong>
      )}
      {text && (
        <p>
          <Suited text={text} />
        </p>
      )}
    </div>
  );
}

/** The same four buttons stay in place throughout. None is ever disabled, which would drop the focus. */
function Controls({ exercise: { id, phase, isLast }, snapshot }: Props): VNode {
  const next = isLast ? t('Finish') : phase === 'solved' ? t('Next') : t('Skip');
  return (
    <div class="exercise-controls">
      <Control of={id} act="undo" label={t('Undo')} isIdle={!snapshot.canUndo} />
      <Control of={id} act="hint" label={t('Hint')} isIdle={phase !== 'open'} />
      <Control of={id} act="restart" label={t('Try again')} isIdle={!snapshot.canUndo} isPrimary={phase === 'failed'} />
      <Control of={id} act="next" label={next} isIdle={phase === 'preparing'} isPrimary={phase === 'solved'} />
    </div>
  );
}

interface ControlProps {
  readonly of: string;
  readonly act: (typeof EXERCISE_ACTS)[number];
  readonly label: string;
  readonly isIdle: boolean;
  readonly isPrimary?: boolean;
}

function Control({ of, act, label, isIdle, isPrimary }: ControlProps): VNode {
  return (
    <Button
      class={isPrimary ? 'button primary' : 'button'}
      aria-disabled={isIdle}
      repeats={act === 'undo' || act === 'hint'}
      act={() => send({ type: 'exercise', act, of })}
    >
      {label}
    </Button>
  );
}
