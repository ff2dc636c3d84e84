import type { VNode } from 'preact';
import { isWon } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import type { StudyView } from '../../protocol/study';
import { Button } from '../chrome/Button';
import { post, run } from '../host';
import { Explanation } from './Explanation';
import { LessonControls, LessonProgress } from './LessonControls';
import { LossChart } from './LossChart';
import { MoveList } from './MoveList';
import { NoteField } from './NoteField';
import { Steps } from './Steps';
import { costMark } from './lines';
import { send, showMove } from './send';

export function StudyPanel({ study, snapshot }: { study: StudyView; snapshot: Snapshot }): VNode {
  const { lesson, file, subject, progress, isBusy, hasFailed } = study;
  const move = study.moves[subject - 1];
  return (
    <section class="study" aria-label="Study" aria-busy={isBusy} data-testid="review">
      <div class="study-top">
        <header class="study-head">
          <h2>{lesson ? 'Learn from Mistakes' : study.outcome}</h2>
          <Button title="Leave the study (Esc)" act={() => post({ type: 'back' })}>
            Back to my game
          </Button>
        </header>
        {lesson ? <LessonProgress lesson={lesson} /> : <Summary study={study} />}
        {progress !== undefined && !hasFailed && <progress aria-label="Review" value={progress} />}
        <Explanation study={study} />
        {lesson ? <LessonControls lesson={lesson} /> : <Steps isOnBranch={study.tip !== study.played} />}
      </div>
      {!lesson && (
        <div class="study-line">
          <LossChart study={study} />
          <MoveList study={study} />
          {move && file === undefined && <NoteField key={`${snapshot.deal} ${subject}`} node={subject} move={move} />}
          {file !== undefined && <small class="study-aside">Following {file}. Write notes there.</small>}
          {file === undefined && study.moves.some(({ note }) => note) && (
            <small class="study-aside">Notes last only if you save the game to a file.</small>
          )}
          <div class="study-buttons">
            <Button
              title="Start a new, assisted game from this position"
              disabled={isWon(snapshot.position)}
              act={() => post({ type: 'playOn' })}
            >
              Play on from here
            </Button>
            <Button title="Save the game with its branches and notes" act={() => run('saveGame')}>
              Save…
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}

function Summary({ study: { summary, mistakes, moves, subject } }: { study: StudyView }): VNode {
  return (
    <>
      <p class="quiet" data-testid="summary">
        {summary}
      </p>
      <div class="study-buttons study-mistakes">
        {mistakes.map((node) => {
          const { number, cost } = moves[node - 1]!;
          return (
            <Button
              key={node}
              class={`button ${cost!.kind} ${node === subject ? 'current' : ''}`}
              act={() => showMove(node)}
            >
              Move {number}: <b>{costMark(cost!)}</b>
            </Button>
          );
        })}
        {mistakes.length > 0 && (
          <Button class="link" title="Find better moves in these positions" act={() => send('startLesson')}>
            Learn from mistakes
          </Button>
        )}
      </div>
    </>
  );
}
