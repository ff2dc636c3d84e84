// The puzzles from 1,000,000 on. Each is mined from simulated games, for the theme and the grade of its number.
// A puzzle's number fixes its position, so nothing here may ever change its output. All limits count work, never time,
// and only exact arithmetic decides: Math.log and Math.pow may differ in their last digit from one engine to the next.
import { KING, SUITS, cardOf } from '../card';
import { type Goal, emptyCells, emptyColumns } from '../goal';
import { stepAll } from '../move';
import { type Position, cardsFrom, countHome, isNextHome } from '../position';
import { GAMES } from '../rules';
import { seededRandom } from '../shuffle';
import type { Steps } from '../steps';
import { cardsLeft } from './bound';
import { playCasually } from './casualPlay';
import type { SolvedExercise } from './exercise';
import { type Maze, mazeOf, workOf } from './maze';
import { type Recipe, recipeOf } from './numbers';
import { findQuickest, findWin, puzzleSearch } from './search';
import { deservesName, movesShowing } from './themes';

const RULES = GAMES.freecell;
/** A grade asks for this much work of a simulated player, and each grade for 1.4 times that of the one before. */
const EASIEST_WORK = 4;
const FEWEST_MOVES = 3;
/** More ways to meet the goal than this make a puzzle dull. */
const MOST_ENDS = 8;
/** A puzzle that asks for a win has at most this many cards left, and one more for each grade. */
const MOST_CARDS_FOR_A_WIN = 20;
/** Positions are taken this many moves apart, since neighbours make much the same puzzle. */
const STRIDE = 2;

/** In opened positions, of which a game costs about as much as `GAME_COST`. The longer the search, the less choosy it is. */
const PATIENCE = 30_000;
const GAME_COST = 300;
const POSITION_COST = 10;

interface Candidate {
  readonly exercise: SolvedExercise;
  /** By what factor its work is above or below that of the grade. */
  readonly miss: number;
}

interface Mine extends Recipe {
  readonly work: number;
  spent: number;
  best?: Candidate;
}

/** How much room the position should have, and how far on its game should be. Both vary from number to number. */
interface Setting {
  readonly room: number;
  readonly stage: number;
  /** Which of the two is given up first, if no puzzle turns up. */
  readonly isRoomFirm: boolean;
}

export function* makeThemed(number: number): Steps<SolvedExercise> {
  const recipe = recipeOf(number);
  const random = seededRandom(number);
  const setting = { room: Math.floor(random() * 4), stage: Math.floor(random() * 3), isRoomFirm: random() < 0.5 };
  const mine: Mine = { ...recipe, work: workFor(recipe.grade), spent: 0 };

  for (;;) {
    const played = playCasually(RULES, random);
    mine.spent += GAME_COST;
    // From the end, or most puzzles would come from a game's first moves.
    for (let index = played.length - 1; index > 0; index -= STRIDE) {
      const start = played[index]!;
      if (!isInSetting(start, setting, mine.spent)) continue;
      mine.spent += POSITION_COST;
      for (const goal of goalsIn(start, recipe)) yield* consider(mine, start, goal);
      if (mine.best && mine.best.miss <= allowedMiss(mine.spent)) return mine.best.exercise;
    }
    yield;
  }
}

/** The work of `workOf` that a grade stands for. */
export function workFor(grade: number): number {
  return EASIEST_WORK * (1 << (grade >> 1)) * (grade % 2 === 0 ? 1 : Math.SQRT2);
}

/** At first half a grade. */
function allowedMiss(spent: number): number {
  const impatience = spent / (3 * PATIENCE);
  return 1.19 + 0.5 * impatience * impatience * impatience;
}

