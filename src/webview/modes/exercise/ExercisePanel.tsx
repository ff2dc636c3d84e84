import type { VNode } from 'preact';
import type { Snapshot } from '../../../protocol';
import type { CourseKind, ExerciseAnswer, ExerciseView } from '../../../protocol/exercise';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Icon, type IconName } from '../../chrome/Icon';
import { post } from '../../host';
import { Suited } from '../../text';
import { Controls, LessonMarks, Offers, PuzzleField } from './Controls';

const COURSE_ICONS: Readonly<Record<CourseKind, IconName>> = {
  lessons: 'lesson',
  puzzles: 'puzzle',
  mistakes: 'review',
  practice: 'target',
};

export function ExercisePanel({ exercise, snapshot }: { exercise: ExerciseView; snapshot: Snapshot }): VNode {
  const { course, title, place, goal, introduction, moves, lessons, steps, rating, answer, phase } = exercise;
  return (
    <section class="panel exercise" aria-labelledby="exercise-title" data-testid="exercise" data-phase={phase}>
      <div class="panel-head">
        <Icon name={COURSE_ICONS[course]} />
        <h2 id="exercise-title">{title}</h2>
        {steps ? <Steps steps={steps} label={place} /> : !lessons && <span class="quiet">{place}</span>}
        <Button
          class="button plain tool"
          title={t('Back to my game')}
          aria-label={t('Back to my game')}
          act={() => post({ type: 'back' })}
        >
          <Icon name="close" />
        </Button>
      </div>
      <div class="scrolls exercise-text" tabIndex={0} role="group" aria-labelledby="exercise-title">
        {goal && (
          <p class="exercise-goal">
            <span data-testid="goal">
              <Suited text={goal} />
            </span>
            {moves && phase === 'open' && <MovesLeft {...moves} />}
          </p>
        )}
        {/* An answer takes the introduction's place, so that a small panel shows the whole of it. */}
        {introduction && !answer?.headline && (
          <p data-testid="introduction">
            <Suited text={introduction} />
          </p>
        )}
        <div data-testid="answer">{answer && <Answer {...answer} />}</div>
        <Offers exercise={exercise} />
        <div class="exercise-foot">
          {lessons && <LessonMarks lessons={lessons} />}
          {rating && <Rating {...rating} />}
          {course === 'puzzles' && phase === 'open' && <PuzzleField />}
        </div>
      </div>
      <Controls exercise={exercise} canUndo={snapshot.canUndo} />
    </section>
  );
}

function Steps({ steps, label }: { steps: NonNullable<ExerciseView['steps']>; label?: string }): VNode {
  return (
    <span class="exercise-steps" role="img" aria-label={label} aria-hidden={!label} title={label} data-testid="steps">
      {steps.map((step, index) => (
        <i key={index} data-step={step} />
      ))}
    </span>
  );
}

function MovesLeft({ used, within }: NonNullable<ExerciseView['moves']>): VNode {
  return (
    <span class="quiet" data-testid="moves-left">
      {t('{left, plural, one {# move left} other {# moves left}}', { left: Math.max(0, within - used) })}
    </span>
  );
}

function Answer({ tone, headline, text }: ExerciseAnswer): VNode {
  return (
    <div class="callout exercise-answer" data-tone={tone}>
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

function Rating({ value, change }: NonNullable<ExerciseView['rating']>): VNode {
  return (
    <p class="quiet" data-testid="rating">
      {t('Your rating: {rating}', { rating: String(value) })}{' '}
      {change ? <b data-gain={change > 0}>{change > 0 ? `+${change}` : `−${-change}`}</b> : undefined}
    </p>
  );
}
