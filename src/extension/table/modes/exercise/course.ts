// How a course opens and goes from task to task, and what the records learn of each.
import type { Action } from '../../../../engine/action';
import type { Autoplay } from '../../../../engine/autoplay';
import { KING, SUITS } from '../../../../engine/card';
import { boardDeal } from '../../../../engine/deal';
import { autoplayFor } from '../../../../engine/exercises/exercise';
import { LESSON_IDS, type LessonId } from '../../../../engine/exercises/lessonIds';
import { lessonOf } from '../../../../engine/exercises/lessons';
import { dailyPuzzleNumber } from '../../../../engine/exercises/numbers';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import { newGame, play } from '../../../../engine/game';
import type { Position } from '../../../../engine/position';
import { GAMES, type Rules } from '../../../../engine/rules';
import { t } from '../../../../words/t';
import type { TurningPoint } from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';
import { guidedDeal } from '../../../model/guidedDeal';
import { type PlayFact, lessonsDone, puzzleRating, ratingAfter, wasPuzzleTried } from '../../../model/records';
import { type Context, type Step, andThen, leave, say } from '../mode';
import { practiceRound, puzzleAfter, suitablePuzzle } from './choosing';
import {
  type Course,
  type ExerciseOpening,
  type Exercising,
  type FirstTry,
  type Subject,
  type Task,
  taskOf,
} from './state';
import { introduce } from './wording';

/** What is carried from one task to the next. `dealt` is the board to show while a puzzle is made. */
type Carried = Pick<Exercising, 'dealt' | 'ready' | 'passed'>;

const CLEARED: Position = {
  columns: Array.from({ length: GAMES.freecell.columns }, () => []),
  cells: Array.from({ length: GAMES.freecell.cells }, () => null),
  foundations: SUITS.map(() => KING),
};

export function openExercise(opening: ExerciseOpening, context: Context): Step<Exercising> {
  const { records, moment, seed } = context;
  const blank = { dealt: tryAt(GAMES.freecell, CLEARED), ready: [], passed: [] };
  switch (opening.kind) {
    case 'lessons': {
      const done = lessonsDone(records);
      return startTask(blank, lessonsFrom(LESSON_IDS.find((id) => !done.includes(id)) ?? LESSON_IDS[0]), context);
    }
    case 'puzzle': {
      const number = opening.number ?? suitablePuzzle(records, puzzleRating(records), seed);
      return startTask(blank, onePuzzle({ kind: 'puzzle', number, isChosen: opening.number !== undefined }), context);
    }
    case 'dailyPuzzle': {
      const daily = moment.date;
      return startTask(blank, onePuzzle({ kind: 'puzzle', number: dailyPuzzleNumber(daily), daily }), context);
    }
    case 'practice':
      return startTask(blank, { kind: 'practice', tasks: practiceRound(context), index: 0 }, context);
    case 'mistakes': {
      const { dealt, points } = opening;
      const course = { kind: 'mistakes', tasks: [], index: 0 } as const;
      const { state } = show({ ...blank, dealt }, course, { kind: 'reviewing' }, context);
      return points ? startMistakes(state, points, context) : { state };
    }
    case 'resume':
      return startTask(blank, opening.course, context, opening.line);
  }
}

export function lessonsFrom(id: LessonId): Course {
  const tasks = LESSON_IDS.map((each): Task => ({ kind: 'lesson', id: each }));
  return { kind: 'lessons', tasks, index: LESSON_IDS.indexOf(id) };
}

/** Being told which move went wrong is the solver's help with that deal. */
export function startMistakes(state: Exercising, points: readonly TurningPoint[], context: Context): Step<Exercising> {
  if (points.length === 0)
    return andThen(say(state, t('No move of this game lost it, or made it much harder.')), leave);
  const { rules } = state.dealt.game;
  const tasks = points.map(({ position, played, better, isFatal }): Task => ({
    kind: 'mistake',
    mistake: { rules, position, played, better: better.action, isFatal },
  }));
  const first = startTask(state, { kind: 'mistakes', tasks, index: 0 }, context);
  return { ...first, effects: [{ kind: 'helped', dealt: state.dealt }] };
}

/** Shows the course's task, with the turns of `line` already played. */
export function startTask(
  carried: Carried,
  course: Course,
  context: Context,
  line: readonly Action[] = [],
): Step<Exercising> {
  const { ready, passed } = carried;
  const subject = subjectFor(course.tasks[course.index], ready, line);
  const dealt = startOf(subject);
  return show(
    { dealt: dealt ? replay(dealt, line, autoplayIn(subject)) : carried.dealt, ready, passed },
    course,
    subject,
    context,
  );
}

