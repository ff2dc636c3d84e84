// The commands that need nothing of the editor: each is one event.
import type { Command } from '../../commands';
import { LAST_PUZZLE, isPuzzleNumber } from '../../engine/exercises/numbers';
import { t } from '../../words/t';
import type { Event } from './events';

export const COMMAND_EVENTS = {
  newGame: () => ({ type: 'newGame' }),
  giveUp: () => ({ type: 'giveUp' }),
  nextDeal: (argument) => ({ type: 'nextDeal', skipsWon: argument === 'unwon' }),
  dailyDeal: () => ({ type: 'dailyDeal' }),
  strictGame: () => ({ type: 'shuffle', strict: true }),
  learnToPlay: () => ({ type: 'open', kind: 'exercise', opening: { kind: 'lessons' } }),
  playPuzzle: puzzleEvent,
  dailyPuzzle: () => ({ type: 'open', kind: 'exercise', opening: { kind: 'dailyPuzzle' } }),
  chooseGame: () => ({ type: 'page', page: 'choose' }),
  switchGame: () => ({ type: 'page', page: 'choose' }),
  showInstructions: () => ({ type: 'page', page: 'instructions' }),
  undo: () => ({ type: 'undo' }),
  redo: () => ({ type: 'redo' }),
  restartDeal: () => ({ type: 'restart' }),
  sendAllHome: () => ({ type: 'sendAllHome' }),
  hint: () => ({ type: 'hint' }),
  backToWinnable: () => ({ type: 'backToWinnable' }),
  toggleDemo: (argument) => ({ type: 'toggleDemo', ownDeals: argument === 'ownDeals' }),
} satisfies Partial<Record<Command, (argument: unknown) => Event>>;

/** A menu passes its editor's address, which names no puzzle. */
function puzzleEvent(argument: unknown): Event {
  const number = typeof argument === 'number' || typeof argument === 'string' ? Number(argument) : undefined;
  if (number !== undefined && !isPuzzleNumber(number))
    return { type: 'say', text: t('Puzzle numbers run from 1 to {last, number}', { last: LAST_PUZZLE }) };
  return { type: 'open', kind: 'exercise', opening: { kind: 'puzzle', number } };
}
