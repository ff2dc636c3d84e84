// Every line that a puzzle allows, as a graph, and how simulated players fare in it.
// A puzzle's number fixes its position, so nothing here may ever change its output.
import type { Position } from '../position';
import { seededRandom } from '../shuffle';
import type { Steps } from '../steps';
import { distanceTo } from './bound';
import type { Exercise } from './exercise';
import { isDeadEnd } from './search';
import { CELL, HOME, type Option, Walk } from './walk';

export interface Maze {
  readonly exercise: Exercise;
  readonly entrance: Spot;
  /** The positions that meet the goal and are no dead ends. */
  readonly ends: readonly Position[];
  /** The goal can be met in fewer moves, which loses the game. */
  readonly hasShortCut: boolean;
  readonly size: number;
}

/** A position from which counting the cards in the way does not yet rule the goal out. */
interface Spot {
  /** The moves that the goal takes at least. It is 0 at the goal. */
  readonly distance: number;
  readonly position: Position;
  /** The most moves that any line has left here. */
  left: number;
  exits: Exit[];
  isSolved: boolean;
}

interface Exit {
  readonly option: Option;
  readonly to: Spot;
}

/** A kind of move, such as one that takes a card out of a free cell. */
export type MoveTest = (option: Option, before: Position) => boolean;

const SPOTS_PER_SLICE = 500;
/** For each simulated player, how far chance can lift a move above one that looks better, in moves of distance. */
const WHIMS = [1, 1, 1, 1, 1.5, 1.5, 1.5, 1.5, 2, 2, 2, 2];
/** A player would rather build than park, and likes a move that opens a place for a card in the way. */
const PARKING_PENALTY = 0.25;
const OPENING_BONUS = 0.75;
/** The moves that it takes to see that a line which meets the goal has lost the game. */
const TRAP_WORK = 3;

export function* mazeOf(exercise: Exercise): Steps<Maze> {
  const { rules, start, goal, within } = exercise;
  const walk = new Walk(rules, start);
  const distanceOf = distanceTo(goal, start);
  const spots = new Map<number, Spot>();
  const ends: Position[] = [];
  let hasShortCut = false;

  function spotHere(distance: number): Spot {
    const known = spots.get(walk.key);
    if (known) return known;
    const isSolved = distance === 0 && !isDeadEnd(rules, walk);
    const spot = { distance, position: walk.position(), left: -1, exits: [], isSolved };
    if (isSolved) ends.push(spot.position);
    spots.set(walk.key, spot);
    return spot;
  }

  function* explore(spot: Spot, left: number): Steps<undefined> {
    spot.left = left;
    spot.exits = [];
    if (spots.size % SPOTS_PER_SLICE === 0) yield;
    for (const option of walk.optionsToward(goal)) {
      walk.play(option);
      const distance = distanceOf(walk);
      if (distance < left) {
        const to = spotHere(distance);
        spot.exits.push({ option, to });
        if (distance === 0 && left > 1) hasShortCut = true;
        if (distance > 0 && to.left < left - 1) yield* explore(to, left - 1);
      }
      walk.undo(option);
    }
  }

  const entrance = spotHere(distanceOf(start));
  yield* explore(entrance, within);
  return { exercise, entrance, ends, hasShortCut, size: spots.size };
}

/** Whether every solution makes a move of this kind. */
export function needsMove({ entrance, exercise }: Maze, isOfKind: MoveTest): boolean {
  const tried = new Map<Spot, number>();

  function solvesWithout(spot: Spot, left: number): boolean {
    if (spot.distance > left || (tried.get(spot) ?? -1) >= left) return false;
    tried.set(spot, left);
    return (
      spot.isSolved ||
      spot.exits.some(({ option, to }) => !isOfKind(option, spot.position) && solvesWithout(to, left - 1))
    );
  }

  return !solvesWithout(entrance, exercise.within);
}

/** How many moves a typical simulated player makes before solving it: the mean of the middle half of the players. */
export function workOf(maze: Maze): number {
  const random = seededRandom(0);
  const all = WHIMS.map((whim) => movesToSolve(maze, () => whim * random())).sort((one, other) => one - other);
  const middle = all.slice(all.length / 4, -all.length / 4);
  return middle.reduce((sum, moves) => sum + moves, 0) / middle.length;
}

/** The player tries the moves that look best first, starts again after each dead end, and never repeats a failed line. */
function movesToSolve({ entrance, exercise }: Maze, whim: () => number): number {
  const tried = new Map<Spot, number>();
  let total = 0;

  function solves(spot: Spot, left: number, made: number): boolean {
    tried.set(spot, left);
    const exits = spot.exits
      .filter(({ to }) => to.distance < left && (tried.get(to) ?? -1) < left - 1)
      .map((exit) => ({ ...exit, order: looksOf(exit) + whim() }))
      .sort((one, other) => one.order - other.order);
    if (exits.length === 0) total += made;
    if (spot.distance === 0 && !spot.isSolved) total += TRAP_WORK;
    return (
      spot.isSolved ||
      exits.some(({ option, to }) => {
        // On the way to a win, the moves home take no thought.
        const isFree = exercise.goal.kind === 'win' && option.onto === HOME;
        return (tried.get(to) ?? -1) < left - 1 && solves(to, left - 1, isFree ? made : made + 1);
      })
    );
  }

  solves(entrance, exercise.within, 0);
  return total;
}

/** Lower looks better. */
function looksOf({ option, to }: Exit): number {
  const opensPlace = to.exits.some((next) => next.option.onto === option.off && next.to.distance < to.distance);
  return to.distance + (option.onto === CELL ? PARKING_PENALTY : 0) - (opensPlace ? OPENING_BONUS : 0);
}
