import { DECK, KING } from './card';
import { type Position, countHome, isWon } from './position';

const POINTS = { card: 100, suit: 1000, win: 5000 } as const;

export interface Score {
  readonly cards: number;
  readonly suits: number;
  readonly win: number;
  readonly moves: number;
  readonly total: number;
}

export function scoreOf(position: Position, moves: number): Score {
  const cards = POINTS.card * countHome(position);
  const suits = POINTS.suit * position.foundations.filter((rank) => rank === KING).length;
  const win = isWon(position) ? POINTS.win : 0;
  return { cards, suits, win, moves, total: cards + suits + win - moves };
}

export function winningScore(moves: number): number {
  return DECK.length * POINTS.card + 4 * POINTS.suit + POINTS.win - moves;
}
