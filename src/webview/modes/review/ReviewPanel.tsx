import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isWon } from '../../../engine/position';
import type { Snapshot } from '../../../protocol';
import type { ReviewView } from '../../../protocol/review';
import { describeMark, markSign } from '../../../words/review';
import { sentences, t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Icon } from '../../chrome/Icon';
import { post, run } from '../../host';
import { Suited } from '../../text';
import { Chart } from './Chart';
import { MoveList } from './MoveList';
import { NoteField } from './NoteField';
import { send, showMove } from './send';
import { Tool, Toolbar } from './Toolbar';

/** Its parts are the areas of one grid, which review.css arranges for the panel's shape. */
export function ReviewPanel({ review, snapshot }: { review: ReviewView; snapshot: Snapshot }): VNode {
  const { id, outcome, measure, following, subject, isBusy } = review;
  const [showsList, setShowsList] = useState(false);
  return (
    <section
      class="panel review"
      aria-label={t('Review')}
      aria-busy={isBusy}
      data-list={showsList}
      data-testid="review"
    >
      <header class="panel-head">
        <h2>{outcome}</h2>
        <Button
          class="button review-measure"
          aria-label={t('Against par')}
          aria-pressed={measure === 'par'}
          title={t('Show how many moves each move cost, against the best known win.')}
          act={() => send('switchMeasure')}
        >
          <span class="review-long">{t('Against par')}</span>
          <span class="review-short">{t('Par')}</span>
        </Button>
        <Tool icon="close" label={t('Back to my game')} act={() => post({ type: 'back' })} />
      </header>
      <Chart review={review} />
      <Highlights review={review} />
      <Explanation key={subject} review={review} />
      <MoveList review={review} />
      {!following && subject > 0 && <NoteField key={id} review={review} />}
      {following && !following.isFault && (
        <small class="review-note quiet" title={following.text}>
          {following.text}
        </small>
      )}
      <Toolbar
        isOnBranch={review.tip !== review.played}
        isWon={isWon(snapshot.position)}
        showsList={showsList}
        toggleList={() => setShowsList(!showsList)}
      />
    </section>
  );
}

function Highlights({ review }: { review: ReviewView }): VNode {
  const { highlights, marks, moves, subject, summary, canLearn } = review;
  return (
    <div class="review-highlights" data-many={highlights.length > 2} data-testid="summary">
      {highlights.length === 0 && <p class="quiet">{summary}</p>}
      {highlights.map((node) => {
        const mark = marks[node]!;
        const { number } = moves[node - 1]!;
        const name = t('Move {number}', { number });
        const title = sentences(name, describeMark(mark));
        return (
          <Button
            key={node}
            aria-label={title}
            title={title}
            aria-current={node === subject}
            act={() => showMove(node)}
          >
            <span class="review-long">{name}</span>
            <span class="review-short">{number}</span>
            <b data-mark={mark.kind}>{markSign(mark)}</b>
          </Button>
        );
      })}
      {canLearn && (
        <Button
          class="button primary review-learn"
          aria-label={t('Learn from mistakes')}
          title={t('Look for a better move at each turning point.')}
          act={() => run('learnFromMistakes')}
        >
          <Icon name="lesson" />
          <span class="review-label">{t('Learn from mistakes')}</span>
        </Button>
      )}
    </div>
  );
}

function Explanation({ review: { explanation, halt, following } }: { review: ReviewView }): VNode {
  const { tone, title, verdict, basis, reason, better, loss } = explanation;
  return (
    <div
      class="review-explanation scrolls"
      role="group"
      aria-label={title}
      tabIndex={0}
      data-tone={tone}
      data-testid="explanation"
    >
      {following?.isFault && (
        <p class="callout" data-tone="warn">
          {following.text}
        </p>
      )}
      <h3>
        <Suited text={title} />
      </h3>
      <p>
        <span class="review-verdict">{verdict}</span> {basis && <small class="review-basis">{basis}</small>}
      </p>
      <Paragraph text={reason} />
      <Paragraph text={better} class="review-better" />
      <Paragraph text={loss} class="quiet" />
      {halt && (
        <Button act={() => send('analyse')}>{halt === 'failed' ? t('Ask it again') : t('Analyse (assisted)')}</Button>
      )}
    </div>
  );
}

function Paragraph({ text, ...rest }: { text: string | undefined; class?: string }): VNode | null {
  return text === undefined ? null : (
    <p {...rest}>
      <Suited text={text} />
    </p>
  );
}
