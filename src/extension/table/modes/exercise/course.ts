// Which exercise comes first, which comes next, and what the records learn of each.
import { KING, SUITS } from '../../../../engine/card';
import { boardDeal } from '../../../../engine/deal';
import { LESSON_IDS, type LessonId } from '../../../../engine/exercises/lessonIds';
import { lessonOf } from '../../../../engine/exercises/lessons';
import { dailyPuzzleNumber, pickPuzzle } from '../../../../engine/exercises/numbers';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import { newGame } from '../../../../engine/game';
import type { Position } from '../../../../engine/position';
import { GAMES, type Rules } from '../../../../engine/rules';
import { t } from '../../../../words/t';
import type { Mistake } from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';
import { lessonsDone, puzzleLevel } from '../../../model/records';
import { type Context, type Step, andThen, leave, say } from '../mode';
import type { ExerciseOpening, Exercising, PuzzleOrigin, Subject } from './state';
import { introduce } from './wording';

/** What the board shows while a puzzle is made. */
const CLEARED: Position = {
  columns: Array.from({ length: GAMES.freecell.columns }, () => []),
  cells: Array.from({ length: GAMES.freecell.cells }, () => null),
  foundations: SUITS.map(() => KING),
};

export function openExercise(opening: ExerciseOpening, context: Context): Step<Exercising> {
  const { records, moment, seed } = context;
  if (opening.kind === 'lessons') {
    const done = lessonsDone(records);
    return startLesson(LESSON_IDS.find((id) => !done.includes(id)) ?? LESSON_IDS[0], context);
  }
  if (opening.kind === 'mistakes') {
    const { dealt, par, mistakes } = opening;
    const state = prepare({ kind: 'reviewing', source: dealt, par }, dealt, context);
    return mistakes ? startMistakes(state, dealt, mistakes, context) : { state };
  }
  const isDaily = opening.kind === 'dailyPuzzle';
  const chosen = isDaily ? dailyPuzzleNumber(moment.date) : opening.number;
  const source = isDaily ? 'daily' : chosen === undefined ? 'next' : 'number';
  const number = chosen ?? nextPuzzleNumber(seed, context);
  return start(
    { kind: 'making', number, origin: { source, date: moment.date } },
    tryAt(GAMES.freecell, CLEARED),
    context,
  );
}

export function startLesson(id: LessonId, context: Context): Step<Exercising> {
  const exercise = lessonOf(id);
  return start({ kind: 'lesson', exercise }, tryAt(exercise.rules, exercise.start), context);
}

export function startPuzzle(exercise: Puzzle, origin: PuzzleOrigin, context: Context): Step<Exercising> {
  return start({ kind: 'puzzle', exercise, origin }, tryAt(exercise.rules, exercise.start), context);
}

/** To be told which move went wrong, and which would not, is the solver's help with that deal. */
export function startMistakes(
  state: Exercising,
  source: DealtGame,
  mistakes: readonly Mistake[],
  context: Context,
): Step<Exercising> {
  if (mistakes.length === 0) return andThen(say(state, t('The solver finds no mistake in this game')), leave);
  const first = startMistake({ kind: 'mistake', source, mistakes, index: 0 }, context);
  return { ...first, effects: [{ kind: 'helped', dealt: source }] };
}

export function startNext(state: Exercising, context: Context): Step<Exercising> {
  const { subject, ready, dealt } = state;
  if (isLast(subject)) return leave(state);
  switch (subject.kind) {
    case 'lesson':
      return startLesson(LESSON_IDS[LESSON_IDS.indexOf(subject.exercise.id) + 1]!, context);
    case 'mistake':
      return startMistake({ ...subject, index: subject.index + 1 }, context);
    case 'puzzle': {
      const number = nextPuzzleNumber(state.id, context);
      const origin = { source: 'next', date: context.moment.date } as const;
      // A puzzle that was tried and then skipped was too hard.
      const skipped = dealt.game.turns.length > 0 ? recordTry(state, 'failed') : { state };
      return andThen(skipped, () =>
        ready?.number === number
          ? startPuzzle(ready, origin, context)
          : { state: prepare({ kind: 'making', number, origin }, dealt, context) },
      );
    }
    default:
      return { state };
  }
}

export function nextPuzzleNumber(seed: string, { records }: Context): number {
  return pickPuzzle(puzzleLevel(records), seed);
}

export function isLast(subject: Subject): boolean {
  if (subject.kind === 'lesson') return subject.exercise.id === LESSON_IDS.at(-1);
  return subject.kind === 'mistake' && subject.index === subject.mistakes.length - 1;
}

/** A lesson is done however many tries it takes. A puzzle counts by its first. */
export function recordTry(state: Exercising, result: 'solved' | 'failed'): Step<Exercising> {
  const { subject, firstTry } = state;
  const solved = result === 'solved';
  if (subject.kind === 'lesson' && solved)
    return { state, effects: [{ kind: 'record', fact: { kind: 'lesson', id: subject.exercise.id } }] };
  if (subject.kind !== 'puzzle' || firstTry) return { state };
  const { number, level } = subject.exercise;
  return {
    state: { ...state, firstTry: result },
    effects: [{ kind: 'record', fact: { kind: 'puzzle', number, level, solved, ...subject.origin } }],
  };
}

function startMistake(subject: Extract<Subject, { kind: 'mistake' }>, context: Context): Step<Exercising> {
  return start(subject, tryAt(subject.source.game.rules, subject.mistakes[subject.index]!.position), context);
}

function start(subject: Subject, dealt: DealtGame, context: Context): Step<Exercising> {
  return {
    state: prepare(subject, dealt, context),
    narration: { kind: 'jump', waves: [], spoken: introduce(subject) },
  };
}

function prepare(subject: Subject, dealt: DealtGame, { seed }: Context): Exercising {
  return { subject, dealt, id: `${seed} ${subject.kind}`, hints: 0 };
}

function tryAt(rules: Rules, position: Position): DealtGame {
  return { deal: boardDeal(position), game: newGame(rules, position) };
}
