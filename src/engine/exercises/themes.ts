// The idea that a puzzle turns on. A puzzle has a theme only if every solution uses that idea.
// A puzzle's number fixes its position, so `deservesName` may never change its output.
import { type Card, KING, rankOf } from '../card';
import { emptyCells } from '../goal';
import type { Move } from '../move';
import { type Position, cardsFrom, isNextHome, pileOf } from '../position';
import { IDEAS } from '../reasons/ideas';
import { trace } from '../reasons/trace';
import type { Exercise } from './exercise';
import { type Maze, type MoveTest, needsMove } from './maze';
import { CELL, FLOOR, type Option, isCard, supportOf } from './walk';

/** The coach's ideas, and counting out the last cards of a game. */
export const PUZZLE_THEMES = ['endgame', ...IDEAS] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

/** A solution that needs a striking idea as well as a plain one is remembered for the striking one. */
const STRIKING_THEMES: readonly PuzzleTheme[] = ['holdBack', 'king', 'useColumn'];
const PLAIN_THEMES: readonly PuzzleTheme[] = ['build', 'dig'];

export function hasTheme(maze: Maze, theme: PuzzleTheme): boolean {
  return suits(theme, maze) && signsOf(theme, maze.exercise.start).every((sign) => needsMove(maze, sign));
}

/** Whether a player who has solved the puzzle would agree with this name for it. */
export function deservesName(maze: Maze, theme: PuzzleTheme): boolean {
  if (!hasTheme(maze, theme)) return false;
  return !PLAIN_THEMES.includes(theme) || !STRIKING_THEMES.some((other) => hasTheme(maze, other));
}

/** For a puzzle that was not made for a theme: the rarest idea that it needs, or else plain digging. */
export function themeOf(maze: Maze): PuzzleTheme {
  return PUZZLE_THEMES.find((theme) => hasTheme(maze, theme)) ?? 'dig';
}

/** The moves of a line that show a theme, one for each of its signs. Nothing if the line lacks one. */
export function movesShowing(
  theme: PuzzleTheme,
  { rules, start }: Pick<Exercise, 'rules' | 'start'>,
  line: readonly Move[],
): Option[] | undefined {
  const moves = trace(rules, start, line).map(({ from, to, card, before, after }) => ({
    before,
    option: { from, to, card, off: supportOf(before, card), onto: supportOf(after, card) },
  }));
  const shown = signsOf(theme, start).map((sign) => moves.find(({ option, before }) => sign(option, before))?.option);
  return shown.every((option) => option !== undefined) ? shown : undefined;
}

/** What a theme asks of a puzzle besides its signs. */
function suits(theme: PuzzleTheme, { exercise: { goal }, hasShortCut }: Maze): boolean {
  switch (theme) {
    case 'endgame':
      return goal.kind === 'win';
    case 'winBack':
      return goal.kind === 'cell';
    case 'clearColumn':
      return goal.kind === 'column';
    case 'rescue':
      return hasShortCut;
    default:
      return true;
  }
}

/** The kinds of move that make up an idea. */
function signsOf(theme: PuzzleTheme, start: Position): MoveTest[] {
  const isKing = (card: Card): boolean => rankOf(card) === KING;
  /** A card starts a column, and another is built on it there. */
  const buildsNewColumn = (isBase: (card: Card) => boolean): MoveTest[] => [
    ({ card, onto }) => onto === FLOOR && isBase(card),
    ({ onto }, before) =>
      isCard(onto) && isBase(onto) && supportOf(before, onto) === FLOOR && supportOf(start, onto) !== FLOOR,
  ];
  switch (theme) {
    case 'holdBack':
      return [({ onto }, before) => isCard(onto) && isNextHome(before, onto)];
    case 'king':
      return buildsNewColumn(isKing);
    case 'useColumn':
      return buildsNewColumn((card) => !isKing(card));
    case 'swap':
      return [
        ({ card, off, onto }) => off === CELL && isCard(onto) && start.cells.includes(card),
        // Only the cells that were empty at the start would not have been enough.
        ({ onto }, before) => onto === CELL && newlyParked(start, before) >= emptyCells(start),
      ];
    case 'run':
      return [({ card, onto }) => isCard(onto) && supportOf(start, card) === onto];
    case 'clearColumn':
      return [({ off }) => off === FLOOR];
    case 'winBack':
      return [({ off }) => off === CELL];
    case 'build':
      return [({ off, onto }, before) => isCard(off) && isCard(onto) && emptyCells(before) > 0];
    case 'dig':
      // A card is built on one of another column, which had to be uncovered first and has not moved itself.
      return [
        ({ card, off, onto }, before) =>
          isCard(off) &&
          isCard(onto) &&
          cardsFrom(start, onto).length > 1 &&
          pileOf(start, onto) !== pileOf(start, card) &&
          supportOf(before, onto) === supportOf(start, onto),
      ];
    case 'rescue':
    case 'endgame':
      return [];
  }
}

function newlyParked(start: Position, { cells }: Position): number {
  return cells.filter((card) => card !== null && !start.cells.includes(card)).length;
}
