// What the solver is asked: the story of the played line, a close look at the move on show, and on request the costs.
import { type NodeId, positionOf, turnAt } from '../../../../engine/game';
import { BUDGETS } from '../../../../engine/solver/budgets';
import type { Job } from '../../../analysis/job';
import { assessMove, examine, findCosts, isInDoubt, reconcile, tellStory } from '../../../analysis/review';
import {
  type Review,
  type ReviewEvent,
  appraisalOf,
  gameOf,
  isLost,
  isPlayed,
  isSolvers,
  subjectOf,
  turningPointAt,
} from './state';

type ReviewJob = Omit<Job<ReviewEvent>, 'failed'> | undefined;

export function reviewJobs(review: Review): Job<ReviewEvent>[] {
  if (review.halt) return [];
  return [lossJob(review), assessJob(review), storyJob(review), examineJob(review), costsJob(review)]
    .filter((job) => job !== undefined)
    .map(({ key, run }) => ({
      // An edit of a followed text changes what its nodes mean, so it starts every job again.
      key: `${key} ${review.file?.fingerprint ?? ''}`,
      run,
      failed: { type: 'solverFailed' },
    }));
}

function storyJob(review: Review): ReviewJob {
  if (review.isStoryComplete) return undefined;
  const game = { ...gameOf(review), tip: review.document.played };
  return {
    key: 'story',
    async run(tools, send) {
      const story = await tellStory(tools, game, review.takenBack, (part) =>
        send({ type: 'told', story: part, isComplete: false }),
      );
      send({ type: 'told', story, isComplete: true });
    },
  };
}

/** The story covers the played line, and the solver's own moves need no judging. */
function assessJob(review: Review): ReviewJob {
  const node = subjectOf(review);
  const isKnown = review.assessments.has(node) || turningPointAt(review, node) || isLost(review, node);
  if (isKnown || isPlayed(review, node) || isSolvers(review, node)) return undefined;
  return {
    key: `assess ${node}`,
    run: async (tools, send) =>
      send({ type: 'assessed', node, assessment: await assessMove(tools, gameOf(review), node) }),
  };
}

/** The lost position that the panel explains: the one on the board, or else the one after a fatal move on show. */
export function lostNodeOnShow(review: Review): NodeId | undefined {
  return [gameOf(review).cursor, subjectOf(review)].find((node) => isLost(review, node));
}

function lossJob(review: Review): ReviewJob {
  const node = lostNodeOnShow(review);
  if (node === undefined || review.losses.has(node)) return undefined;
  const game = gameOf(review);
  return {
    key: `loss ${node}`,
    async run({ perform }, send) {
      const loss = await perform('loss', { rules: game.rules, position: positionOf(game, node) });
      send({ type: 'lossExplained', node, loss });
    },
  };
}

function costsJob(review: Review): ReviewJob {
  const { document, par, measure, costProgress } = review;
  if (measure !== 'par' || costProgress === undefined) return undefined;
  return {
    key: 'costs',
    async run({ ask }, send) {
      const report = (findings: Review['findings'], progress?: number): void =>
        send({ type: 'costsFound', findings, progress });
      report(await findCosts(ask, { ...gameOf(review), cursor: document.played }, par, report));
    },
  };
}

function examineJob(review: Review): ReviewJob {
  const node = nodeToExamine(review);
  if (node === undefined) return undefined;
  const before = appraisalOf(review);
  const parent = turnAt(gameOf(review), node)?.parent ?? 0;
  return {
    // A move that was free has to be searched again if a shorter win is found before it.
    key: `examine ${node} ${before.worths[parent]!.best}`,
    async run({ ask }, send) {
      const after = await examine(ask, before, node, BUDGETS.line);
      const isShorter = after.worths[parent]!.best < before.worths[parent]!.best;
      send({ type: 'examined', findings: (isShorter ? reconcile(after, parent) : after).findings });
    },
  };
}

/** Where the solver's line is to start, or against par a position of the move on show that `costsJob` leaves out. */
function nodeToExamine(review: Review): NodeId | undefined {
  if (review.awaits === 'solverLine') return gameOf(review).cursor;
  const subject = subjectOf(review);
  if (review.measure !== 'par' || isLost(review, subject)) return undefined;
  if (isPlayed(review, subject) && review.costProgress !== undefined) return undefined;
  const appraisal = appraisalOf(review);
  return [turnAt(gameOf(review), subject)?.parent ?? 0, subject].find(
    (node) =>
      !appraisal.worths[node]!.isJudged || (!isPlayed(review, node) && isInDoubt(appraisal, node, BUDGETS.line)),
  );
}
