import { type Game, type NodeId, moveCount, movesPlayed, pathTo, positionOf } from '../game';
import { isReached } from '../goal';
import { type Move, isStuck, step } from '../move';
import type { Position } from '../position';
import { encodePosition } from '../positionCode';
import type { Answer } from '../solver/answer';
import type { Steps } from '../steps';
import { cardsLeft } from './bound';
import type { Exercise } from './exercise';
import { type Quickest, findQuickest } from './search';

/** What a game's line, up to its cursor, has made of an exercise. */
export type Judgement =
  | { readonly kind: 'solved' }
  /** `way` is a shortest line from here to the goal. */
  | { readonly kind: 'open'; readonly way: readonly Move[] }
  /** `node` ends the turn that lost the game, or else the first after which the goal could not be met. */
  | { readonly kind: 'lost' | 'astray'; readonly node: NodeId };

/** The solver's verdict. */
export type Decide = (position: Position) => Steps<Answer>;

export function* judgeLine(exercise: Exercise, game: Game, decide: Decide): Steps<Judgement> {
  const { rules, start, goal, isGuided } = exercise;
  const isLost = provedLost(decide);
  const used = movesToGoal(exercise, game);
  for (const node of pathTo(game)) if (yield* isLost(positionOf(game, node))) return { kind: 'lost', node };
  if (used !== undefined && (isGuided || used <= exercise.within)) return { kind: 'solved' };

  const wayFrom = (node: NodeId, within: number): Steps<Quickest> =>
    findQuickest({ rules, goal, start, from: positionOf(game, node), within, isLost });
  const movesLeftAt = (node: NodeId): number => exercise.within - moveCount(game, node);

  // Most turns keep a way open, and the search from the cursor is the smallest, so it comes first.
  let way = isGuided ? undefined : (yield* wayFrom(game.cursor, movesLeftAt(game.cursor))).line;
  if (way) return { kind: 'open', way };
  for (const node of pathTo(game)) {
    way = (yield* wayFrom(node, isGuided && way ? way.length - 1 : movesLeftAt(node))).line;
    if (!way) return { kind: 'astray', node };
  }
  return { kind: 'open', way: way! };
}

/** Where the solver cannot decide, the player has the benefit of the doubt. */
function provedLost(decide: Decide): (position: Position) => Steps<boolean> {
  const known = new Map<string, boolean>();
  return function* (position) {
    const key = encodePosition(position);
    if (!known.has(key)) known.set(key, (yield* decide(position)).verdict === 'unwinnable');
    return known.get(key)!;
  };
}

/** Whether a counted line has come to its end, one way or the other. It takes no search, so it gives nothing away. */
export function isOver(exercise: Exercise, game: Game): boolean {
  const position = positionOf(game);
  // Every card that is left takes a move to go home.
  const needed = exercise.goal.kind === 'win' ? cardsLeft(position) : 1;
  return (
    movesToGoal(exercise, game) !== undefined ||
    moveCount(game) + needed > exercise.within ||
    isStuck(exercise.rules, position)
  );
}

/**
 * After how many single-card moves the line first meets the goal. That can be part-way through a run, whose last cards
 * then cost nothing: they can be moved back, so they do not change whether the game can be won.
 */
export function movesToGoal({ rules, start, goal }: Exercise, game: Game): number | undefined {
  let position: Position = start;

  for (const [index, move] of movesPlayed(game).entries()) {
    const next = step(rules, position, move);
    if (next.ok) position = next.value;
    if (isReached(goal, start, position)) return index + 1;
  }
  return undefined;
}
