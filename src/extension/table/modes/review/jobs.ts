// What the solver is asked: the review of the played line, one position at a time of the branches, and the reasons.
import { type NodeId, pathTo, positionOf, turnAt } from '../../../../engine/game';
import { encodePosition } from '../../../../engine/positionCode';
import { BUDGETS } from '../../../../engine/solver/budgets';
import type { Job } from '../../../analysis/job';
import { whyFatal } from '../../../analysis/reasons';
import { costOf, examine, isInDoubt, reconcile, reviewGame } from '../../../analysis/review';
import type { ReviewEvent } from './events';
import { type Review, appraisalOf, lineKey, subjectOf } from './state';

const FAILED: ReviewEvent = { type: 'solverFailed' };

export function reviewJobs(review: Review): Job<ReviewEvent>[] {
  if (review.hasFailed) return [];
  return [reasonJob(review), reviewJob(review), examineJob(review)].filter((job) => job !== undefined);
}

function reviewJob({ dealt: { game }, played, par, progress }: Review): Job<ReviewEvent> | undefined {
  if (progress === undefined) return undefined;
  return {
    key: `review ${game.rules.name} ${encodePosition(game.start)} ${lineKey(game, played)}`,
    failed: FAILED,
    async run({ ask }, send) {
      const report = (findings: Review['findings'], done?: number): void =>
        send({ type: 'reviewed', findings, progress: done });
      report(await reviewGame(ask, { ...game, cursor: played }, par, report));
    },
  };
}

function examineJob(review: Review): Job<ReviewEvent> | undefined {
  const node = dueNode(review);
  if (node === undefined) return undefined;
  const { game } = review.dealt;
  const before = appraisalOf(review);
  const parent = turnAt(game, node)?.parent ?? 0;
  return {
    // A move that was free falls due again if a shorter win is found before it.
    key: `examine ${nodeKey(review, node)} ${before.worths[parent]!.best}`,
    failed: FAILED,
    async run({ ask }, send) {
      const after = await examine(ask, before, node, BUDGETS.line);
      const isShorter = after.worths[parent]!.best < before.worths[parent]!.best;
      send({ type: 'examined', findings: (isShorter ? reconcile(after) : after).findings });
    },
  };
}

/** The move on show comes first, then its line, then the other branches. The review sees to the played line. */
function dueNode(review: Review): NodeId | undefined {
  const { game } = review.dealt;
  const appraisal = appraisalOf(review);
  const subject = subjectOf(review);
  const played = new Set(pathTo(game, review.played));
  const isUnjudged = (node: NodeId): boolean => !appraisal.worths[node]!.isJudged;
  const isDue = (node: NodeId): boolean => isUnjudged(node) || isInDoubt(appraisal, node, BUDGETS.line);
  const urgent = [turnAt(game, subject)?.parent ?? 0, subject];
  if (review.progress !== undefined) return played.has(subject) ? undefined : urgent.find(isDue);
  const others = [...pathTo(game, game.tip), ...appraisal.worths.keys()].filter((node) => !played.has(node));
  return urgent.find((node) => (played.has(node) ? isUnjudged(node) : isDue(node))) ?? others.find(isDue);
}

/** What the move on show took away if it lost the game, or else why the position on show is lost. */
function reasonJob(review: Review): Job<ReviewEvent> | undefined {
  const { game } = review.dealt;
  const appraisal = appraisalOf(review);
  const subject = subjectOf(review);
  if (costOf(appraisal, subject)?.kind === 'fatal') {
    if (review.fatals.has(subject)) return undefined;
    return {
      key: `fatal ${nodeKey(review, subject)}`,
      failed: FAILED,
      run: async (tools, send) =>
        send({ type: 'fatalExplained', node: subject, fatal: await whyFatal(tools, game, subject) }),
    };
  }
  const node = game.cursor;
  if (appraisal.worths[node]!.least < Infinity || review.losses.has(node)) return undefined;
  return {
    key: `loss ${nodeKey(review, node)}`,
    failed: FAILED,
    async run({ perform }, send) {
      const loss = await perform('loss', { rules: game.rules, position: positionOf(game) });
      send({ type: 'lossExplained', node, loss });
    },
  };
}

/** An edit of a followed text gives the nodes other meanings. */
function nodeKey({ file }: Review, node: NodeId): string {
  return `${node} ${file?.fingerprint ?? ''}`;
}
