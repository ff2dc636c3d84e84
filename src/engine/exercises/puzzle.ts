// A puzzle's number fixes its position, so nothing here may ever change its output.
import { safeMoves } from '../autoplay';
import { KING, SUITS, cardOf } from '../card';
import { numberedDeal } from '../deal';
import { type Goal, emptyCells } from '../goal';
import type { Move } from '../move';
import type { Position } from '../position';
import { GAMES } from '../rules';
import { seededRandom } from '../shuffle';
import type { Steps } from '../steps';
import { cardsLeft, leastMoves } from './bound';
import { playCasually } from './casualPlay';
import type { Exercise } from './exercise';
import { countDeadEnds } from './grade';
import { PUZZLE_LEVELS, type PuzzleLevel, levelOf } from './numbers';
import { isDeadEnd } from './options';
import { type Search, findQuickest } from './search';
import { type CanWin, type Decide, verdicts } from './verdicts';

export interface Puzzle extends Exercise {
  readonly number: number;
  readonly level: PuzzleLevel;
  /** What the level is graded by: how many dead ends a simple player meets. */
  readonly deadEnds: number;
  readonly solution: readonly Move[];
  /** A line that reaches the goal in no more moves, and loses. */
  readonly trap?: readonly Move[];
}

type Kind = 'home' | 'column' | 'win';

interface Level {
  /** These take turns. */
  readonly kinds: readonly Kind[];
  /** From the first, and below the second. */
  readonly deadEnds: readonly [number, number];
  /** The fewest and the most. For a win they leave out the moves home, which play themselves. */
  readonly moves: readonly [number, number];
}

const LEVELS: Readonly<Record<PuzzleLevel, Level>> = {
  1: { kinds: ['home', 'column', 'home', 'win', 'home'], deadEnds: [1, 5], moves: [3, 5] },
  2: { kinds: ['home', 'home', 'win', 'home', 'column', 'home'], deadEnds: [5, 15], moves: [4, 7] },
  3: { kinds: ['home', 'home', 'column', 'home'], deadEnds: [15, Infinity], moves: [6, 9] },
};

const RULES = GAMES.freecell;
const LAST_DEAL = 1_000_000_000;
/** Positions are taken this many moves apart, since neighbours make much the same puzzle. */
const STRIDE = 2;
/** A position whose search opens more than this would not be a one-minute puzzle. */
const EFFORT = 300;
const MOST_CARDS_FOR_A_WIN = 21;

/** The first position of the number's own seeded games that suits its level. */
export function* makePuzzle(number: number, decide: Decide): Steps<Puzzle> {
  const level = levelOf(number);
  const { kinds } = LEVELS[level];
  const kind = kinds[Math.floor((number - 1) / PUZZLE_LEVELS.length) % kinds.length]!;
  const random = seededRandom(number);
  const canWin = verdicts(RULES, decide);
  for (;;) {
    const deal = numberedDeal(RULES, 1 + Math.floor(random() * LAST_DEAL));
    const played = playCasually(RULES, deal.start, random).filter(isAtRest);
    // From the end, or most puzzles would come from a game's first moves.
    for (let index = played.length - 1; index > 0; index -= STRIDE) {
      const start = played[index]!;
      for (const goal of goalsIn(start, kind)) {
        const found = yield* tryPosition(start, goal, LEVELS[level], canWin);
        if (found) return { ...found, number, level };
      }
      yield;
    }
  }
}

/** Autoplay would have taken a safe card home, so a player never has such a position to think about. */
function isAtRest(position: Position): boolean {
  return safeMoves(RULES, position).length === 0;
}

function goalsIn(position: Position, kind: Kind): Goal[] {
  if (kind === 'win') return cardsLeft(position) <= MOST_CARDS_FOR_A_WIN ? [{ kind }] : [];
  // With every cell full there are too few moves to choose from.
  if (emptyCells(position) === 0) return [];
  if (kind === 'column') return [{ kind }];
  const { foundations } = position;
  return SUITS.flatMap((suit) =>
    foundations[suit]! < KING ? [{ kind, card: cardOf(foundations[suit]! + 1, suit) }] : [],
  );
}

function* tryPosition(
  start: Position,
  goal: Goal,
  { deadEnds: [fewestDeadEnds, deadEndLimit], moves: [fewest, most] }: Level,
  canWin: CanWin,
): Steps<Omit<Puzzle, 'number' | 'level'> | undefined> {
  const free = goal.kind === 'win' ? cardsLeft(start) : 0;
  const search: Search = { rules: RULES, goal, start, from: start, within: free + most, canWin, effort: EFFORT };
  if (leastMoves(goal, start, start) < 2 || !(yield* isPromising(search, free + fewest))) return undefined;
  const quickest = (yield* canWin(start)) ? yield* findQuickest(search) : undefined;
  if (!quickest) return undefined;
  const { line: solution, trap } = quickest;
  const within = solution.length;
  const deadEnds = yield* countDeadEnds({ ...search, within });
  if (deadEnds < fewestDeadEnds || deadEnds >= deadEndLimit) return undefined;
  return { rules: RULES, start, goal, within, deadEnds, solution, trap };
}

/** A first look that spares the solver. A card's way home must have a short cut into a dead end that a player can see. */
function* isPromising(search: Search, fewest: number): Steps<boolean> {
  const quickest = yield* findQuickest({ ...search, canWin: mayWin });
  if (!quickest || quickest.line.length < fewest) return false;
  return search.goal.kind !== 'home' || (quickest.trap?.length ?? Infinity) < quickest.line.length;
}

function* mayWin(position: Position): Steps<boolean> {
  yield;
  return !isDeadEnd(RULES, position);
}
