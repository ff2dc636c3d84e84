// What a puzzle's number says of it, so that a suitable puzzle can be picked without making any.
// Puzzle numbers are stored and shared, so nothing here may ever change its output.
import { hashText } from '../shuffle';
import type { PuzzleTheme } from './themes';

/** The puzzles below this number have a level. From here on they are made for a theme and a grade. */
export const FIRST_THEMED_PUZZLE = 1_000_000;
export const LAST_PUZZLE = 9_999_999;

export const PUZZLE_LEVELS = [1, 2, 3] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];
const DAILY_LEVEL = 2;

/** What a themed puzzle is made for. A grade is from 0 to `GRADES` − 1. */
export interface Recipe {
  readonly theme: PuzzleTheme;
  readonly grade: number;
}

export const GRADES = 24;
/** The themes take turns in this order. Each has this many grades, since some ideas make no very hard puzzle. */
const GRADES_BY_THEME: Readonly<Record<PuzzleTheme, number>> = {
  dig: GRADES,
  swap: GRADES,
  king: GRADES,
  winBack: 16,
  holdBack: GRADES,
  clearColumn: GRADES,
  build: 14,
  rescue: 20,
  run: GRADES,
  useColumn: GRADES,
  endgame: 20,
};
const THEMES_IN_TURN = Object.keys(GRADES_BY_THEME) as PuzzleTheme[];
/** It shares no factor with `GRADES`, so a few numbers in a row already have grades of every kind. */
const GRADE_STEP = 5;
/** Any this many numbers in a row have each theme in each of its grades. */
const RECIPES = THEMES_IN_TURN.length * GRADES;

export function isPuzzleNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= LAST_PUZZLE;
}

/** For a number below `FIRST_THEMED_PUZZLE`. The levels take turns. */
export function levelOf(number: number): PuzzleLevel {
  return PUZZLE_LEVELS[(number - 1) % PUZZLE_LEVELS.length]!;
}

/** `date` is `2026-03-14`. */
export function dailyPuzzleNumber(date: string): number {
  const round = hashText(`puzzle/${date}`) % ((FIRST_THEMED_PUZZLE - 1) / PUZZLE_LEVELS.length);
  return round * PUZZLE_LEVELS.length + DAILY_LEVEL;
}

/** For a number from `FIRST_THEMED_PUZZLE` on. */
export function recipeOf(number: number): Recipe {
  const index = number - FIRST_THEMED_PUZZLE;
  const theme = THEMES_IN_TURN[index % THEMES_IN_TURN.length]!;
  return { theme, grade: ((index * GRADE_STEP) % GRADES) % GRADES_BY_THEME[theme] };
}

export function themesIn(grade: number): PuzzleTheme[] {
  return THEMES_IN_TURN.filter((theme) => grade < GRADES_BY_THEME[theme]);
}

/** The first unused number of the 34,000 that have this theme, and this grade or else the theme's hardest. */
export function numberFor({ theme, grade }: Recipe, isUsed: (number: number) => boolean): number {
  let number = FIRST_THEMED_PUZZLE + THEMES_IN_TURN.indexOf(theme);
  while (recipeOf(number).grade !== Math.min(grade, GRADES_BY_THEME[theme] - 1)) number += THEMES_IN_TURN.length;
  while (isUsed(number) && number + RECIPES <= LAST_PUZZLE) number += RECIPES;
  return number;
}