export function startNext(state: Exercising, context: Context): Step<Exercising> {
  const { course, subject, dealt } = state;
  if (subject.kind === 'making' || subject.kind === 'reviewing') return { state };
  if (subject.kind === 'summary') return openExercise({ kind: 'practice' }, context);
  // Skipping after a move means that it was too hard. Before any, the player only wants another.
  const hasFailed = !taskOf(state)?.firstTry && dealt.game.turns.length > 0;
  const settled = hasFailed ? recordTry(state, 'failed', context) : { state };
  return andThen(settled, (after) => {
    if (course.kind === 'puzzles' && subject.kind === 'puzzle') {
      const number = puzzleAfter(state, subject.exercise, context.records, hasFailed ? 'failed' : undefined);
      const passed = [...after.passed, subject.exercise.number];
      return startTask({ ...after, passed }, onePuzzle({ kind: 'puzzle', number }), context);
    }
    if (isLastTask(course) && course.kind === 'mistakes') return leave(after);
    if (isLastTask(course) && course.kind === 'lessons')
      return {
        state: after,
        effects: [{ kind: 'play', dealt: guidedDeal(), traits: { guided: true, assisted: true } }],
      };
    return startTask(after, { ...after.course, index: course.index + 1 }, context);
  });
}

export function isLastTask({ tasks, index }: Course): boolean {
  return index === tasks.length - 1;
}

/** A lesson is done however many tries it takes. Anything else counts by its first. */
export function recordTry(state: Exercising, outcome: FirstTry['outcome'], context: Context): Step<Exercising> {
  const { course, subject } = state;
  const { records, moment } = context;
  const task = taskOf(state);
  if (task?.kind === 'lesson' && outcome === 'solved')
    return { state, effects: [{ kind: 'record', fact: { kind: 'lesson', id: task.id } }] };
  if (!task || task.kind === 'lesson' || task.firstTry) return { state };

  const facts: PlayFact[] = task.item ? [{ kind: 'practised', id: task.item, outcome, date: moment.date }] : [];
  let ratingChange: number | undefined;
  if (task.kind === 'puzzle' && subject.kind === 'puzzle') {
    const { number, rating, theme } = subject.exercise;
    const source = task.daily ? 'daily' : task.isChosen ? 'number' : course.kind === 'practice' ? 'practice' : 'next';
    facts.push({ kind: 'puzzle', number, rating, theme, outcome, source, date: task.daily ?? moment.date });
    if (!wasPuzzleTried(records, number))
      ratingChange = ratingAfter(records, rating, outcome === 'solved') - puzzleRating(records);
  }
  const tasks = course.tasks.map((each) => (each === task ? { ...task, firstTry: { outcome, ratingChange } } : each));
  return {
    state: { ...state, course: { ...course, tasks } },
    effects: facts.map((fact) => ({ kind: 'record', fact })),
  };
}

/** A turning point is judged with the safe cards at home, whatever the player's own setting is. */
export function autoplayIn(subject: Subject): Autoplay {
  return 'exercise' in subject ? autoplayFor(subject.exercise.goal) : 'safe';
}

export function tryAt(rules: Rules, position: Position): DealtGame {
  return { deal: boardDeal(position), game: newGame(rules, position) };
}

function onePuzzle(task: Task): Course {
  return { kind: 'puzzles', tasks: [task], index: 0 };
}

function subjectFor(task: Task | undefined, ready: readonly Puzzle[], line: readonly Action[]): Subject {
  if (!task) return { kind: 'summary' };
  if (task.kind === 'lesson') return { kind: 'lesson', exercise: lessonOf(task.id) };
  if (task.kind === 'mistake') return { kind: 'mistake', mistake: task.mistake };
  const exercise = ready.find(({ number }) => number === task.number);
  return exercise ? { kind: 'puzzle', exercise } : { kind: 'making', number: task.number, line };
}

function startOf(subject: Subject): DealtGame | undefined {
  if (subject.kind === 'mistake') return tryAt(subject.mistake.rules, subject.mistake.position);
  return 'exercise' in subject ? tryAt(subject.exercise.rules, subject.exercise.start) : undefined;
}

/** Plays as much of a line as is legal. */
function replay({ deal, game: start }: DealtGame, line: readonly Action[], autoplay: Autoplay): DealtGame {
  let game = start;
  for (const action of line) {
    const played = play(game, action, autoplay);
    if (!played.ok) break;
    game = played.value;
  }
  return { deal, game };
}

function show(
  { dealt, ready, passed }: Carried,
  course: Course,
  subject: Subject,
  { seed }: Context,
): Step<Exercising> {
  const state = { course, subject, dealt, ready, passed, id: `${seed} ${subject.kind}`, hints: 0 };
  return { state, narration: { kind: 'jump', waves: [], spoken: introduce(state) } };
}
