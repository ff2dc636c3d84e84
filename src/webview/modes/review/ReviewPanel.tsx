import type { VNode } from 'preact';
import { isWon } from '../../../engine/position';
import type { Snapshot } from '../../../protocol';
import type { ReviewView } from '../../../protocol/review';
import { costMark } from '../../../words/costs';
import { rich, t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { run } from '../../host';
import { Explanation } from './Explanation';
import { LossChart } from './LossChart';
import { MoveList } from './MoveList';
import { NoteField } from './NoteField';
import { Toolbar } from './Toolbar';
import { showMove } from './send';

/** The buttons come first, so that they stay under the pointer and in sight. Then comes the verdict. */
export function ReviewPanel({ review, snapshot }: { review: ReviewView; snapshot: Snapshot }): VNode {
  const { id, file, subject, progress, isBusy, hasFailed } = review;
  const move = review.moves[subject - 1];
  return (
    <section class="review" aria-label={t('Review')} aria-busy={isBusy} data-testid="review">
      <div class="review-top">
        <Toolbar isOnBranch={review.tip !== review.played} isWon={isWon(snapshot.position)} />
        <Explanation review={review} />
      </div>
      <div class="review-line">
        <header class="review-head">
          <h2>{review.outcome}</h2>
          <p class="quiet" data-testid="summary">
            {review.summary}
          </p>
          {progress !== undefined && !hasFailed && <progress aria-label={t('Review')} value={progress} />}
        </header>
        <Mistakes review={review} />
        <LossChart review={review} />
        <MoveList review={review} />
        {move && file === undefined && <NoteField key={`${id} ${subject}`} node={subject} move={move} />}
        {file !== undefined && (
          <small class="review-aside">{t('Following {file}. Write notes there.', { file })}</small>
        )}
      </div>
    </section>
  );
}

function Mistakes({ review: { mistakes, moves, subject } }: { review: ReviewView }): VNode | null {
  if (mistakes.length === 0) return null;
  return (
    <div class="review-buttons review-mistakes">
      {mistakes.map((node) => {
        const { number, cost } = moves[node - 1]!;
        return (
          <Button
            key={node}
            class={`button ${cost!.kind} ${node === subject ? 'current' : ''}`}
            act={() => showMove(node)}
          >
            <span>{rich('Move {number}: {mark}', { number, mark: <b>{costMark(cost!)}</b> })}</span>
          </Button>
        );
      })}
      <Button class="link" title={t('Find better moves in these positions')} act={() => run('learnFromMistakes')}>
        {t('Learn from mistakes')}
      </Button>
    </div>
  );
}
