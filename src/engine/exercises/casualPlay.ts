// A puzzle's number fixes its position, so nothing here may ever change its output.
import { safeMoves } from '../autoplay';
import { KING, rankOf, suitOf } from '../card';
import { numberedDeal } from '../deal';
import { emptyCells, emptyColumns } from '../goal';
import { stacksOn } from '../move';
import { type Position, countHome, isWon } from '../position';
import type { Rules } from '../rules';
import { type Option, Walk } from './walk';

/** How far a whim can lift a move above a better one, in the points of `appeal`. */
const WHIM = 5;
const MOST_TURNS = 150;
const LAST_DEAL = 1_000_000_000;
/** By the number of empty cells: the last one is given up the least gladly. */
const ROOM = [0, 11, 19, 25, 30];

/**
 * The positions of a random deal's game, as played by someone who looks one move ahead and undoes a dead end.
 * Those with a safe card to send home are left out: autoplay would take it, so a player never has to think about them.
 */
export function playCasually(rules: Rules, random: () => number): Position[] {
  const walk = new Walk(rules, numberedDeal(rules, 1 + Math.floor(random() * LAST_DEAL)).start);
  const path = [walk.position()];
  const line: Option[] = [];
  const seen = new Set([walk.key]);
  for (let turn = 0; turn < MOST_TURNS && path.length > 0 && !isWon(walk); turn++) {
    const next = pick(walk, seen, random);
    if (next) {
      walk.play(next);
      line.push(next);
      path.push(walk.position());
      seen.add(walk.key);
    } else {
      path.pop();
      if (line.length > 0) walk.undo(line.pop()!);
    }
  }
  return path.filter((position) => safeMoves(rules, position).length === 0);
}

/** The most appealing move to a position that has not been seen. */
function pick(walk: Walk, seen: ReadonlySet<number>, random: () => number): Option | undefined {
  let best: Option | undefined;
  let most = -Infinity;
  for (const option of walk.optionsToward({ kind: 'win' })) {
    const whim = WHIM * random();
    walk.play(option);
    const points = seen.has(walk.key) ? -Infinity : appeal(walk.rules, walk) + whim;
    walk.undo(option);
    if (points > most) [best, most] = [option, points];
  }
  return best;
}

/** People like cards at home, room, tidy runs, and the next cards for the foundations near the surface. */
export function appeal(rules: Rules, position: Position): number {
  let points = 6 * countHome(position) + ROOM[emptyCells(position)]! + 10 * emptyColumns(position);
  for (const cards of position.columns) {
    let lowest = KING;
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index]!;
      const rank = rankOf(card);
      if (rank > lowest) points -= 3;
      if (index > 0 && !stacksOn(rules, card, cards[index - 1]!)) points -= 3;
      if (rank === position.foundations[suitOf(card)]! + 1) points -= 2 * (cards.length - 1 - index);
      lowest = Math.min(lowest, rank);
    }
  }
  return points;
}
