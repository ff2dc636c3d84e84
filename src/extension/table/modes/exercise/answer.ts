// What is said of the player's moves.
import { leadCard } from '../../../../engine/action';
import { cardLabel } from '../../../../engine/card';
import { movesToGoal } from '../../../../engine/exercises/judge';
import { LAST_RULES_LESSON, LESSON_IDS, type LessonId } from '../../../../engine/exercises/lessonIds';
import { moveCount, positionOf } from '../../../../engine/game';
import type { ExerciseAnswer } from '../../../../protocol/exercise';
import { describeAction } from '../../../../words/cards';
import { lessonWords } from '../../../../words/exercises';
import { describeFatal } from '../../../../words/reasons';
import { sentences, t } from '../../../../words/t';
import { describeMove } from '../../../model/narration';
import { puzzleLevel } from '../../../model/records';
import type { Context } from '../mode';
import { hintOf } from './hint';
import { phaseOf } from './phase';
import type { Exercising } from './state';

export function answerOf(state: Exercising, context: Context): ExerciseAnswer | undefined {
  const phase = phaseOf(state);
  if (phase === 'solved') return praise(state, context);
  if (phase !== 'failed') return guide(state);
  const { headline, text } = explainFailure(state);
  return { tone: 'bad', headline, text: sentences(text, describeLevel(state, context)) };
}

function guide(state: Exercising): ExerciseAnswer | undefined {
  const { subject, dealt, finding, hints, slip } = state;
  const hint = hintOf(state);
  const position = positionOf(dealt.game);
  const { tip, howTo } = subject.kind === 'lesson' ? lessonWords(subject.exercise.id) : {};
  if (!hint) {
    if (howTo && dealt.game.cursor === 0) return { tone: 'plain', text: howTo };
    if (!finding || hints === 0) return undefined;
    return { tone: 'plain', headline: t('There is no way from here'), text: t('Undo a move, or start again') };
  }
  const advice = hint.isRevealed
    ? t('Try this: {move}', { move: describeAction(position, hint.action) })
    : t('Look at {card}', { card: cardLabel(leadCard(position, hint.action)) });
  if (!slip) return { tone: 'plain', headline: advice, text: tip };
  return { tone: 'plain', headline: t('That is allowed, but gets you no nearer'), text: sentences(tip, advice) };
}

function praise(state: Exercising, context: Context): ExerciseAnswer {
  const { subject } = state;
  if (subject.kind === 'lesson')
    return { tone: 'good', headline: t('Well done'), text: describeMilestone(subject.exercise.id) };
  if (subject.kind === 'puzzle') {
    const { trap, within } = subject.exercise;
    const isTempting = trap !== undefined && trap.length < within;
    const avoided = isTempting && t('You avoided the quicker way, which loses the game');
    return { tone: 'good', headline: t('Solved'), text: sentences(avoided, describeLevel(state, context)) };
  }
  const wasFatal = subject.kind === 'mistake' && subject.mistakes[subject.index]!.cost.kind === 'fatal';
  return { tone: 'good', headline: wasFatal ? t('That saves the game') : t('That is quicker') };
}

function describeMilestone(id: LessonId): string | undefined {
  if (id === LAST_RULES_LESSON)
    return t('Those are all the rules. Close the lessons to play now, or go on to learn how to play well');
  return id === LESSON_IDS.at(-1) ? t('That was the last lesson. Enjoy your game') : undefined;
}

function explainFailure({ subject, dealt: { game }, finding }: Exercising): Omit<ExerciseAnswer, 'tone'> {
  if (finding?.kind !== 'lost' && finding?.kind !== 'astray')
    return { headline: t('The solver cannot tell whether that wins'), text: t('Try another move') };
  const reason = finding.fatal && describeFatal(finding.fatal);
  if (subject.kind !== 'puzzle')
    return reason ? { headline: t('That loses the game'), text: reason } : { headline: t('That is no quicker') };
  const move = describeMove(game, finding.node);
  if (!reason)
    return {
      headline: moveCount(game) < subject.exercise.within ? t('Too few moves are left') : t('Out of moves'),
      text: t('The move that put the goal out of reach: {move}', { move }),
    };
  const isReached = movesToGoal(subject.exercise, game) !== undefined;
  return {
    headline: isReached ? t('Goal met, but the game is lost') : t('The game is lost'),
    text: sentences(t('The fatal move: {move}', { move }), reason),
  };
}

function describeLevel({ subject, firstTry }: Exercising, { records }: Context): string | undefined {
  if (subject.kind !== 'puzzle' || subject.origin.source !== 'next') return undefined;
  const level = puzzleLevel(records);
  if (firstTry === 'solved' && level > subject.exercise.level) return t('You move up to level {level}', { level });
  return level < subject.exercise.level ? t('The next puzzle is of level {level}', { level }) : undefined;
}
