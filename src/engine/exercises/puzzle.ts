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
import { findWin, isDeadEnd } from './proofs';
import { type Search, findQuickest } from './search';

export interface Puzzle extends Exercise {
  readonly number: number;
  readonly level: PuzzleLevel;
  /** What the level is graded by: how many dead ends a simple player meets. */
  readonly deadEnds: number;
  /** It reaches the goal after `within` moves, and goes on to win. */
  readonly solution: readonly Move[];
  /** A line that reaches the goal in no more moves, and loses. */
  readonly trap?: readonly Move[];
}

type Kind = 'home' | 'column' | 'win';

interface Level {
  /** These take turns. */
  readonly kinds: readonly Kind[];
  readonly deadEnds: { readonly from: number; readonly below: number };
  /** For a win these leave out the moves home, which play themselves. */
  readonly moves: { readonly fewest: number; readonly most: number };
}

const LEVELS: Readonly<Record<PuzzleLevel, Level>> = {
  1: {
    kinds: ['home', 'column', 'home', 'win', 'home'],
    deadEnds: { from: 1, below: 5 },
    moves: { fewest: 3, most: 5 },
  },
  2: {
    kinds: ['home', 'home', 'win', 'home', 'column', 'home'],
    deadEnds: { from: 5, below: 15 },
    moves: { fewest: 4, most: 7 },
  },
  3: {
    kinds: ['home', 'home', 'column', 'home'],
    deadEnds: { from: 15, below: Infinity },
    moves: { fewest: 6, most: 9 },
  },
};

const RULES = GAMES.freecell;
const LAST_DEAL = 1_000_000_000;
/** Positions are taken this many moves apart, since neighbours make much the same puzzle. */
const STRIDE = 2;
/** A position whose search opens more than this would not be a one-minute puzzle. */
const EFFORT = 300;
const MOST_CARDS_FOR_A_WIN = 21;

/** The first position of the number's own seeded games that suits its level. */
export function* makePuzzle(number: number): Steps<Puzzle> {
  const level = levelOf(number);
  const { kinds } = LEVELS[level];
  const kind = kinds[Math.floor((number - 1) / PUZZLE_LEVELS.length) % kinds.length]!;
  const random = seededRandom(number);

  for (;;) {
    const deal = numberedDeal(RULES, 1 + Math.floor(random() * LAST_DEAL));
    const played = playCasually(RULES, deal.start, random).filter(isAtRest);
    // From the end, or most puzzles would come from a game's first moves.
    for (let index = played.length - 1; index > 0; index -= STRIDE) {
      const start = played[index]!;
      for (const goal of goalsIn(start, kind)) {
        const found = yield* tryPosition(start, goal, LEVELS[level]);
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

function* tryPosition(start: Position, goal: Goal, level: Level): Steps<Omit<Puzzle, 'number' | 'level'> | undefined> {
  const free = goal.kind === 'win' ? cardsLeft(start) : 0;
  const limit = free + level.moves.most;
  const search: Search = { rules: RULES, goal, start, from: start, within: limit, isLost, effort: EFFORT };
  const quickest = leastMoves(goal, start, start) >= 2 ? yield* findQuickest(search) : undefined;
  if (!quickest || quickest.line.length < free + level.moves.fewest) return undefined;
  const { line, end, trap } = quickest;
  const within = line.length;
  // A card's way home must have a short cut that loses. An empty column leaves too much room for that to be common.
  if (goal.kind === 'home' && (trap?.length ?? within) === within) return undefined;
  const deadEnds = yield* countDeadEnds({ ...search, within });
  if (deadEnds < level.deadEnds.from || deadEnds >= level.deadEnds.below) return undefined;
  // Every shorter line ends in a dead end, so a win from this one proves it the shortest that leaves a win.
  const rest = yield* findWin(RULES, end);
  return rest && { rules: RULES, start, goal, within, deadEnds, solution: [...line, ...rest], trap };
}

function* isLost(position: Position): Steps<boolean> {
  yield;
  return isDeadEnd(RULES, position);
}
