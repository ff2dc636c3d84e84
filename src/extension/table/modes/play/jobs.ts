// The questions that the solver should be working on for the player's own game.
import { positionOf } from '../../../../engine/game';
import { encodePosition } from '../../../../engine/positionCode';
import { BUDGETS, parQuestion } from '../../../../engine/solver/budgets';
import { verdictIn } from '../../../analysis/book';
import { gradeDeal } from '../../../analysis/difficulty';
import { firstLost } from '../../../analysis/firstLost';
import { hintLine } from '../../../analysis/hintLine';
import type { Job } from '../../../analysis/job';
import { whyFatal } from '../../../analysis/reasons';
import type { DealtGame } from '../../../model/attempt';
import { isStrict } from '../../../model/counting';
import type { Par } from '../../../model/par';
import type { Context } from '../mode';
import { needsHintLine } from './hints';
import { isLossOnShow } from './loss';
import { type Play, type PlayEvent } from './state';

export type StoredPar = (dealt: DealtGame) => Promise<Par | undefined>;

/** Those for the game on show, the most pressing first. */
export function playJobs(play: Play, context: Context, storedPar: StoredPar): Job<PlayEvent>[] {
  const { book, parSearch, difficulty } = play.analysis;
  const { par: isParOn, statistics } = context.preferences;
  const willCount = statistics && play.attempt.touched;
  return [
    ...positionJobs(play, context),
    ...(willCount && !isParOn && !verdictIn(book, play.attempt.game.start) ? [winnableJob(play)] : []),
    ...(difficulty === undefined && (isParOn || willCount) ? [gradeJob(play)] : []),
    ...(parSearch === 'due' && isParOn ? [parJob(play, storedPar)] : []),
  ];
}

/** A proof starts from par. */
export function proofJobs(play: Play, storedPar: StoredPar): Job<PlayEvent>[] {
  if (play.proof?.status !== 'running') return [];
  return [play.analysis.parSearch === 'due' ? parJob(play, storedPar) : proofJob(play)];
}

export function parJob({ attempt }: Play, storedPar: StoredPar): Job<PlayEvent> {
  const { rules, start } = attempt.game;
  return {
    key: 'par',
    failed: { type: 'parFound', found: 'failed' },
    async run({ ask }, send) {
      const stored = await storedPar(attempt);
      if (stored) return send({ type: 'parFound', found: stored });
      const first = await ask({ rules, position: start, goal: 'short', budget: BUDGETS.firstPar });
      if (first.verdict === 'winnable') send({ type: 'parEstimated', moves: first.moves.length });
      // The first line is not passed on, so that par is the same however the deal was reached.
      send({ type: 'parFound', found: await ask(parQuestion(rules, start)) });
    },
  };
}

function positionJobs(play: Play, context: Context): Job<PlayEvent>[] {
  const { game } = play.attempt;
  const { book } = play.analysis;
  const { isBackAsked, isOutlookAsked, hasSolverFailed, loss } = play.coaching;
  const { rules } = game;
  const position = positionOf(game);
  const jobs: Job<PlayEvent>[] = [];
  const add = (name: string, run: Job<PlayEvent>['run']): unknown =>
    jobs.push({ key: `${name} ${encodePosition(position)}`, run, failed: { type: 'solverFailed' } });

  if (context.preferences.outlook && !isStrict(play.attempt) && !verdictIn(book, position) && !hasSolverFailed)
    add('outlook', async ({ ask }, send) => {
      const answer = await ask({ rules, position, goal: 'any', budget: BUDGETS.outlook });
      send({ type: 'outlookFound', position, answer });
    });
  if (isOutlookAsked)
    add('verdict', async ({ ask }, send) => {
      const answer = await ask({ rules, position, goal: 'any', budget: BUDGETS.verdict });
      send({ type: 'verdictFound', position, answer });
    });
  if (!loss && !hasSolverFailed && isLossOnShow(play))
    add('loss', async ({ perform }, send) =>
      send({ type: 'lossExplained', loss: await perform('loss', { rules, position }) }),
    );
  if (needsHintLine(play))
    add('hint', async ({ ask }, send) =>
      send({ type: 'hintLineFound', position, answer: await hintLine(ask, book, position) }),
    );
  if (isBackAsked)
    add('back', async (tools, send) => {
      const node = await firstLost(tools.ask, game, BUDGETS.verdict);
      if (typeof node === 'string') send({ type: 'fatalMoveFound', fatal: node });
      else if (node === 0) send({ type: 'fatalMoveFound', fatal: 'lostFromStart' });
      else send({ type: 'fatalMoveFound', fatal: { ...(await whyFatal(tools, game, node)), node } });
    });
  return jobs;
}

/** A deal that cannot be won must count for nothing, also where no search for its par finds that out. */
function winnableJob({ attempt }: Play): Job<PlayEvent> {
  const { rules, start: position } = attempt.game;
  return {
    key: 'winnable',
    async run({ ask }, send) {
      const answer = await ask({ rules, position, goal: 'any', budget: BUDGETS.outlook });
      send({ type: 'outlookFound', position, answer });
    },
  };
}

function gradeJob({ attempt }: Play): Job<PlayEvent> {
  const { rules, start } = attempt.game;
  return {
    key: 'grade',
    failed: { type: 'graded', difficulty: null },
    run: async (tools, send) => send({ type: 'graded', difficulty: (await gradeDeal(tools, rules, start)) ?? null }),
  };
}

function proofJob({ attempt, analysis }: Play): Job<PlayEvent> {
  const { rules, start: position } = attempt.game;
  const question = { rules, position, goal: 'shortest', budget: BUDGETS.proof, known: analysis.par?.line } as const;
  return {
    key: 'proof',
    failed: { type: 'proof', status: 'failed' },
    async run({ ask }, send) {
      const answer = await ask(question, (progress) => send({ type: 'proof', status: 'running', progress }));
      send({ type: 'proof', status: 'done', progress: { answer, spent: question.budget } });
    },
  };
}
