// Puzzles 1 to 999,999, which the daily puzzles are drawn from. Each has one of three levels.
// A puzzle's number fixes its position, so nothing here may ever change its output.
import { KING, SUITS, cardOf } from '../card';
import { type Goal, emptyCells } from '../goal';
import { stepAll } from '../move';
import type { Position } from '../position';
import { GAMES } from '../rules';
import { seededRandom } from '../shuffle';
import type { Steps } from '../steps';
import { cardsLeft, distanceTo } from './bound';
import { playCasually } from './casualPlay';
import type { SolvedExercise } from './exercise';
import { PUZZLE_LEVELS, type PuzzleLevel, levelOf } from './numbers';
import { type Search, findQuickest, findWin, puzzleSearch } from './search';
import { Walk } from './walk';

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
/** Positions are taken this many moves apart, since neighbours make much the same puzzle. */
const STRIDE = 2;
/** A position whose search opens more than this would not be a one-minute puzzle. */
const EFFORT = 300;
const MOST_CARDS_FOR_A_WIN = 21;
const SIMPLE_PLAYERS = 10;

/** The first position of the number's own seeded games that suits its level. */
export function* makeLevelled(number: number): Steps<SolvedExercise> {
  const level = LEVELS[levelOf(number)];
  const kind = level.kinds[Math.floor((number - 1) / PUZZLE_LEVELS.length) % level.kinds.length]!;
  const random = seededRandom(number);

  for (;;) {
    const played = playCasually(RULES, random);
    // From the end, or most puzzles would come from a game's first moves.
    for (let index = played.length - 1; index > 0; index -= STRIDE) {
      const start = played[index]!;
      for (const goal of goalsIn(start, kind)) {
        const found = yield* tryPosition(start, goal, level);
        if (found) return found;
      }
      yield;
    }
  }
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

function* tryPosition(start: Position, goal: Goal, level: Level): Steps<SolvedExercise | undefined> {
  if (distanceTo(goal, start)(start) < 2) return undefined;
  const free = goal.kind === 'win' ? cardsLeft(start) : 0;
  const search = puzzleSearch(RULES, start, goal, free + level.moves.most);
  const { line, trap } = yield* findQuickest({ ...search, effort: EFFORT });
  if (!line || line.length < free + level.moves.fewest) return undefined;
  const within = line.length;
  // A card's way home must have a short cut that loses. An empty column leaves too much room for that to be common.
  if (goal.kind === 'home' && (trap?.length ?? within) === within) return undefined;
  const deadEnds = yield* countDeadEnds({ ...search, within });
  if (deadEnds < level.deadEnds.from || deadEnds >= level.deadEnds.below) return undefined;
  // Every shorter line ends in a dead end, so a win from this one proves it the shortest that leaves a win.
  const end = stepAll(RULES, start, line);
  const rest = end.ok ? yield* findWin(RULES, end.value) : undefined;
  return rest && { rules: RULES, start, goal, within, solution: [...line, ...rest], trap };
}

/** How many dead ends a simple player meets before solving it, on average. */
function* countDeadEnds(search: Search): Steps<number> {
  const random = seededRandom(0);
  let total = 0;
  for (let player = 0; player < SIMPLE_PLAYERS; player++) total += yield* playSimply(search, random);
  return total / SIMPLE_PLAYERS;
}

/** This player counts the cards in the way, heads straight for the goal, and undoes a move only at a dead end. */
function* playSimply({ rules, goal, start, within, isLost }: Search, random: () => number): Steps<number> {
  const walk = new Walk(rules, start);
  const distanceOf = distanceTo(goal, start);
  const tried = new Map<number, number>();
  let deadEnds = 0;

  function* solves(left: number): Steps<boolean> {
    if ((tried.get(walk.key) ?? -1) >= left) return false;
    tried.set(walk.key, left);
    const isAtGoal = distanceOf(walk) === 0;
    if (isAtGoal && !(yield* isLost(walk))) return true;
    const options = (isAtGoal ? [] : walk.optionsToward(goal))
      .flatMap((option) => {
        walk.play(option);
        const distance = distanceOf(walk);
        walk.undo(option);
        return distance < left ? { option, order: distance + random() } : [];
      })
      .sort((one, other) => one.order - other.order);
    if (options.length === 0) deadEnds++;
    for (const { option } of options) {
      walk.play(option);
      if (yield* solves(left - 1)) return true;
      walk.undo(option);
    }
    return false;
  }

  yield* solves(within);
  return deadEnds;
}
