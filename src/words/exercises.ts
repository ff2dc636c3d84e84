// Goals, the themes of puzzles, and lessons.
import { cardLabel } from '../engine/card';
import type { Exercise } from '../engine/exercises/exercise';
import type { LessonId } from '../engine/exercises/lessonIds';
import type { Puzzle } from '../engine/exercises/puzzle';
import { type PuzzleTheme, movesShowing } from '../engine/exercises/themes';
import { emptyCells, emptyColumns } from '../engine/goal';
import type { Move } from '../engine/move';
import { describeIdea, ideaTitle } from './reasons';
import { sentences, t } from './t';

export function describeGoal({ goal, start, within, isGuided }: Exercise): string {
  const moves = isGuided ? 0 : within;
  switch (goal.kind) {
    case 'home':
      return t(
        '{moves, plural, =0 {Bring {card} home} one {Bring {card} home in # move} other {Bring {card} home in # moves}}',
        { card: cardLabel(goal.card), moves },
      );
    case 'column':
      return emptyColumns(start) > 0
        ? t('Have {count} columns empty after {moves} moves', { count: emptyColumns(start) + 1, moves })
        : t('{moves, plural, =0 {Empty a column} one {Empty a column in # move} other {Empty a column in # moves}}', {
            moves,
          });
    case 'cell':
      return emptyCells(start) > 0
        ? t('Have {count} free cells empty after {moves} moves', { count: emptyCells(start) + 1, moves })
        : t(
            '{moves, plural, =0 {Empty a free cell} one {Empty a free cell in # move} other {Empty a free cell in # moves}}',
            { moves },
          );
    case 'win':
      return t('{moves, plural, =0 {Win the game} one {Win in # move} other {Win in # moves}}', { moves });
  }
}

export function themeTitle(theme: PuzzleTheme): string {
  return theme === 'endgame' ? t('Count out the finish') : ideaTitle(theme);
}

/** Where a solution used the puzzle's idea, and why that idea works. */
export function describeTheme(puzzle: Puzzle, line: readonly Move[]): string {
  const { theme } = puzzle;
  if (theme === 'endgame')
    return t(
      'Look at what lies over each suit’s next card, and take the suits in the order that moves the fewest cards aside.',
    );
  return sentences(describeUse(puzzle, line), describeIdea(theme));
}

function describeUse(puzzle: Puzzle, line: readonly Move[]): string | undefined {
  const { theme, trap, within } = puzzle;
  if (theme === 'rescue')
    return trap && trap.length < within
      ? t('The goal can be met in {moves} moves, but that way loses the game.', { moves: trap.length })
      : undefined;
  const [first, second = first] = movesShowing(theme, puzzle, line) ?? [];
  if (!first || !second) return undefined;
  const [card, other, place] = [first.card, second.card, first.onto].map(cardLabel) as [string, string, string];
  switch (theme) {
    case 'holdBack':
      return t('{place} could have gone home, but {card} needed it.', { card, place });
    case 'king':
    case 'useColumn':
      return t('{card} took the empty column, which made a place for {other}.', {
        card: cardLabel(second.onto),
        other,
      });
    case 'swap':
      return card === other
        ? undefined
        : t('{card} went from its free cell onto {place}, which made room for {other}.', { card, place, other });
    case 'run':
      return t('{card} stepped aside, and followed {place} to its new column.', { card, place });
    case 'build':
      return t('{card} went onto {place}, though a free cell was empty.', { card, place });
    case 'dig':
      return t('{card} needed a place, so {place} had to be uncovered first.', { card, place });
    default:
      return undefined;
  }
}

export interface LessonWords {
  readonly title: string;
  /** The one thing that it teaches. */
  readonly sentence: string;
  /** The answer to a wrong move. It must hold at every step of the lesson. */
  readonly tip: string;
  /** How to make its first move, where that is new. */
  readonly howTo?: string;
}

export function lessonWords(id: LessonId): LessonWords {
  switch (id) {
    case 'foundations':
      return {
        title: t('The foundations'),
        sentence: t('Cards go home to the foundations, by suit and in order: ace, 2, 3 and so on.'),
        tip: t('A♥ goes to the empty foundation first, then 2♥ goes on it, then 3♥.'),
        howTo: t('Drag A♥ to the empty foundation, or type 2 and then F.'),
      };
    case 'building':
      return {
        title: t('Building'),
        sentence: t(
          'Only the last card of a column is free to move, and it fits on the next higher card of the other colour.',
        ),
        tip: t('To uncover 9♠, the black jack needs a red queen, and the red 10 needs a black jack.'),
      };
    case 'freeCells':
      return {
        title: t('Free cells'),
        sentence: t('Each free cell, on the left, holds any one card until you have a place for it.'),
        tip: t('The kings over 10♦ fit on no card, so they wait in free cells while it goes home.'),
      };
    case 'runs':
      return {
        title: t('Runs'),
        sentence: t(
          'Cards that fit on each other form a run, which moves as one if there is an empty free cell for each card after the first.',
        ),
        tip: t('The run from Q♥ to 10♦ fits on a black king, which uncovers 9♠.'),
        howTo: t('Drag the run by Q♥, or type the two column numbers.'),
      };
    case 'emptyColumns':
      return {
        title: t('Empty columns'),
        sentence: t('An empty column takes any card, and you can build on it there.'),
        tip: t('To uncover 10♣, K♠ needs the empty column, and Q♦ fits on K♠.'),
      };
    case 'winning':
      return {
        title: t('Winning'),
        sentence: t('You win when every card is home, and a card that is no longer needed goes there by itself.'),
        tip: t('Only K♣ and Q♦ lie over a lower card of their own suit, so only they must move aside.'),
      };
    case 'digging':
      return {
        title: t('Digging for aces'),
        sentence: t('A suit cannot start without its ace, so dig out aces and twos first, by building where you can.'),
        tip: t('Every card over A♠ and 2♠ fits on another column, and A♠ must go home first.'),
      };
    case 'keepingCells':
      return {
        title: t('Keeping cells free'),
        sentence: t(
          'With the free cells full you are soon stuck, so move their cards back to the columns whenever you can.',
        ),
        tip: t('9♠ can leave its free cell for a red 10, once 10♥ is uncovered.'),
      };
    case 'clearing':
      return {
        title: t('Clearing a column'),
        sentence: t(
          'An empty column doubles the run that you can move, so clear one whose cards all have somewhere to go.',
        ),
        tip: t('Column 2 is the one: its jack fits on a red queen, and the rest can follow.'),
      };
    case 'tooSoon':
      return {
        title: t('Not too soon'),
        sentence: t('A card never comes back from home, so keep it in play while a lower card may need to lie on it.'),
        tip: t('9♠ must move off 9♣, and 10♥ is its only place.'),
      };
  }
}
