import { numberedDeal } from '../../engine/deal';
import { newGame } from '../../engine/game';
import { GAMES } from '../../engine/rules';
import type { DealtGame } from './attempt';

/** Its aces lie under one or two cards, its win is short, and a player who strays can nearly always still win. */
const GUIDED_DEAL = 30445;

/** The whole deal that ends the lessons. */
export function guidedDeal(): DealtGame {
  const deal = numberedDeal(GAMES.freecell, GUIDED_DEAL);
  return { deal, game: newGame(GAMES.freecell, deal.start) };
}
