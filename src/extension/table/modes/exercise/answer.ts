// What is said of the player's moves: a hint, praise, why a try failed, and the summary of a round.
import { type Action, isSameAction, leadCard } from '../../../../engine/action';
import { cardLabel } from '../../../../engine/card';
import { movesToGoal } from '../../../../engine/exercises/judge';
import { LAST_RULES_LESSON, LESSON_IDS, type LessonId } from '../../../../engine/exercises/lessonIds';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import { moveCount, movesPlayed, pathTo, positionOf, turnAt } from '../../../../engine/game';
import type { ExerciseAnswer } from '../../../../protocol/exercise';
import { describeAction } from '../../../../words/cards';
import { describeTheme, lessonWords, themeTitle } from '../../../../words/exercises';
import { describeFatal, describeFault } from '../../../../words/reasons';
import { sentences, t } from '../../../../words/t';
import { describeMove } from '../../../model/narration';
import { type Course, type Exercising, phaseOf } from './state';

export interface Hint {
  readonly action: Action;
  /** At first a hint shows only the card. */
  readonly isRevealed: boolean;
}

export function answerOf(state: Exercising): ExerciseAnswer | undefined {
  switch (phaseOf(state)) {
    case 'preparing':
      return undefined;
    case 'open':
      return guide(state);
    case 'solved':
      return state.solution ? presentSolution(state) : { tone: 'good', ...praise(state) };
    case 'failed':
      return { tone: 'bad', ...explainFailure(state) };
    case 'summary':
      return summarize(state.course);
  }
}

/** Each press of Hint shows more, and so does each slip in a lesson. */
export function hintOf(state: Exercising): Hint | undefined {
  const { finding, hints, slip } = state;
  const asked = hints + (slip?.count ?? 0);
  const first = finding?.kind === 'open' ? finding.way[0] : undefined;
  if (!first || asked === 0) return undefined;
  return { action: taughtAction(state) ?? { count: 1, ...first }, isRevealed: asked > 1 };
}

/** A lesson's own next move, while the player follows its way. */
function taughtAction({ subject, dealt: { game } }: Exercising): Action | undefined {
  if (subject.kind !== 'lesson') return undefined;
  const { solution } = subject.exercise;
  const played = pathTo(game).flatMap((node) => turnAt(game, node)?.action ?? []);
  const isOnWay = played.every((action, index) => solution[index] && isSameAction(action, solution[index]));
  return isOnWay ? solution[played.length] : undefined;
}

function guide(state: Exercising): ExerciseAnswer | undefined {
  const { subject, dealt, finding, hints, slip } = state;
  const hint = hintOf(state);
  const position = positionOf(dealt.game);
  const { tip, howTo } = subject.kind === 'lesson' ? lessonWords(subject.exercise.id) : {};
  if (!hint) {
    if (howTo && dealt.game.cursor === 0) return { tone: 'plain', text: howTo };
    if (!finding || hints === 0) return undefined;
    return { tone: 'plain', headline: t('There is no way from here'), text: t('Undo a move, or start again.') };
  }
  const advice = hint.isRevealed
    ? t('Try this: {move}.', { move: describeAction(position, hint.action) })
    : t('Look at {card}.', { card: cardLabel(leadCard(position, hint.action)) });
  if (!slip) return { tone: 'plain', headline: advice, text: tip };
  return { tone: 'plain', headline: t('That is allowed, but gets you no nearer'), text: sentences(tip, advice) };
}

function praise({ subject, dealt: { game }, finding }: Exercising): Omit<ExerciseAnswer, 'tone'> {
  if (subject.kind === 'lesson') return { headline: t('Well done'), text: describeMilestone(subject.exercise.id) };
  if (subject.kind === 'puzzle') {
    const puzzle = subject.exercise;
    const headline = t('Solved. The idea: {idea}', { idea: themeTitle(puzzle.theme) });
    return { headline, text: describeTheme(puzzle, movesPlayed(game)) };
  }
  if (subject.kind !== 'mistake') return {};
  const { position, played, isFatal } = subject.mistake;
  const difference = finding?.kind === 'solved' ? finding.difference : undefined;
  const comparison =
    difference && difference.cause !== 'subtle'
      ? sentences(
          t('In the game you played {move}.', { move: describeAction(position, played) }),
          describeFault(difference),
        )
      : undefined;
  return { headline: isFatal ? t('That saves the game') : t('That is better'), text: comparison };
}

function presentSolution({ subject }: Exercising): ExerciseAnswer | undefined {
  if (subject.kind === 'puzzle') return { tone: 'plain', ...nameIdea(subject.exercise) };
  if (subject.kind !== 'mistake') return undefined;
  const { position, better } = subject.mistake;
  return { tone: 'plain', headline: t('Better: {move}', { move: describeAction(position, better) }) };
}

function nameIdea(puzzle: Puzzle): Omit<ExerciseAnswer, 'tone'> {
  const headline = t('The idea: {idea}', { idea: themeTitle(puzzle.theme) });
  return { headline, text: describeTheme(puzzle, puzzle.solution.slice(0, puzzle.within)) };
}

function describeMilestone(id: LessonId): string | undefined {
  if (id === LAST_RULES_LESSON)
    return t('Those are all the rules. Close the lessons to play now, or go on to learn how to play well.');
  return id === LESSON_IDS.at(-1)
    ? t('That was the last lesson. Next comes a whole deal, with the coach beside you.')
    : undefined;
}

function explainFailure({ subject, dealt: { game }, finding }: Exercising): Omit<ExerciseAnswer, 'tone'> {
  if (finding?.kind !== 'lost' && finding?.kind !== 'astray')
    return { headline: t('The solver cannot tell whether that wins'), text: t('Try another move.') };
  const reason = finding.fatal && describeFatal(finding.fatal);
  if (subject.kind !== 'puzzle')
    return reason
      ? { headline: t('That loses the game'), text: reason }
      : {
          headline: t('That is not much better'),
          text: t('The game can still be won, but another move makes it easier.'),
        };
  const move = describeMove(game, finding.node);
  if (!reason)
    return {
      headline: moveCount(game) < subject.exercise.within ? t('Too few moves are left') : t('Out of moves'),
      text: t('The move that put the goal out of reach: {move}.', { move }),
    };
  const isReached = movesToGoal(subject.exercise, game) !== undefined;
  return {
    headline: isReached ? t('Goal met, but the game is lost') : t('The game is lost'),
    text: sentences(t('The fatal move: {move}.', { move }), reason),
  };
}

function summarize({ tasks }: Course): ExerciseAnswer {
  const solved = tasks.filter(({ firstTry }) => firstTry?.outcome === 'solved');
  const failed = tasks.filter(({ firstTry }) => firstTry?.outcome === 'failed').length;
  const mended = solved.filter(({ item }) => item !== undefined).length;
  if (solved.length + failed === 0) return { tone: 'plain', headline: t('Round over') };
  const headline =
    solved.length === tasks.length
      ? t('All solved at the first try')
      : t('{solved, plural, =0 {That was a hard round} other {# of {count} solved at the first try}}', {
          solved: solved.length,
          count: tasks.length,
        });
  const text = sentences(
    mended > 0 &&
      t(
        '{mended, plural, one {You solved one that had beaten you before.} other {You solved # that had beaten you before.}}',
        {
          mended,
        },
      ),
    failed > 0 &&
      t(
        '{failed, plural, one {The one that you missed will come back, so that you can get it next time.} other {The # that you missed will come back, so that you can get them next time.}}',
        { failed },
      ),
  );
  return { tone: solved.length > 0 ? 'good' : 'plain', headline, text: text || undefined };
}
