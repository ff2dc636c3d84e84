// What the board and the panel draw of a review.
import memoizeOne from 'memoize-one';
import { expand, leadCard } from '../../../../engine/action';
import { cardLabel } from '../../../../engine/card';
import { type NodeId, moveCount, positionOf, turnAt } from '../../../../engine/game';
import { pileOf } from '../../../../engine/position';
import { aimMarks } from '../../../../engine/reasons/aim';
import { lossMarks } from '../../../../engine/reasons/loss';
import type { Pointer } from '../../../../protocol/moves';
import type { ReviewMove, ReviewView } from '../../../../protocol/review';
import { describeAimedMove } from '../../../../words/reasons';
import { type Appraisal, adviceOf, costOf, mistakesOf, weightOf } from '../../../analysis/review';
import { describeMove, pointerTo } from '../../../model/narration';
import type { Board } from '../mode';
import { explanationOf, outcomeOf, summaryOf } from './explanation';
import { reviewJobs } from './jobs';
import { type Review, appraisalOf, betterOnShow, subjectOf } from './state';

/** A step along a line changes none of the moves. */
const movesView = memoizeOne((appraisal: Appraisal, solverNodes: readonly NodeId[]): ReviewMove[] => {
  const solvers = new Set(solverNodes);
  return appraisal.game.turns.map((_, index) => moveView(appraisal, index + 1, solvers.has(index + 1)));
});

export function reviewView(review: Review): ReviewView {
  const { dealt, played, progress, hasFailed, file } = review;
  const appraisal = appraisalOf(review);
  return {
    id: review.id,
    moves: movesView(appraisal, review.solverNodes),
    cursor: dealt.game.cursor,
    tip: dealt.game.tip,
    played,
    subject: subjectOf(review),
    explanation: explanationOf(review),
    outcome: outcomeOf(review),
    summary: summaryOf(review),
    mistakes: progress === undefined ? mistakesOf(appraisal, played) : [],
    progress,
    isBusy: reviewJobs(review).length > 0,
    hasFailed,
    file: file?.name,
  };
}

export function reviewBoard(review: Review): Board {
  return { dealt: review.dealt, pointers: pointersOf(review), ...reasonOf(review) };
}

/** Before a better move or the solver's own, its aim. In a lost position, the cards that are stuck. */
function reasonOf(review: Review): Pick<Board, 'reason' | 'marks' | 'plan'> {
  const { game } = review.dealt;
  const position = positionOf(game);
  const loss = review.losses.get(game.cursor) ?? review.fatals.get(game.cursor)?.loss;
  if (loss) return { marks: { tone: 'lost', ...lossMarks(loss) } };
  const subject = subjectOf(review);
  if (subject === game.cursor) return {};
  const isSolvers = review.solverNodes.includes(subject);
  const aim = (betterOnShow(review) ?? (isSolvers ? adviceOf(appraisalOf(review), subject) : undefined))?.aim;
  if (!aim) return {};
  const marks = { tone: 'aim', ...aimMarks(position, aim, true) } as const;
  return { reason: describeAimedMove(position, aim), marks, plan: aim.plan };
}

/** The move on show, and the better one for as long as it can still be made and help. */
function pointersOf(review: Review): Pointer[] {
  const { game } = review.dealt;
  const subject = subjectOf(review);
  const turn = turnAt(game, subject);
  if (!turn) return [];
  const isFatal = costOf(appraisalOf(review), subject)?.kind === 'fatal';
  const own = pointerTo(
    game,
    subject,
    isFatal ? 'fatal' : review.solverNodes.includes(subject) ? 'advised' : 'played',
  )!;
  const position = positionOf(game);
  const made = isFatal ? [{ kind: own.kind, card: own.card, from: pileOf(position, own.card) }] : [];
  const pointers = subject === game.cursor ? made : [own];
  const action = betterOnShow(review)?.action;
  if (!action || (isFatal && subject === game.cursor)) return pointers;
  const card = leadCard(positionOf(game, turn.parent), action);
  const isOpen = leadCard(position, action) === card && expand(game.rules, position, action).ok;
  return isOpen ? [...pointers, { kind: 'advised', card, from: action.from, to: action.to }] : pointers;
}

function moveView(appraisal: Appraisal, node: NodeId, isSolvers: boolean): ReviewMove {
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

function lossAt({ worths }: Appraisal, node: NodeId): ReviewMove['loss'] {
  const start = worths[0]!;
  const { best, least, isJudged } = worths[node]!;
  if (least === Infinity) return 'lost';
  return start.isJudged && isJudged && best < Infinity ? best - start.best : undefined;
}
