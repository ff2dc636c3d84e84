// What the board and the panel draw of a review. The long parts are cached, so that a step neither rebuilds nor
// compares them.
import memoizeOne from 'memoize-one';
import { expand, leadCard } from '../../../../engine/action';
import { cardLabel } from '../../../../engine/card';
import {
  type Game,
  type NodeId,
  type Turn,
  moveCount,
  movesPlayed,
  pathTo,
  positionOf,
  turnAt,
} from '../../../../engine/game';
import { pileOf, topCard } from '../../../../engine/position';
import { type Aim, aimMarks, aimOf } from '../../../../engine/reasons/aim';
import { lossMarks } from '../../../../engine/reasons/loss';
import type { Pointer } from '../../../../protocol/moves';
import type { Chart, Mark, ReviewMove, ReviewView } from '../../../../protocol/review';
import { describeAction, pileKind } from '../../../../words/cards';
import { describeAimedMove } from '../../../../words/reasons';
import { t } from '../../../../words/t';
import {
  type Appraisal,
  type Story,
  adviceOf,
  costOf,
  costliestMoves,
  smoothed,
  weightOf,
} from '../../../analysis/review';
import { pointerTo } from '../../../model/narration';
import type { Board } from '../mode';
import { explanationOf, followingOf, markOf, outcomeOf, summaryOf } from './explanation';
import { reviewJobs } from './jobs';
import { type Review, appraisalOf, betterOnShow, gameOf, isSolvers, subjectOf, turningPointAt } from './state';

/** More would not be seen in a chart of a few hundred pixels. */
const MOST_CHART_POINTS = 200;

type Judgements = Pick<ReviewView, 'marks' | 'highlights'> & Pick<Chart, 'points'>;

export function reviewView(review: Review): ReviewView {
  const { document, measure, story, assessments, costProgress, halt } = review;
  const { id, played, solverNodes } = document;
  const game = gameOf(review);
  const { points, marks, highlights } =
    measure === 'par' ? byCost(appraisalOf(review), played, costProgress) : byChances(story, assessments);
  const lostFrom = story.lostFrom && pathTo(game, story.lostFrom).length - 1;
  return {
    id,
    moves: movesIn(game),
    solverNodes,
    cursor: game.cursor,
    tip: game.tip,
    played,
    subject: subjectOf(review),
    measure,
    chart: { points, lostFrom },
    marks,
    highlights,
    explanation: explanationOf(review),
    outcome: outcomeOf(review),
    summary: summaryOf(review),
    canLearn: story.turningPoints.length > 0,
    isBusy: reviewJobs(review).length > 0,
    progress: measure === 'par' && !halt ? costProgress : undefined,
    halt,
    following: followingOf(review),
  };
}

export function reviewBoard(review: Review): Board {
  return { dealt: review.document.dealt, pointers: pointersOf(review), ...reasonOf(review) };
}

const byChances = memoizeOne((story: Story, assessments: Review['assessments']): Judgements => {
  const { samples, turningPoints, hardMove } = story;
  const marks: Record<NodeId, Mark> = {};
  if (hardMove) marks[hardMove.node] = { kind: 'rise', before: hardMove.before, after: hardMove.after };
  for (const point of turningPoints) marks[point.node] = markOf(point);
  // Keys that are whole numbers are listed in rising order.
  const highlights = Object.keys(marks).map(Number);
  for (const [node, tried] of assessments) if (tried.kind === 'turningPoint') marks[node] = markOf(tried.point);
  return { marks, highlights, points: smoothed(samples).map(({ turn, chances }) => ({ turn, value: chances })) };
});

