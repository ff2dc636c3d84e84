import { cardsLeft } from '../../../../engine/exercises/bound';
import { type Exercise, solutionGame } from '../../../../engine/exercises/exercise';
import { movesToGoal } from '../../../../engine/exercises/judge';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import { type Game, goTo, moveCount, newGame, play, positionOf, redo, turnAt, undo } from '../../../../engine/game';
import type { ExerciseIntent } from '../../../../protocol/exercise';
import { intendedAction } from '../../../../protocol/intendedAction';
import type { MoveIntent } from '../../../../protocol/moves';
import { explain } from '../../../../words/refusals';
import { solverFailed } from '../../../../words/solver';
import { t } from '../../../../words/t';
import type { Finding } from '../../../analysis/exercises';
import { narrateStep } from '../../../model/narration';
import { type CardEvent, type Context, type Step, andThen, leave, refuse, say } from '../mode';
import { autoplayIn, lessonsFrom, openExercise, recordTry, startMistakes, startNext, startTask, tryAt } from './course';
import { type ExerciseEvent, type Exercising, hasEnded, phaseOf } from './state';

/** Enough for the three that one puzzle can lead to, and for that puzzle itself. */
const MOST_READY = 4;

export function reduceExercise(
  state: Exercising,
  event: ExerciseEvent | CardEvent,
  context: Context,
): Step<Exercising> {
  switch (event.type) {
    case 'escape':
      return leave(state);
    case 'solverFailed':
      return andThen(say(state, solverFailed()), leave);
    case 'puzzleMade':
      return takePuzzle(state, event.puzzle, context);
    case 'pointsFound':
      return state.subject.kind === 'reviewing' ? startMistakes(state, event.points, context) : { state };
    case 'judged':
      return takeFinding(state, event.finding, context);
    case 'solutionStep': {
      const game = redo(state.dealt.game);
      return show(state, game, game.cursor === game.tip ? 'paused' : 'playing');
    }
    case 'exercise':
      return press(state, event, context);
    default:
      return handleCards(state, event, context);
  }
}

function takePuzzle(before: Exercising, puzzle: Puzzle, context: Context): Step<Exercising> {
  const { subject, course } = before;
  const state = { ...before, ready: [...before.ready, puzzle].slice(-MOST_READY) };
  return subject.kind === 'making' ? startTask(state, course, context, subject.line) : { state };
}

function press(state: Exercising, intent: ExerciseIntent, context: Context): Step<Exercising> {
  if (intent.act === 'lesson') return startTask(state, lessonsFrom(intent.id), context);
  if (intent.act === 'puzzle') return openExercise({ kind: 'puzzle', number: intent.number }, context);
  if (intent.of !== state.id) return { state };
  switch (intent.act) {
    case 'next':
      return startNext(state, context);
    case 'solution':
      return andThen(recordTry(state, 'failed', context), showSolution);
    case 'playOn':
      return playOn(state);
    default:
      return handleCards(state, { type: intent.act }, context);
  }
}

function showSolution(state: Exercising): Step<Exercising> {
  const { subject, dealt } = state;
  if (subject.kind !== 'puzzle' && subject.kind !== 'mistake') return { state };
  const game =
    subject.kind === 'puzzle'
      ? solutionGame(subject.exercise)
      : play(newGame(dealt.game.rules, dealt.game.start), subject.mistake.better, autoplayIn(subject));
  if (!game.ok) return { state };
  return {
    state: {
      ...state,
      dealt: { ...dealt, game: goTo(game.value, 0) },
      solution: 'playing',
      finding: undefined,
      hints: 0,
    },
    narration: { kind: 'jump', waves: [], spoken: t('Back at the start.') },
  };
}

/** From where the goal was met, or else from the start. The player has been led there, so the game is assisted. */
function playOn(state: Exercising): Step<Exercising> {
  const { game } = state.dealt;
  if (state.subject.kind !== 'puzzle') return { state };
  const dealt = tryAt(game.rules, phaseOf(state) === 'solved' ? positionOf(game) : game.start);
  return { state, effects: [{ kind: 'play', dealt, traits: { assisted: true } }] };
}

