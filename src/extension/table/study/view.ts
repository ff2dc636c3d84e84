import { expand, leadCard } from '../../../engine/action';
import { cardLabel } from '../../../engine/card';
import { type Game, type NodeId, moveCount, positionOf, turnAt } from '../../../engine/game';
import type { Move } from '../../../engine/move';
import { pileOf } from '../../../engine/position';
import type { Pointer } from '../../../protocol/moves';
import type { StudyMove, StudyView } from '../../../protocol/study';
import { type Appraisal, bestLine, costOf, mistakesOf, weightOf } from '../../analysis/review';
import type { DealtGame } from '../../model/attempt';
import { describeMove, pointerTo } from '../../model/narration';
import { explanationOf, outcomeOf, summaryOf } from './explanation';
import { studyJobs } from './jobs';
import { betterOnShow } from './solverLine';
import { type Study, appraisalOf, subjectOf } from './study';

const viewedMoves = new WeakMap<Appraisal, readonly StudyMove[]>();

export function studyView(study: Study): StudyView {
  const { dealt, played, progress, hasFailed, lesson } = study;
  const [{ game }, appraisal] = [dealt, appraisalOf(study)];
  return {
    moves: movesView(study, appraisal),
    cursor: game.cursor,
    tip: game.tip,
    played,
    subject: subjectOf(study),
    explanation: explanationOf(study),
    outcome: outcomeOf(study),
    summary: summaryOf(study),
    mistakes: progress === undefined ? mistakesOf(appraisal, played) : [],
    progress,
    isBusy: studyJobs(study).length > 0,
    hasFailed,
    file: study.text?.name,
    lesson: lesson && { phase: lesson.phase, results: lesson.results, task: lesson.task, tasks: lesson.tasks.length },
  };
}

/** The move on show, and the better one for as long as the board still allows it. */
export function studyPointers(study: Study): Pointer[] {
  const [{ game }, subject, better] = [study.dealt, subjectOf(study), betterOnShow(study)];
  const turn = turnAt(game, subject);
  if (!turn) return [];
  const isFatal = costOf(appraisalOf(study), subject)?.kind === 'fatal';
  const own = pointerTo(game, subject, isFatal ? 'fatal' : study.solverNodes.has(subject) ? 'advised' : 'played')!;
  const position = positionOf(game);
  const made = isFatal ? [{ kind: own.kind, card: own.card, from: pileOf(position, own.card) }] : [];
  const pointers = subject === game.cursor ? made : [own];
  if (!better) return pointers;
  const { action } = better;
  const card = leadCard(positionOf(game, turn.parent), action);
  const isOpen = leadCard(position, action) === card && expand(game.rules, position, action).ok;
  return isOpen ? [...pointers, { kind: 'advised', card, from: action.from, to: action.to }] : pointers;
}

/** The played line is the main one, and all else its branches. */
export function studyToSave({ dealt, played }: Study): DealtGame {
  return { ...dealt, game: { ...dealt.game, cursor: played, tip: played } };
}

/** A win from the deal, once the review is complete. */
export function bestLineFound(study: Study): readonly Move[] | undefined {
  return study.progress === undefined ? bestLine(appraisalOf(study), 0) : undefined;
}

/** A step along a line changes none of these. The solver's nodes come with new turns, and so a new appraisal. */
function movesView(study: Study, appraisal: Appraisal): readonly StudyMove[] {
  const { turns } = appraisal.game;
  const moves = viewedMoves.get(appraisal) ?? turns.map((_, index) => moveView(study, appraisal, index + 1));
  viewedMoves.set(appraisal, moves);
  return moves;
}

function moveView({ dealt: { game }, solverNodes }: Study, appraisal: Appraisal, node: NodeId): StudyMove {
  const { parent, action, note } = turnAt(game, node)!;
  const cost = costOf(appraisal, node);
  return {
    parent,
    number: moveCount(game, parent) + 1,
    card: leadLabel(game, node),
    to: action.to,
    spoken: describeMove(game, node),
    cost: weightOf(cost) > 0 ? cost : undefined,
    loss: lossAt(appraisal, node),
    isSolvers: solverNodes.has(node) || undefined,
    note,
  };
}

function leadLabel(game: Game, node: NodeId): string {
  const { parent, action } = turnAt(game, node)!;
  return cardLabel(leadCard(positionOf(game, parent), action));
}

function lossAt({ worths }: Appraisal, node: NodeId): StudyMove['loss'] {
  const [start, { best, least, isJudged }] = [worths[0]!, worths[node]!];
  if (least === Infinity) return 'lost';
  return start.isJudged && isJudged && best < Infinity ? best - start.best : undefined;
}
