import { leadCard } from '../../../../engine/action';
import { movesToGoal } from '../../../../engine/exercises/judge';
import { LESSON_IDS } from '../../../../engine/exercises/lessonIds';
import { moveCount, positionOf } from '../../../../engine/game';
import { lossMarks } from '../../../../engine/reasons/loss';
import type { ExerciseView, LessonMark } from '../../../../protocol/exercise';
import type { Pointer } from '../../../../protocol/moves';
import { lessonWords } from '../../../../words/exercises';
import { t } from '../../../../words/t';
import { lessonsDone } from '../../../model/records';
import type { Board, Context } from '../mode';
import { answerOf } from './answer';
import { isLast } from './course';
import { hintOf } from './hint';
import { hasEnded, phaseOf } from './phase';
import type { Exercising } from './state';
import { headingOf } from './wording';

export function exerciseView(state: Exercising, context: Context): ExerciseView {
  const { subject } = state;
  return {
    id: state.id,
    ...headingOf(subject),
    moves: movesOf(state),
    lessons: lessonMarks(state, context),
    answer: answerOf(state, context),
    phase: phaseOf(state),
    isLast: isLast(subject),
  };
}

export function exerciseBoard(state: Exercising): Board {
  const { dealt } = state;
  const board: Board = { dealt, waiting: waitingFor(state) };
  if (phaseOf(state) === 'preparing') return { ...board, canUndo: false, canRedo: false };
  return { ...board, pointers: pointersOf(state), marks: marksOf(state) };
}

function movesOf({ subject, dealt: { game } }: Exercising): ExerciseView['moves'] {
  if (subject.kind !== 'puzzle') return undefined;
  return { used: movesToGoal(subject.exercise, game) ?? moveCount(game), within: subject.exercise.within };
}

function lessonMarks({ subject }: Exercising, { records }: Context): LessonMark[] | undefined {
  if (subject.kind !== 'lesson') return undefined;
  const done = lessonsDone(records);
  return LESSON_IDS.map((id) => ({
    id,
    title: lessonWords(id).title,
    isDone: done.includes(id),
    isCurrent: id === subject.exercise.id,
  }));
}

function waitingFor(state: Exercising): string | undefined {
  const { kind } = state.subject;
  if (kind === 'making') return t('Making a puzzle…');
  if (kind === 'reviewing') return t('Looking for your mistakes…');
  return kind === 'mistake' && hasEnded(state) && !state.finding ? t('Checking your move…') : undefined;
}

/** A hint, or else the move that the player made in the game. */
function pointersOf(state: Exercising): Pointer[] {
  const { subject, dealt } = state;
  const position = positionOf(dealt.game);
  const hint = hintOf(state);
  if (hint) {
    const { from, to } = hint.action;
    return [{ kind: 'advised', card: leadCard(position, hint.action), from, to: hint.isRevealed ? to : undefined }];
  }
  if (subject.kind !== 'mistake' || hasEnded(state)) return [];
  const { played, cost } = subject.mistakes[subject.index]!;
  const kind = cost.kind === 'fatal' ? 'fatal' : 'played';
  return [{ kind, card: leadCard(position, played), from: played.from, to: played.to }];
}

/** The card to bring home, or the cards that never will be. */
function marksOf(state: Exercising): Board['marks'] {
  const { subject, finding } = state;
  const phase = phaseOf(state);
  if (phase === 'failed' && finding?.kind === 'lost' && finding.fatal)
    return { tone: 'lost', ...lossMarks(finding.fatal.loss) };
  const goal = 'exercise' in subject ? subject.exercise.goal : undefined;
  return goal?.kind === 'home' && phase !== 'solved'
    ? { tone: 'aim', cards: [goal.card], chief: goal.card }
    : undefined;
}
