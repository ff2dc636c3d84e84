// A puzzle and its rating. The rating may be tuned: no position depends on anything here.
import { clamp } from 'es-toolkit';
import type { Steps } from '../steps';
import type { SolvedExercise } from './exercise';
import { makeLevelled } from './levelled';
import { mazeOf, workOf } from './maze';
import { FIRST_THEMED_PUZZLE, GRADES, recipeOf } from './numbers';
import { makeThemed, workFor } from './themed';
import { type PuzzleTheme, themeOf } from './themes';

export interface Puzzle extends SolvedExercise {
  readonly number: number;
  readonly theme: PuzzleTheme;
  /** On the Elo scale, where a newcomer has 1000. */
  readonly rating: number;
}

/** A puzzle of three moves that every simulated player solves at once. */
const EASIEST = { work: 3, rating: 480 };
const POINTS_PER_DOUBLING = 200;

export function* makePuzzle(number: number): Steps<Puzzle> {
  const isThemed = number >= FIRST_THEMED_PUZZLE;
  const exercise = yield* isThemed ? makeThemed(number) : makeLevelled(number);
  const maze = yield* mazeOf(exercise);
  const theme = isThemed ? recipeOf(number).theme : themeOf(maze);
  return { ...exercise, number, theme, rating: ratingFor(workOf(maze)) };
}

/** The grade whose puzzles are nearest to a rating. */
export function gradeFor(rating: number): number {
  const gap = POINTS_PER_DOUBLING / 2;
  return clamp(Math.round((rating - ratingFor(workFor(0))) / gap), 0, GRADES - 1);
}

function ratingFor(work: number): number {
  return 10 * Math.round((EASIEST.rating + POINTS_PER_DOUBLING * Math.log2(work / EASIEST.work)) / 10);
}
