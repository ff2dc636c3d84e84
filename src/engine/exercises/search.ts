// The puzzles' own searches. They ask the solver nothing, because what it finds within a budget changes with its tuning.
// A puzzle's number fixes its position, so nothing here may ever change its output.
import type { Goal } from '../goal';
import type { Move } from '../move';
import { type Position, isWon } from '../position';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import { distanceTo } from './bound';
import { appeal } from './casualPlay';
import { type Option, Walk, moveOf } from './walk';

export interface Search {
  readonly rules: Rules;
  readonly goal: Goal;
  /** What the goals `column` and `cell` are measured against. */
  readonly start: Position;
  readonly from: Position;
  /** The longest line wanted. */
  readonly within: number;
  /** True only if that is proved. */
  readonly isLost: (position: Position) => Steps<boolean>;
  /** How many positions the search may open before it gives up. */
  readonly effort?: number;
}

export interface Quickest {
  /** Every shorter line that reaches the goal is lost. Absent if none was found. */
  readonly line?: readonly Move[];
  /** The shortest line met on the way that reaches the goal and loses. */
  readonly trap?: readonly Move[];
  /** How many positions were opened. */
  readonly spent: number;
}

const POSITIONS_PER_SLICE = 500;
/** The most positions that a player can see to the end of. */
const SIGHT = 40;
const MOST_OPENED_FOR_A_WIN = 1000;

/** Iterative deepening over single-card moves. Without a limit on the effort, finding no line proves that there is none. */
export function* findQuickest(search: Search): Steps<Quickest> {
  const { rules, goal, start, from, within, isLost, effort = Infinity } = search;
  const walk = new Walk(rules, from);
  const distance = distanceTo(goal, start);
  /** The most moves that were left when each position was opened. */
  const opened = new Map<number, number>();
  const line: Move[] = [];
  let spent = 0;
  let trap: readonly Move[] | undefined;

  function* explore(left: number): Steps<boolean> {
    opened.set(walk.key, left);
    if (spent % POSITIONS_PER_SLICE === 0) yield;
    if (distance(walk) === 0) {
      if (!(yield* isLost(walk.position()))) return true;
      trap ??= line.map(moveOf);
      return false;
    }
    for (const option of walk.optionsToward(goal)) {
      walk.play(option);
      line.push(option);
      if (distance(walk) < left && mayOpen(left - 1) && (yield* explore(left - 1))) return true;
      line.pop();
      walk.undo(option);
    }
    return false;
  }

  function mayOpen(left: number): boolean {
    return (opened.get(walk.key) ?? -1) < left && spent++ < effort;
  }

  for (let length = distance(from); length <= within && spent < effort; length++)
    if (mayOpen(length) && (yield* explore(length))) return { line: line.map(moveOf), trap, spent };
  return { spent };
}

/** Whether so few positions can be reached, none of them won, that a player can see that the game is lost. */
export function isDeadEnd(rules: Rules, start: Position, sight = SIGHT): boolean {
  const walk = new Walk(rules, start);
  const seen = new Set<number>();

  function hasWayOn(): boolean {
    if (seen.has(walk.key)) return false;
    if (isWon(walk) || seen.add(walk.key).size > sight) return true;
    return walk.options().some((option) => {
      walk.play(option);
      const goesOn = hasWayOn();
      walk.undo(option);
      return goesOn;
    });
  }

  return !hasWayOn();
}

/** The search for a puzzle from `start`, in which only a dead end counts as lost. */
export function puzzleSearch(rules: Rules, start: Position, goal: Goal, within: number): Search {
  function* isLost(position: Position): Steps<boolean> {
    yield;
    return isDeadEnd(rules, position);
  }
  return { rules, goal, start, from: start, within, isLost };
}

/** A position that `findWin` has seen: `option`, if there is one, played in `before`. */
interface Lead {
  readonly before: Position;
  readonly option?: Option;
  readonly parent?: Lead;
  readonly appeal: number;
}

/** A winning line, if going on from the most appealing position soon finds one. */
export function* findWin(rules: Rules, start: Position): Steps<Move[] | undefined> {
  const seen = new Set([new Walk(rules, start).key]);
  // The most appealing is last.
  const open: Lead[] = [{ before: start, appeal: 0 }];
  for (let opened = 0; opened < MOST_OPENED_FOR_A_WIN && open.length > 0; opened++) {
    const parent = open.pop()!;
    const walk = new Walk(rules, parent.before);
    if (parent.option) walk.play(parent.option);
    if (isWon(walk)) return lineTo(parent);
    for (const option of walk.optionsToward({ kind: 'win' })) {
      walk.play(option);
      if (!seen.has(walk.key)) insert(open, { before: walk, option, parent, appeal: appeal(rules, walk) });
      seen.add(walk.key);
      walk.undo(option);
    }
    yield;
  }
  return undefined;
}

function insert(open: Lead[], lead: Lead): void {
  let place = open.length;
  while (place > 0 && open[place - 1]!.appeal > lead.appeal) place--;
  open.splice(place, 0, lead);
}

function lineTo({ parent, option }: Lead): Move[] {
  return parent && option ? [...lineTo(parent), moveOf(option)] : [];
}
