// A puzzle's number fixes its position, so nothing here may ever change its output.
import { rankOf, suitOf } from '../card';
import { emptyCells, emptyColumns } from '../goal';
import { stacksOn } from '../move';
import { type Position, countHome, isWon } from '../position';
import type { Rules } from '../rules';
import { keyOf } from './options';
import { worthTrying } from './search';

/** How far a whim can lift a move above a better one, in the points of `appeal`. */
const WHIM = 5;
const PATIENCE = 150;
/** By the number of empty cells: the last one is given up the least gladly. */
const ROOM = [0, 11, 19, 25, 30];

/** The positions of a game by someone who looks one move ahead, takes safe cards home and undoes a dead end. */
export function playCasually(rules: Rules, start: Position, random: () => number): Position[] {
  const path = [start];
  const seen = new Set([keyOf(start)]);
  for (let turn = 0; turn < PATIENCE && path.length > 0 && !isWon(path.at(-1)!); turn++) {
    const next = worthTrying(rules, { kind: 'win' }, path.at(-1)!)
      .map(({ position }) => ({ position, appeal: appeal(rules, position) + WHIM * random() }))
      .sort((one, other) => other.appeal - one.appeal)
      .find(({ position }) => !seen.has(keyOf(position)));
    if (next) {
      path.push(next.position);
      seen.add(keyOf(next.position));
    } else {
      path.pop();
    }
  }
  return path;
}

/** People like cards at home, room, tidy runs, and the next cards for the foundations near the surface. */
export function appeal(rules: Rules, position: Position): number {
  let points = 6 * countHome(position) + ROOM[emptyCells(position)]! + 10 * emptyColumns(position);
  for (const cards of position.columns) {
    let lowest = Infinity;
    cards.forEach((card, index) => {
      const rank = rankOf(card);
      if (rank > lowest) points -= 3;
      if (index > 0 && !stacksOn(rules, card, cards[index - 1]!)) points -= 3;
      if (rank === position.foundations[suitOf(card)]! + 1) points -= 2 * (cards.length - 1 - index);
      lowest = Math.min(lowest, rank);
    });
  }
  return points;
}