/** A setting that does not suit the theme is given up, one half at a time. */
function isInSetting(position: Position, { room, stage, isRoomFirm }: Setting, spent: number): boolean {
  const hasStage = Math.min(2, Math.floor(countHome(position) / 7)) === stage;
  const hasRoom = Math.min(3, emptyCells(position) + emptyColumns(position)) === room;
  if (spent > PATIENCE) return true;
  return spent > PATIENCE / 3 ? (isRoomFirm ? hasRoom : hasStage) : hasRoom && hasStage;
}

/** The goals that could have the theme, told without a search. */
function goalsIn(start: Position, { theme, grade }: Recipe): Goal[] {
  // "Empty a column" would be puzzling while one is empty.
  const column: Goal[] = emptyColumns(start) === 0 ? [{ kind: 'column' }] : [];
  const cell: Goal[] = emptyCells(start) <= 1 ? [{ kind: 'cell' }] : [];
  const next = homeGoals(start, 1);
  const home = [...next, ...homeGoals(start, 2)];
  switch (theme) {
    case 'endgame':
      return cardsLeft(start) <= MOST_CARDS_FOR_A_WIN + grade ? [{ kind: 'win' }] : [];
    case 'winBack':
      return cell;
    case 'clearColumn':
      return column;
    case 'rescue':
      return emptyCells(start) + emptyColumns(start) <= 2 ? next : [];
    case 'dig':
      return next.filter(({ card }) => card < cardOf(5, 0) && cardsFrom(start, card).length > 2);
    case 'holdBack':
      // The card that must stay is there to be sent home.
      return start.columns.some((cards) => cards.length > 0 && isNextHome(start, cards.at(-1)!))
        ? [...column, ...home]
        : [];
    case 'king':
    case 'useColumn':
      return start.columns.some((cards) => cards.length <= 1) ? home : [];
    default:
      return [...column, ...home];
  }
}

/** For each suit, the card that is `ahead` ranks above its foundation. */
function homeGoals({ foundations }: Position, ahead: number): Extract<Goal, { kind: 'home' }>[] {
  return SUITS.filter((suit) => foundations[suit]! + ahead <= KING).map((suit) => ({
    kind: 'home',
    card: cardOf(foundations[suit]! + ahead, suit),
  }));
}

/** Makes the position the mine's best if it is a fair puzzle of the theme, and nearer to the grade. The cheap tests come first. */
function* consider(mine: Mine, start: Position, goal: Goal): Steps<undefined> {
  const { theme, grade, work } = mine;
  const free = goal.kind === 'win' ? cardsLeft(start) : 0;
  const search = puzzleSearch(RULES, start, goal, free + 5 + Math.floor(grade / 2));
  const { line, trap, spent } = yield* findQuickest({ ...search, effort: free + 40 + 2 * work });
  mine.spent += spent;
  if (!line || line.length < free + FEWEST_MOVES) return;
  // Simulated players make fewer moves than this in all, so it would be too easy.
  if (mine.best && spent * (line.length - free) * mine.best.miss < work) return;
  if (theme === 'rescue' ? !trap : !movesShowing(theme, search, line)) return;
  const exercise = { rules: RULES, start, goal, within: line.length };
  const maze = yield* mazeOf(exercise);
  mine.spent += maze.size;
  if (maze.ends.length > MOST_ENDS || !deservesName(maze, theme)) return;
  const ratio = workOf(maze) / work;
  const miss = Math.max(ratio, 1 / ratio);
  if (mine.best && mine.best.miss <= miss) return;
  mine.spent += GAME_COST * maze.ends.length;
  const end = stepAll(RULES, start, line);
  const rest = end.ok && (yield* isFair(maze)) ? yield* findWin(RULES, end.value) : undefined;
  if (rest) mine.best = { exercise: { ...exercise, solution: [...line, ...rest], trap }, miss };
}

/** Whether each line that meets the goal either wins or is a dead end, so that none fails for a reason out of sight. */
function* isFair({ ends }: Maze): Steps<boolean> {
  for (const end of ends) if (!(yield* findWin(RULES, end))) return false;
  return true;
}
