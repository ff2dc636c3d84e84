import { findMistakes } from '../../../analysis/review';
import { judgeGoal, judgeMending } from '../../../analysis/exercises';
import type { Job } from '../../../analysis/job';
import type { Context } from '../mode';
import { nextPuzzleNumber } from './course';
import type { ExerciseEvent, Exercising } from './state';

/** A lesson lets a wrong move be seen before it takes it back. */
const SLIP_MILLISECONDS = 500;
const FAILED: ExerciseEvent = { type: 'solverFailed' };

export function exerciseJobs(state: Exercising, context: Context): Job<ExerciseEvent>[] {
  const { subject, id, ready } = state;
  if (subject.kind === 'making') return [puzzleJob(subject.number)];
  if (subject.kind === 'reviewing') {
    const run: Job<ExerciseEvent>['run'] = async ({ ask }, send) =>
      send({ type: 'mistakesFound', mistakes: await findMistakes(ask, subject.source.game, subject.par) });
    return [{ key: `mistakes ${id}`, run, failed: FAILED }];
  }
  const next = subject.kind === 'puzzle' ? nextPuzzleNumber(id, context) : undefined;
  return [...judgeJob(state), ...(next === undefined || next === ready?.number ? [] : [puzzleJob(next)])];
}

function puzzleJob(number: number): Job<ExerciseEvent> {
  return {
    key: `puzzle ${number}`,
    run: async ({ perform }, send) => send({ type: 'puzzleMade', puzzle: await perform('puzzle', number) }),
    failed: FAILED,
  };
}

function judgeJob({ subject, id, dealt: { game }, finding }: Exercising): Job<ExerciseEvent>[] {
  if (finding || subject.kind === 'making' || subject.kind === 'reviewing') return [];
  const run: Job<ExerciseEvent>['run'] = async (tools, send) => {
    const found = await (subject.kind === 'mistake'
      ? judgeMending(tools, subject.mistakes[subject.index]!, game)
      : judgeGoal(tools, subject.exercise, game));
    if (subject.kind === 'lesson' && found.kind === 'astray') await tools.sleep(SLIP_MILLISECONDS);
    send({ type: 'judged', finding: found });
  };
  return [{ key: `judge ${id} ${game.cursor}`, run, failed: FAILED }];
}
