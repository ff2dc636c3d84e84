// The commands that need nothing of the editor: each is one event.
import type { Command } from '../../commands';
import type { Event } from './events';
import { MODE_COMMANDS } from './modes';

export const COMMAND_EVENTS = {
  newGame: () => ({ type: 'newGame' }),
  giveUp: () => ({ type: 'giveUp' }),
  nextDeal: (argument) => ({ type: 'nextDeal', skipsWon: argument === 'unwon' }),
  dailyDeal: () => ({ type: 'dailyDeal' }),
  strictGame: () => ({ type: 'shuffle', strict: true }),
  chooseGame: () => ({ type: 'page', page: 'choose' }),
  switchGame: () => ({ type: 'page', page: 'choose' }),
  showInstructions: () => ({ type: 'page', page: 'instructions' }),
  undo: () => ({ type: 'undo' }),
  redo: () => ({ type: 'redo' }),
  restartDeal: () => ({ type: 'restart' }),
  sendAllHome: () => ({ type: 'sendAllHome' }),
  hint: () => ({ type: 'hint' }),
  canIWin: () => ({ type: 'canIWin' }),
  backToWinnable: () => ({ type: 'backToWinnable' }),
  ...MODE_COMMANDS,
} satisfies Partial<Record<Command, (argument: unknown) => Event>>;
