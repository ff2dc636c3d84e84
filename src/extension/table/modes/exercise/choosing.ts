// Which puzzle suits the player, and what goes into a round of practice.
import { numberFor, themesIn } from '../../../../engine/exercises/numbers';
import { type Puzzle, gradeFor } from '../../../../engine/exercises/puzzle';
import type { PuzzleTheme } from '../../../../engine/exercises/themes';
import { hashText } from '../../../../engine/shuffle';
import { isUnderWay } from '../../../model/attempt';
import {
  type PracticeItem,
  type Records,
  duePractice,
  puzzleRating,
  ratingAfter,
  wasPuzzleTried,
  weakestTheme,
} from '../../../model/records';
import type { Context } from '../mode';
import { type Exercising, type FirstTry, type Task, taskOf } from './state';

/** By Elo's formula, a player solves a puzzle that is rated this much below them two times in three. */
const HEAD_START = 120;
/** How long a round of practice takes, and how long each kind of task is taken to. */
const SECONDS = { round: 180, puzzle: 45, turningPoint: 30 } as const;

/** An untried puzzle for a player of this rating. `seed` picks any theme but those in `avoided`. */
export function suitablePuzzle(
  records: Records,
  rating: number,
  seed: string,
  avoided: readonly PuzzleTheme[] = [],
  passed: readonly number[] = [],
): number {
  const grade = gradeFor(rating - HEAD_START);
  const themes = themesIn(grade).filter((theme) => !avoided.includes(theme));
  const theme = themes[hashText(seed) % themes.length]!;
  return numberFor({ theme, grade }, (number) => wasPuzzleTried(records, number) || passed.includes(number));
}

/** The puzzle after the one on show. `outcome` is that of a first try that the records do not hold yet. */
export function puzzleAfter(
  state: Exercising,
  puzzle: Puzzle,
  records: Records,
  outcome?: FirstTry['outcome'],
): number {
  const isRated = outcome !== undefined && !wasPuzzleTried(records, puzzle.number);
  const rating = isRated ? ratingAfter(records, puzzle.rating, outcome === 'solved') : puzzleRating(records);
  return suitablePuzzle(records, rating, state.id, [puzzle.theme], state.passed);
}

/** The puzzles that Next may lead to: before the first try has ended, one for each way that it can end. */
export function upcomingPuzzles(state: Exercising, { records }: Context): number[] {
  const { course, subject } = state;
  if (course.kind !== 'puzzles') {
    const next = course.tasks[course.index + 1];
    return next?.kind === 'puzzle' ? [next.number] : [];
  }
  if (subject.kind !== 'puzzle') return [];
  const outcomes = taskOf(state)?.firstTry ? [undefined] : (['solved', 'failed', undefined] as const);
  return [...new Set(outcomes.map((outcome) => puzzleAfter(state, subject.exercise, records, outcome)))];
}

/** What is due, and then new puzzles: on the weakest theme, or on different ones if none is known to be weak. */
export function practiceRound({ records, moment, seed, ownGame, waitingGames }: Context): Task[] {
  const underWay = [...(ownGame ? [ownGame.attempt] : []), ...waitingGames].filter(isUnderWay);
  const tasks: Task[] = [];
  let seconds = 0;
  for (const item of duePractice(records, moment.date, underWay)) {
    if (seconds >= SECONDS.round) break;
    tasks.push(taskFor(item));
    seconds += SECONDS[item.kind];
  }
  const grade = gradeFor(puzzleRating(records) - HEAD_START);
  const weakest = weakestTheme(records);
  const themes = weakest ? [weakest] : themesIn(grade);
  const isUsed = (number: number): boolean =>
    wasPuzzleTried(records, number) || tasks.some((task) => task.kind === 'puzzle' && task.number === number);
  for (let turn = hashText(seed); seconds < SECONDS.round; turn++, seconds += SECONDS.puzzle)
    tasks.push({ kind: 'puzzle', number: numberFor({ theme: themes[turn % themes.length]!, grade }, isUsed) });
  return tasks;
}

function taskFor(item: PracticeItem): Task {
  if (item.kind === 'puzzle') return { kind: 'puzzle', number: item.number, item: item.id };
  const { rules, position, played, better, isFatal } = item;
  return { kind: 'mistake', mistake: { rules, position, played, better, isFatal }, item: item.id };
}
