// What the solver's findings say about each move of a tree: how many moves it cost against the best known win.
import { DECK } from '../../../engine/card';
import { type Game, type NodeId, moveCount, movesOf, pathTo, positionOf, turnAt } from '../../../engine/game';
import type { Move } from '../../../engine/move';
import { countHome, isWon } from '../../../engine/position';
import type { Cost } from '../../../protocol/review';
import { type Findings, findingAt } from './findings';

const MOST_COSTLIEST = 3;

/** A node's worth, in moves from the deal to a win through it. Infinity is no win. */
interface Worth {
  /** The best known win. */
  readonly best: number;
  /** No win is shorter, so Infinity here is a proof that the game is lost. */
  readonly least: number;
  /** The solver has searched from here. Until then, `best` is only the length of a win that the tree holds. */
  readonly isJudged: boolean;
  /** The oldest child through which `best` is reached. */
  readonly via?: NodeId;
}

/** What the findings mean for every node of a tree. */
export interface Appraisal {
  readonly game: Game;
  readonly findings: Findings;
  readonly worths: readonly Worth[];
}

export function appraise(game: Game, findings: Findings): Appraisal {
  const worths = [0, ...game.turns.map((_, index) => index + 1)].map((node) => ownWorth(game, findings, node));
  // A child's id is higher than its parent's. So one backward pass hands each win up to the nodes before it, and one
  // forward pass hands each lower bound down.
  for (let node = game.turns.length; node > 0; node--) {
    const { parent } = turnAt(game, node)!;
    const { best } = worths[node]!;
    if (best < Infinity && best <= worths[parent]!.best) worths[parent] = { ...worths[parent]!, best, via: node };
  }
  game.turns.forEach(({ parent }, index) => {
    const before = worths[parent]!;
    const after = worths[index + 1]!;
    const least = Math.max(before.least, after.least);
    const isFree = before.isJudged && after.best < Infinity && after.best === before.best;
    worths[index + 1] = { ...after, least, isJudged: after.isJudged || isFree || least === Infinity };
  });
  return { game, findings, worths };
}

/** Nothing until both of its positions are judged, nor for a move that follows the fatal one. */
export function costOf({ game, worths }: Appraisal, node: NodeId): Cost | undefined {
  const turn = turnAt(game, node);
  const before = turn && worths[turn.parent];
  const after = worths[node];
  if (!before?.isJudged || !after?.isJudged || before.best === Infinity) return undefined;
  if (after.best === Infinity) return after.least === Infinity ? { kind: 'fatal' } : undefined;
  const least = Math.max(0, after.least - before.best);
  const most = after.best - before.least;
  return { kind: 'moves', moves: after.best - before.best, least, isProved: least === most };
}

/** For ranking: 0 for a move that is not known to cost anything. */
export function weightOf(cost: Cost | undefined): number {
  return cost?.kind === 'fatal' ? Number.MAX_SAFE_INTEGER : (cost?.moves ?? 0);
}

/** The moves on the way to `end` that cost anything, worst first. */
export function costlyMoves(appraisal: Appraisal, end: NodeId): NodeId[] {
  return pathTo(appraisal.game, end)
    .map((node) => ({ node, weight: weightOf(costOf(appraisal, node)) }))
    .filter(({ weight }) => weight > 0)
    .sort((first, second) => second.weight - first.weight)
    .map(({ node }) => node);
}

/** The three that cost most, in the order played. */
export function costliestMoves(appraisal: Appraisal, end: NodeId): NodeId[] {
  return costlyMoves(appraisal, end)
    .slice(0, MOST_COSTLIEST)
    .sort((first, second) => first - second);
}

/** The best known win from a node. */
export function bestLine({ game, findings, worths }: Appraisal, from: NodeId): readonly Move[] | undefined {
  const line: Move[] = [];
  let node = from;
  for (let via = worths[node]!.via; via !== undefined; via = worths[node]!.via) {
    line.push(...movesOf(turnAt(game, via)!));
    node = via;
  }
  if (isWon(positionOf(game, node))) return line;
  const answer = findingAt(findings, positionOf(game, node))?.answer;
  return answer?.verdict === 'winnable' ? [...line, ...answer.moves] : undefined;
}

function ownWorth(game: Game, findings: Findings, node: NodeId): Worth {
  const position = positionOf(game, node);
  const moves = moveCount(game, node);
  if (isWon(position)) return { best: moves, least: moves, isJudged: true };
  const answer = findingAt(findings, position)?.answer;
  const cardsLeft = DECK.length - countHome(position);
  if (!answer) return { best: Infinity, least: moves + cardsLeft, isJudged: false };
  if (answer.verdict === 'unwinnable') return { best: Infinity, least: Infinity, isJudged: true };
  const best = answer.verdict === 'winnable' ? moves + answer.moves.length : Infinity;
  return { best, least: moves + Math.max(cardsLeft, answer.lowerBound), isJudged: true };
}
