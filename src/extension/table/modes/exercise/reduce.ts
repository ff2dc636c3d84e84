import { cardsLeft } from '../../../../engine/exercises/bound';
import { type Exercise, autoplayFor } from '../../../../engine/exercises/exercise';
import { movesToGoal } from '../../../../engine/exercises/judge';
import { type Game, goTo, moveCount, play, positionOf, redo, turnAt, undo } from '../../../../engine/game';
import type { ExerciseIntent } from '../../../../protocol/exercise';
import type { MoveIntent } from '../../../../protocol/moves';
import { explain } from '../../../../words/refusals';
import { solverFailed } from '../../../../words/solver';
import { t } from '../../../../words/t';
import type { Finding } from '../../../analysis/exercises';
import { actionFor } from '../../../model/moves';
import { narrateStep } from '../../../model/narration';
import { type CardEvent, type Context, type Step, andThen, leave, refuse, say } from '../mode';
import { openExercise, recordTry, startLesson, startMistakes, startNext, startPuzzle } from './course';
import { hasEnded, phaseOf } from './phase';
import type { ExerciseEvent, Exercising } from './state';

export function reduceExercise(
  state: Exercising,
  event: ExerciseEvent | CardEvent,
  context: Context,
): Step<Exercising> {
  const { subject } = state;
  switch (event.type) {
    case 'escape':
      return leave(state);
    case 'solverFailed':
      return andThen(say(state, solverFailed()), leave);
    case 'puzzleMade':
      return subject.kind === 'making'
        ? startPuzzle(event.puzzle, subject.origin, context)
        : { state: { ...state, ready: event.puzzle } };
    case 'mistakesFound':
      return subject.kind === 'reviewing' ? startMistakes(state, subject.source, event.mistakes, context) : { state };
    case 'judged':
      return takeFinding(state, event.finding);
    case 'exercise':
      return press(state, event, context);
    default:
      return handleCards(state, event);
  }
}

function press(state: Exercising, intent: ExerciseIntent, context: Context): Step<Exercising> {
  if (intent.act === 'lesson') return startLesson(intent.id, context);
  if (intent.act === 'puzzle') return openExercise({ kind: 'puzzle', number: intent.number }, context);
  if (intent.of !== state.id) return { state };
  return intent.act === 'next' ? startNext(state, context) : handleCards(state, { type: intent.act });
}

function handleCards(state: Exercising, event: CardEvent): Step<Exercising> {
  const { game } = state.dealt;
  if (phaseOf(state) === 'preparing') return refuse(state, t('The position is not ready yet'));
  switch (event.type) {
    case 'move':
      return hasEnded(state) ? refuseAtEnd(state) : move(state, event.intent);
    case 'hint':
      if (hasEnded(state)) return refuseAtEnd(state);
      return { ...recordTry({ ...state, hints: state.hints + 1 }, 'failed'), notice: null };
    case 'undo':
      return game.cursor === 0 ? refuse(state, t('Nothing to undo')) : show(state, undo(game));
    case 'redo':
      return game.cursor === game.tip ? refuse(state, t('Nothing to redo')) : show(state, redo(game));
    case 'restart':
    case 'backToWinnable':
      return game.cursor === 0 ? { state } : restart(state);
    default:
      return refuse(state, t('Here you choose each card that goes home'));
  }
}

function refuseAtEnd(state: Exercising): Step<Exercising> {
  return refuse(
    state,
    phaseOf(state) === 'solved' ? t('This one is solved') : t('This try is over: undo, or try again'),
  );
}

function move(state: Exercising, intent: MoveIntent): Step<Exercising> {
  const { subject, dealt } = state;
  const action = actionFor(dealt.game, intent);
  // A mistake is mended by the player's own move, which autoplay could spoil.
  const autoplay = 'exercise' in subject ? autoplayFor(subject.exercise.goal) : 'off';
  const played = action.ok ? play(dealt.game, action.value, autoplay) : action;
  if (!played.ok) return refuse(state, explain(played.error));
  const refusal = subject.kind === 'puzzle' && refuseLongRun(subject.exercise, played.value);
  return refusal ? refuse(state, refusal) : show(state, played.value);
}

/** A player may not know what a run costs, so one that would overshoot does not end the try. */
function refuseLongRun(puzzle: Exercise, game: Game): string | undefined {
  const { action, moves, parent } = turnAt(game)!;
  const goingHome = puzzle.goal.kind === 'win' ? cardsLeft(positionOf(game, parent)) : 0;
  const spare = puzzle.within - moveCount(game, parent) - goingHome;
  const isInTime = (movesToGoal(puzzle, game) ?? Infinity) <= puzzle.within;
  if (action.count === 1 || moves.length <= spare || isInTime) return undefined;
  return t('That run takes {cost} single moves, and you can spare {spare, plural, =0 {none} other {only #}}', {
    cost: moves.length,
    spare,
  });
}

function restart(state: Exercising): Step<Exercising> {
  const step = show(state, goTo(state.dealt.game, 0));
  return { ...step, narration: { kind: 'jump', waves: [], spoken: t('Back at the start') } };
}

function takeFinding(state: Exercising, finding: Finding): Step<Exercising> {
  const { subject, dealt, slip } = state;
  if (subject.kind === 'lesson' && finding.kind === 'astray') {
    const node = turnAt(dealt.game, finding.node)!.parent;
    // With the tip there too, the slip cannot be redone.
    return show(
      { ...state, slip: { node, count: (slip?.count ?? 0) + 1 } },
      { ...dealt.game, cursor: node, tip: node },
    );
  }
  const judged = { ...state, finding, slip: slip?.node === dealt.game.cursor ? slip : undefined };
  const phase = phaseOf(judged);
  return phase === 'solved' || phase === 'failed' ? recordTry(judged, phase) : { state: judged };
}

/** The judge starts afresh wherever the cursor goes. */
function show(state: Exercising, game: Game): Step<Exercising> {
  const dealt = { ...state.dealt, game };
  return {
    state: { ...state, dealt, finding: undefined, hints: 0 },
    narration: narrateStep(dealt, state.dealt.game.cursor),
  };
}
