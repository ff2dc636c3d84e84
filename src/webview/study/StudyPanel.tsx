import type { VNode } from 'preact';
import { isWon } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import type { StudyView } from '../../protocol/study';
import { costMark } from '../../words/costs';
import { rich, t } from '../../words/t';
import { Button } from '../chrome/Button';
import { run } from '../host';
import { Explanation } from './Explanation';
import { LossChart } from './LossChart';
import { MoveList } from './MoveList';
import { NoteField } from './NoteField';
import { Toolbar } from './Toolbar';
import { showMove } from './send';

/** The buttons come first, so that they stay under the pointer and in sight. Then comes the verdict. */
export function StudyPanel({ study, snapshot }: { study: StudyView; snapshot: Snapshot }): VNode {
  const { id, file, subject, progress, isBusy, hasFailed } = study;
  const move = study.moves[subject - 1];
  return (
    <section class="study" aria-label={t('Review')} aria-busy={isBusy} data-testid="review">
      <div class="study-top">
        <Toolbar isOnBranch={study.tip !== study.played} isWon={isWon(snapshot.position)} />
        <Explanation study={study} />
      </div>
      <div class="study-line">
        <header class="study-head">
          <h2>{study.outcome}</h2>
          <p class="quiet" data-testid="summary">
            {study.summary}
          </p>
          {progress !== undefined && !hasFailed && <progress aria-label={t('Review')} value={progress} />}
        </header>
        <Mistakes study={study} />
        <LossChart study={study} />
        <MoveList study={study} />
        {move && file === undefined && <NoteField key={`${id} ${subject}`} node={subject} move={move} />}
        {file !== undefined && <small class="study-aside">{t('Following {file}. Write notes there.', { file })}</small>}
      </div>
    </section>
  );
}

function Mistakes({ study: { mistakes, moves, subject } }: { study: StudyView }): VNode | null {
  if (mistakes.length === 0) return null;
  return (
    <div class="study-buttons study-mistakes">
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
