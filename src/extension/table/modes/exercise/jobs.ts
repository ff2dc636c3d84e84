import { judgeGoal, judgeMending } from '../../../analysis/exercises';
import type { Job } from '../../../analysis/job';
import { findTurningPoints } from '../../../analysis/review';
import type { Context } from '../mode';
import { upcomingPuzzles } from './choosing';
import type { ExerciseEvent, Exercising } from './state';

type Run = Job<ExerciseEvent>['run'];

/** A lesson lets a wrong move be seen before it takes it back. */
const SLIP_MILLISECONDS = 500;
/** How long each position of a solution stays on show. */
const SOLUTION_STEP_MILLISECONDS = 1000;
const FAILED: ExerciseEvent = { type: 'solverFailed' };

export function exerciseJobs(state: Exercising, context: Context): Job<ExerciseEvent>[] {
  const { subject, id, ready, dealt } = state;
  if (subject.kind === 'making') return [puzzleJob(subject.number)];
  if (subject.kind === 'reviewing') {
    const run: Run = async (tools, send) =>
      send({ type: 'pointsFound', points: await findTurningPoints(tools, dealt.game) });
    return [{ key: `points ${id}`, run, failed: FAILED }];
  }
  const unmade = upcomingPuzzles(state, context).filter((number) => !ready.some((made) => made.number === number));
  // One at a time, so that the likeliest is ready soonest.
  return [...(state.solution ? solutionJob(state) : judgeJob(state)), ...unmade.slice(0, 1).map(puzzleJob)];
}

function puzzleJob(number: number): Job<ExerciseEvent> {
  const run: Run = async ({ perform }, send) => send({ type: 'puzzleMade', puzzle: await perform('puzzle', number) });
  return { key: `puzzle ${number}`, run, failed: FAILED };
}

function solutionJob({ id, dealt, solution }: Exercising): Job<ExerciseEvent>[] {
  const run: Run = async ({ sleep }, send) => {
    await sleep(SOLUTION_STEP_MILLISECONDS);
    send({ type: 'solutionStep' });
  };
  return solution === 'playing' ? [{ key: `solution ${id} ${dealt.game.cursor}`, run }] : [];
}

function judgeJob({ subject, id, dealt: { game }, finding }: Exercising): Job<ExerciseEvent>[] {
  if (finding || !('exercise' in subject || 'mistake' in subject)) return [];
  const run: Run = async (tools, send) => {
    const found = await (subject.kind === 'mistake'
      ? judgeMending(tools, subject.mistake, game)
      : judgeGoal(tools, subject.exercise, game));
    if (subject.kind === 'lesson' && found.kind === 'astray') await tools.sleep(SLIP_MILLISECONDS);
    send({ type: 'judged', finding: found });
  };
  return [{ key: `judge ${id} ${game.cursor}`, run, failed: FAILED }];
}
