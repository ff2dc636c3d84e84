import { type NodeId, pathTo, positionOf, turnAt } from '../../../engine/game';
import { encodePosition } from '../../../engine/positionCode';
import { BUDGETS } from '../../../engine/solver/budgets';
import type { Job } from '../../analysis/job';
import { examine, isInDoubt, reconcile, reviewGame } from '../../analysis/review';
import { type Study, type StudyEvent, appraisalOf, lineKey, subjectOf } from './study';

const FAILED: StudyEvent = { type: 'solverFailed' };

/** The review of the played line, and one position at a time of the branches. */
export function studyJobs(study: Study): Job<StudyEvent>[] {
  if (study.hasFailed) return [];
  const node = dueNode(study);
  return [
    ...(study.progress === undefined ? [] : [reviewJob(study)]),
    ...(node === undefined ? [] : [examineJob(study, node)]),
  ];
}

/** Whether the move to a node has still to be judged, or has been found costly by too short a search. */
export function isDue(study: Study, node: NodeId): boolean {
  const appraisal = appraisalOf(study);
  return !appraisal.worths[node]!.isJudged || isInDoubt(appraisal, node, BUDGETS.line);
}

/** The move on show comes first, then its line, then the other branches. */
function dueNode(study: Study): NodeId | undefined {
  const [{ game }, { worths }, subject] = [study.dealt, appraisalOf(study), subjectOf(study)];
  const played = new Set(pathTo(game, study.played));
  const isReviewing = study.progress !== undefined;
  const urgent = [turnAt(game, subject)?.parent ?? 0, subject];
  if (isReviewing) return played.has(subject) ? undefined : urgent.find((node) => isDue(study, node));
  const others = [...pathTo(game, game.tip), ...worths.keys()].filter((node) => !played.has(node));
  return (
    urgent.find((node) =>
      played.has(node) && node !== study.lesson?.tried ? !worths[node]!.isJudged : isDue(study, node),
    ) ?? others.find((node) => isDue(study, node))
  );
}

function reviewJob({ dealt: { game }, played, par }: Study): Job<StudyEvent> {
  return {
    key: `review ${game.rules.name} ${encodePosition(game.start)} ${lineKey(game, played)}`,
    failed: FAILED,
    async run({ ask }, send) {
      const report = (findings: Study['findings'], progress?: number): void =>
        send({ type: 'reviewed', findings, progress });
      report(await reviewGame(ask, { ...game, cursor: played }, par, report));
    },
  };
}

function examineJob(study: Study, node: NodeId): Job<StudyEvent> {
  const [{ game }, before] = [study.dealt, appraisalOf(study)];
  const parent = turnAt(game, node)?.parent ?? 0;
  return {
    // A move that was free falls due again if a shorter win is found before it.
    key: `examine ${game.rules.name} ${encodePosition(positionOf(game, node))} ${node} ${before.worths[parent]!.best}`,
    failed: FAILED,
    async run({ ask }, send) {
      const after = await examine(ask, before, node, BUDGETS.line);
      const isShorter = after.worths[parent]!.best < before.worths[parent]!.best;
      send({ type: 'examined', findings: (isShorter ? reconcile(after) : after).findings });
    },
  };
}
