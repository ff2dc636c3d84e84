// What the board and the panel draw of a study.
import memoizeOne from 'memoize-one';
import { expand, leadCard } from '../../../engine/action';
import { cardLabel } from '../../../engine/card';
import { type NodeId, moveCount, positionOf, turnAt } from '../../../engine/game';
import { pileOf } from '../../../engine/position';
import { aimMarks } from '../../../engine/reasons/aim';
import { lossMarks } from '../../../engine/reasons/loss';
import type { Pointer } from '../../../protocol/moves';
import type { StudyMove, StudyView } from '../../../protocol/study';
import { describeAimedMove } from '../../../words/reasons';
import { type Appraisal, adviceOf, costOf, mistakesOf, weightOf } from '../../analysis/review';
import { describeMove, pointerTo } from '../../model/narration';
import { formatBookmark } from '../../storage/studies';
import type { Board } from '../common/mode';
import { explanationOf, outcomeOf, summaryOf } from './explanation';
import { studyJobs } from './jobs';
import { type Study, appraisalOf, betterOnShow, documentOf, subjectOf } from './state';

/** A step along a line changes none of the moves. */
const movesView = memoizeOne((appraisal: Appraisal, solverNodes: readonly NodeId[]): StudyMove[] => {
  const solvers = new Set(solverNodes);
  return appraisal.game.turns.map((_, index) => moveView(appraisal, index + 1, solvers.has(index + 1)));
});

export function studyView(study: Study): StudyView {
  const { dealt, played, progress, hasFailed, about, file } = study;
  const appraisal = appraisalOf(study);
  return {
    id: study.id,
    moves: movesView(appraisal, study.solverNodes),
    cursor: dealt.game.cursor,
    tip: dealt.game.tip,
    played,
    subject: subjectOf(study),
    explanation: explanationOf(study),
    outcome: outcomeOf(study),
    summary: summaryOf(study),
    mistakes: progress === undefined ? mistakesOf(appraisal, played) : [],
    progress,
    isBusy: studyJobs(study).length > 0,
    hasFailed,
    file: file?.name,
    bookmark: formatBookmark({ document: documentOf(study), about, file }),
  };
}

export function studyBoard(study: Study): Board {
  return { dealt: study.dealt, mode: { kind: 'study' }, pointers: pointersOf(study), ...reasonOf(study) };
}

/** Before a better move or the solver's own, its aim. In a lost position, the cards that are stuck. */
function reasonOf(study: Study): Pick<Board, 'reason' | 'marks' | 'plan'> {
  const { game } = study.dealt;
  const position = positionOf(game);
  const loss = study.losses.get(game.cursor) ?? study.fatals.get(game.cursor)?.loss;
  if (loss) return { marks: { tone: 'lost', ...lossMarks(loss) } };
  const subject = subjectOf(study);
  if (subject === game.cursor) return {};
  const isSolvers = study.solverNodes.includes(subject);
  const aim = (betterOnShow(study) ?? (isSolvers ? adviceOf(appraisalOf(study), subject) : undefined))?.aim;
  if (!aim) return {};
  const marks = { tone: 'aim', ...aimMarks(position, aim, true) } as const;
  return { reason: describeAimedMove(position, aim), marks, plan: aim.plan };
}

/** The move on show, and the better one for as long as it can still be made and help. */
function pointersOf(study: Study): Pointer[] {
  const { game } = study.dealt;
  const subject = subjectOf(study);
  const turn = turnAt(game, subject);
  if (!turn) return [];
  const isFatal = costOf(appraisalOf(study), subject)?.kind === 'fatal';
  const own = pointerTo(game, subject, isFatal ? 'fatal' : study.solverNodes.includes(subject) ? 'advised' : 'played')!;
  const position = positionOf(game);
  const made = isFatal ? [{ kind: own.kind, card: own.card, from: pileOf(position, own.card) }] : [];
  const pointers = subject === game.cursor ? made : [own];
  const action = betterOnShow(study)?.action;
  if (!action || (isFatal && subject === game.cursor)) return pointers;
  const card = leadCard(positionOf(game, turn.parent), action);
  const isOpen = leadCard(position, action) === card && expand(game.rules, position, action).ok;
  return isOpen ? [...pointers, { kind: 'advised', card, from: action.from, to: action.to }] : pointers;
}

function moveView(appraisal: Appraisal, node: NodeId, isSolvers: boolean): StudyMove {
  const { game } = appraisal;
  const { parent, action, note } = turnAt(game, node)!;
  const cost = costOf(appraisal, node);
  return {
    parent,
    number: moveCount(game, parent) + 1,
    card: cardLabel(leadCard(positionOf(game, parent), action)),
    to: action.to,
    spoken: describeMove(game, node),
    cost: weightOf(cost) > 0 ? cost : undefined,
    loss: lossAt(appraisal, node),
    isSolvers: isSolvers || undefined,
    note,
  };
}

function lossAt({ worths }: Appraisal, node: NodeId): StudyMove['loss'] {
  const start = worths[0]!;
  const { best, least, isJudged } = worths[node]!;
  if (least === Infinity) return 'lost';
  return start.isJudged && isJudged && best < Infinity ? best - start.best : undefined;
}