const byCost = memoizeOne((appraisal: Appraisal, played: NodeId, progress: number | undefined): Judgements => {
  const { game, worths } = appraisal;
  const marks: Record<NodeId, Mark> = {};
  for (let node = 1; node <= game.turns.length; node++) {
    const cost = costOf(appraisal, node);
    if (weightOf(cost) > 0) marks[node] = cost!;
  }
  const highlights = progress === undefined ? costliestMoves(appraisal, played) : [];
  const line = pathTo(game, played);
  const unknownFrom = line.findIndex((node) => !worths[node]!.isJudged || worths[node]!.best === Infinity);
  const known = unknownFrom < 0 ? line : line.slice(0, unknownFrom);
  const stride = Math.ceil(line.length / MOST_CHART_POINTS);
  const points = known
    .map((node, turn) => ({ turn, value: worths[node]!.best - worths[0]!.best }))
    .filter(({ turn }) => turn % stride === 0 || turn === known.length - 1);
  return { marks, highlights, points };
});

const moveViews = new WeakMap<Turn, ReviewMove>();

const movesIn = memoizeOne(
  (game: Game): ReviewMove[] => game.turns.map((turn) => moveViews.get(turn) ?? newMoveView(game, turn)),
  ([one], [other]) => one.turns === other.turns,
);

function newMoveView(game: Game, turn: Turn): ReviewMove {
  const { parent, action, note } = turn;
  const before = positionOf(game, parent);
  const kind = pileKind(action.to);
  const onto = kind === 'column' ? topCard(before, action.to) : undefined;
  const card = cardLabel(leadCard(before, action));
  const label =
    onto === undefined
      ? t('{card} → {kind, select, cell {cell} column {column} other {home}}', { card, kind })
      : `${card} → ${cardLabel(onto)}`;
  const move = { parent, number: moveCount(game, parent) + 1, label, spoken: describeAction(before, action), note };
  moveViews.set(turn, move);
  return move;
}

/** Before a move that is worth learning, its aim. In a lost position, the cards that are stuck. */
function reasonOf(review: Review): Pick<Board, 'reason' | 'marks' | 'plan'> {
  const game = gameOf(review);
  const loss = review.losses.get(game.cursor);
  if (loss) return { marks: { tone: 'lost', ...lossMarks(loss) } };
  const aim = subjectOf(review) === game.cursor ? undefined : aimOnShow(review);
  if (!aim) return {};
  const position = positionOf(game);
  const marks = { tone: 'aim', ...aimMarks(position, aim, true) } as const;
  // The table has room for two short lines. At a turning point the panel says why the move is good.
  const said = turningPointAt(review, subjectOf(review)) ? { ...aim, point: undefined } : aim;
  return { reason: describeAimedMove(position, said), marks, plan: aim.plan };
}

function aimOnShow(review: Review): Aim | undefined {
  const game = gameOf(review);
  const subject = subjectOf(review);
  if (isSolvers(review, subject)) return adviceOf(appraisalOf(review), subject)?.aim;
  if (review.measure === 'par' || review.story.hardMove?.node !== subject) return betterOnShow(review)?.aim;
  // The aim of the player's own hard move is what their next moves reached. Those need not win.
  const line = movesPlayed(game, review.document.played).slice(moveCount(game));
  return aimOf(game.rules, positionOf(game), line, turnAt(game, subject)!.action);
}

/** The move on show, and the better one for as long as it can still be made and help. */
function pointersOf(review: Review): Pointer[] {
  const game = gameOf(review);
  const subject = subjectOf(review);
  const turn = turnAt(game, subject);
  if (!turn) return [];
  const isFatal = turningPointAt(review, subject)?.isFatal;
  const own = pointerTo(game, subject, isFatal ? 'fatal' : isSolvers(review, subject) ? 'advised' : 'played')!;
  const position = positionOf(game);
  const made = isFatal ? [{ kind: own.kind, card: own.card, from: pileOf(position, own.card) }] : [];
  const pointers = subject === game.cursor ? made : [own];
  const action = betterOnShow(review)?.action;
  if (!action || (isFatal && subject === game.cursor)) return pointers;
  const card = leadCard(positionOf(game, turn.parent), action);
  const isOpen = leadCard(position, action) === card && expand(game.rules, position, action).ok;
  return isOpen ? [...pointers, { kind: 'advised', card, from: action.from, to: action.to }] : pointers;
}
