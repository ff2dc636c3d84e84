// The questions that the solver should be working on for the player's own game.
import { positionOf } from '../../engine/game';
import { encodePosition } from '../../engine/positionCode';
import { BUDGETS, parQuestion } from '../../engine/solver/budgets';
import { verdictIn } from '../analysis/book';
import { gradeDeal } from '../analysis/difficulty';
import { firstLost } from '../analysis/firstLost';
import { goodLine } from '../analysis/goodLine';
import type { Job } from '../analysis/job';
import type { KeptGames } from '../storage/records';
import type { Event } from './events';
import { dealKey } from './queries';
import type { Sitting, State } from './state';

type Pars = Pick<KeptGames, 'par'>;

/** Those for the position on the table, the most pressing first. */
export function positionJobs({ preferences }: State, { attempt, coaching }: Sitting): Job<Event>[] {
  const [{ game }, { book, hintsAsked, isBackAsked, parSearch, failedAt }] = [attempt, coaching];
  const [{ rules }, position] = [game, positionOf(game)];
  const jobs: Job<Event>[] = [];
  const add = (name: string, run: Job<Event>['run']): unknown =>
    jobs.push({
      key: `${name} ${rules.name} ${encodePosition(position)}`,
      run,
      failed: { type: 'solverFailed', position },
    });

  if (preferences.outlook && !verdictIn(book, position) && failedAt !== position)
    add('outlook', async ({ ask }, send) => {
      send({ type: 'outlook', position, answer: await ask({ rules, position, goal: 'any', budget: BUDGETS.outlook }) });
    });
  if (hintsAsked > 0 && parSearch !== 'due')
    add('hint', async ({ ask }, send) => {
      send({ type: 'hintLine', position, answer: await goodLine(ask, book, position, BUDGETS.line) });
    });
  if (isBackAsked)
    add('back', async ({ ask }, send) => send({ type: 'lostAt', node: await firstLost(ask, game, BUDGETS.verdict) }));
  return jobs;
}

/** A par that was kept is final, and may be shorter than the solver's. */
export function parJob({ attempt }: Sitting, kept: Pars): Job<Event> {
  const [deal, { rules, start }] = [dealKey(attempt), attempt.game];
  return {
    key: `par ${deal}`,
    failed: { type: 'par', deal, found: 'failed' },
    run: async ({ ask }, send) =>
      send({ type: 'par', deal, found: (await kept.par(attempt)) ?? (await ask(parQuestion(rules, start))) }),
  };
}

export function gradeJob({ attempt }: Sitting): Job<Event> {
  const { rules, start } = attempt.game;
  return {
    key: `grade ${dealKey(attempt)}`,
    failed: { type: 'graded', difficulty: null },
    run: async ({ ask }, send) =>
      send({ type: 'graded', difficulty: (await gradeDeal(ask, rules, start, BUDGETS.outlook)) ?? null }),
  };
}

export function proofJob({ attempt, coaching }: Sitting): Job<Event> {
  const { rules, start: position } = attempt.game;
  const question = { rules, position, goal: 'shortest', budget: BUDGETS.proof, known: coaching.par?.line } as const;
  return {
    key: `proof ${attempt.id}`,
    failed: { type: 'proof', status: 'failed' },
    async run({ ask }, send) {
      const answer = await ask(question, (progress) => send({ type: 'proof', status: 'running', progress }));
      send({ type: 'proof', status: 'done', progress: { answer, spent: question.budget } });
    },
  };
}