function handleCards(state: Exercising, event: CardEvent, context: Context): Step<Exercising> {
  const { game } = state.dealt;
  const phase = phaseOf(state);
  const solution = state.solution && 'paused';
  if (phase === 'preparing') return refuse(state, t('The position is not ready yet.'));
  if (phase === 'summary') return refuse(state, t('This round is over.'));
  switch (event.type) {
    case 'move':
      return hasEnded(state) ? refuseAtEnd(state) : move(state, event.intent);
    case 'hint':
      if (hasEnded(state)) return refuseAtEnd(state);
      return {
        ...recordTry({ ...state, hints: state.hints + 1, solution: undefined }, 'failed', context),
        notice: null,
      };
    case 'undo':
      return game.cursor === 0 ? refuse(state, t('Nothing to undo.')) : show(state, undo(game), solution);
    case 'redo':
      return game.cursor === game.tip ? refuse(state, t('Nothing to redo.')) : show(state, redo(game), solution);
    case 'restart':
    case 'backToWinnable':
      return {
        ...show(state, goTo(game, 0)),
        narration: { kind: 'jump', waves: [], spoken: t('Back at the start.') },
      };
    default:
      return refuse(state, t('Here you choose each card that goes home.'));
  }
}

function refuseAtEnd(state: Exercising): Step<Exercising> {
  const text = phaseOf(state) === 'solved' ? t('This one is solved.') : t('This try is over: undo, or try again.');
  return refuse(state, text);
}

function move(state: Exercising, intent: MoveIntent): Step<Exercising> {
  const { subject } = state;
  const { game } = state.dealt;
  const action = intendedAction({ rules: game.rules, position: positionOf(game) }, intent);
  const played = action.ok ? play(game, action.value, autoplayIn(subject)) : action;
  if (!played.ok) return refuse(state, explain(played.error));
  const refusal = subject.kind === 'puzzle' && refuseLongRun(subject.exercise, played.value);
  return refusal ? refuse(state, refusal) : show(state, played.value);
}

/** A player may not know what a run costs, so one that takes too many moves is refused and does not end the try. */
function refuseLongRun(puzzle: Exercise, game: Game): string | undefined {
  const { action, moves, parent } = turnAt(game)!;
  const goingHome = puzzle.goal.kind === 'win' ? cardsLeft(positionOf(game, parent)) : 0;
  const spare = puzzle.within - moveCount(game, parent) - goingHome;
  const isInTime = (movesToGoal(puzzle, game) ?? Infinity) <= puzzle.within;
  if (action.count === 1 || moves.length <= spare || isInTime) return undefined;
  return t('That run takes {cost} single moves, and you can spare {spare, plural, =0 {none} other {only #}}.', {
    cost: moves.length,
    spare,
  });
}

function takeFinding(state: Exercising, finding: Finding, context: Context): Step<Exercising> {
  const { subject, dealt, slip } = state;
  if (subject.kind === 'lesson' && finding.kind === 'astray') {
    const node = turnAt(dealt.game, finding.node)!.parent;
    // The tip goes back too, so that the slip cannot be redone.
    const game = { ...dealt.game, cursor: node, tip: node };
    return show({ ...state, slip: { node, count: (slip?.count ?? 0) + 1 } }, game);
  }
  const judged = { ...state, finding, slip: slip?.node === dealt.game.cursor ? slip : undefined };
  const phase = phaseOf(judged);
  return phase === 'solved' || phase === 'failed' ? recordTry(judged, phase, context) : { state: judged };
}

/** Moves the cursor. The judge starts afresh there, unless the line is still the solution's. */
function show(state: Exercising, game: Game, solution?: Exercising['solution']): Step<Exercising> {
  const dealt = { ...state.dealt, game };
  return {
    state: { ...state, dealt, solution, finding: undefined, hints: 0 },
    narration: narrateStep(dealt, state.dealt.game.cursor),
  };
}
