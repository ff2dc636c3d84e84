// What the solver is asked: the review of the played line, one position at a time of the branches, and the reasons.
import { type NodeId, pathTo, positionOf, turnAt } from '../../../engine/game';
import { encodePosition } from '../../../engine/positionCode';
import { BUDGETS } from '../../../engine/solver/budgets';
import type { Job } from '../../analysis/job';
import { whyFatal } from '../../analysis/reasons';
import { costOf, examine, isInDoubt, reconcile, reviewGame } from '../../analysis/review';
import type { StudyEvent } from './events';
import { type Study, appraisalOf, lineKey, subjectOf } from './state';

const FAILED: StudyEvent = { type: 'solverFailed' };

export function studyJobs(study: Study): Job<StudyEvent>[] {
  if (study.hasFailed) return [];
  return [reasonJob(study), reviewJob(study), examineJob(study)].filter((job) => job !== undefined);
}

function reviewJob({ dealt: { game }, played, par, progress }: Study): Job<StudyEvent> | undefined {
  if (progress === undefined) return undefined;
  return {
    key: `review ${game.rules.name} ${encodePosition(game.start)} ${lineKey(game, played)}`,
    failed: FAILED,
    async run({ ask }, send) {
      const report = (findings: Study['findings'], done?: number): void =>
        send({ type: 'reviewed', findings, progress: done });
      report(await reviewGame(ask, { ...game, cursor: played }, par, report));
    },
  };
}

function examineJob(study: Study): Job<StudyEvent> | undefined {
  const node = dueNode(study);
  if (node === undefined) return undefined;
  const { game } = study.dealt;
  const before = appraisalOf(study);
  const parent = turnAt(game, node)?.parent ?? 0;
  return {
    // A move that was free falls due again if a shorter win is found before it.
    key: `examine ${nodeKey(study, node)} ${before.worths[parent]!.best}`,
    failed: FAILED,
    async run({ ask }, send) {
      const after = await examine(ask, before, node, BUDGETS.line);
      const isShorter = after.worths[parent]!.best < before.worths[parent]!.best;
      send({ type: 'examined', findings: (isShorter ? reconcile(after) : after).findings });
    },
  };
}

/** The move on show comes first, then its line, then the other branches. The review sees to the played line. */
function dueNode(study: Study): NodeId | undefined {
  const { game } = study.dealt;
  const appraisal = appraisalOf(study);
  const subject = subjectOf(study);
  const played = new Set(pathTo(game, study.played));
  const isUnjudged = (node: NodeId): boolean => !appraisal.worths[node]!.isJudged;
  const isDue = (node: NodeId): boolean => isUnjudged(node) || isInDoubt(appraisal, node, BUDGETS.line);
  const urgent = [turnAt(game, subject)?.parent ?? 0, subject];
  if (study.progress !== undefined) return played.has(subject) ? undefined : urgent.find(isDue);
  const others = [...pathTo(game, game.tip), ...appraisal.worths.keys()].filter((node) => !played.has(node));
  return urgent.find((node) => (played.has(node) ? isUnjudged(node) : isDue(node))) ?? others.find(isDue);
}

/** What the move on show took away if it lost the game, or else why the position on show is lost. */
function reasonJob(study: Study): Job<StudyEvent> | undefined {
  const { game } = study.dealt;
  const appraisal = appraisalOf(study);
  const subject = subjectOf(study);
  if (costOf(appraisal, subject)?.kind === 'fatal') {
    if (study.fatals.has(subject)) return undefined;
    return {
      key: `fatal ${nodeKey(study, subject)}`,
      failed: FAILED,
      run: async (tools, send) =>
        send({ type: 'fatalExplained', node: subject, fatal: await whyFatal(tools, game, subject) }),
    };
  }
  const node = game.cursor;
  if (appraisal.worths[node]!.least < Infinity || study.losses.has(node)) return undefined;
  return {
    key: `loss ${nodeKey(study, node)}`,
    failed: FAILED,
    async run({ perform }, send) {
      const loss = await perform('loss', { rules: game.rules, position: positionOf(game) });
      send({ type: 'lossExplained', node, loss });
    },
  };
}

/** An edit of a followed text gives the nodes other meanings. */
function nodeKey({ file }: Study, node: NodeId): string {
  return `${node} ${file?.fingerprint ?? ''}`;
}
