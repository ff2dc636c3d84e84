// The previous deals of every game. They stay on this machine.
import { mapValues, sumBy } from 'es-toolkit';
import type { DealId } from '../../../engine/deal';
import { CLOSE_TO_PAR, type Medal } from '../../../protocol/records';
import type { ByKey } from './counts';
import {
  type DealRow,
  ROW_LENGTH,
  allRows,
  indexOfRow,
  isWonRow,
  mergeRow,
  packRow,
  rowAt,
  rowTexts,
  withRow,
} from './dealRows';

export interface Deals {
  /** By game. */
  readonly rows: ByKey<string>;
  /**
   * The game of each of the latest rows, which orders the rows of different games. `freecell, bakers, freecell` says
   * that Baker's first row was played between FreeCell's first and second.
   */
  readonly order: readonly string[];
  /** The cards of imported boards, the latest first. A board's id is the hash of this text. */
  readonly boards: readonly string[];
}

export const NO_DEALS: Deals = { rows: {}, order: [], boards: [] };
export const MOST_DEALS = 32_000;
export const MOST_BOARDS = 500;
export const MOST_ORDERED = 300;

export function medalFor(moves: number, par: number | undefined): Medal {
  if (par === undefined || moves > par + CLOSE_TO_PAR) return 'won';
  return moves > par ? 'close' : 'par';
}

export function medalOf({ outcome, best, par }: DealRow): Medal | undefined {
  return outcome === 'won' ? medalFor(best ?? Infinity, par) : undefined;
}

export function blankRow(id: DealId): DealRow {
  return { id, outcome: 'unfinished', tries: 0, isProved: false };
}

/** Puts a deal that has just been played first. `board` is an imported board's cards. */
export function withPlayed(deals: Deals, game: string, row: DealRow, board: string | undefined): Deals {
  const { [game]: own = '', ...others } = deals.rows;
  const oldPlace = placesInOrder(deals, game)[indexOfRow(own, row.id)];
  return withinLimits({
    rows: { [game]: withRow(own, row, 'first'), ...others },
    order: [game, ...deals.order.filter((_, place) => place !== oldPlace)],
    boards: board && row.date ? [board, ...deals.boards] : deals.boards,
  });
}

/** For each of a game's latest rows, how many deals of any game have been played since. */
export function placesInOrder({ order }: Deals, game: string): number[] {
  return order.flatMap((each, place) => (each === game ? place : []));
}

/** After Reset Statistics a won deal keeps its medal, and counts again. */
export function withAllCountingAgain(deals: Deals): Deals {
  const marked = (row: DealRow): string => packRow({ ...row, countsAgain: isWonRow(row) });
  return { ...deals, rows: mapValues(deals.rows, (rows) => allRows(rows).map(marked).join('')) };
}

/** The backup's deals come after the player's own, and fill only the room that those leave. */
export function mergeDeals(own: Deals, backup: Deals): Deals {
  let room = MOST_DEALS - dealCount(own);
  const rows = mapValues({ ...own.rows, ...backup.rows }, (_, game) => {
    const merged = rowTexts(own.rows[game]);
    for (const [key, text] of rowTexts(backup.rows[game])) {
      const known = merged.get(key);
      if (known && known !== text) merged.set(key, packRow(mergeRow(rowAt(known, 0), rowAt(text, 0))));
      else if (!known && room-- > 0) merged.set(key, text);
    }
    return [...merged.values()].join('');
  });
  const order = dealCount(own) > 0 ? own.order : backup.order;
  return withinLimits({ rows, order, boards: [...own.boards, ...backup.boards] });
}

function dealCount({ rows }: Deals): number {
  return sumBy(Object.values(rows), ({ length }) => length / ROW_LENGTH);
}

/** Past the limit, the game with the most deals loses those that were played longest ago. */
function withinLimits(deals: Deals): Deals {
  const lists = { order: deals.order.slice(0, MOST_ORDERED), boards: [...new Set(deals.boards)].slice(0, MOST_BOARDS) };
  const excess = dealCount(deals) - MOST_DEALS;
  if (excess <= 0) return { rows: deals.rows, ...lists };
  const [game, rows] = Object.entries(deals.rows).sort(([, one], [, other]) => other.length - one.length)[0]!;
  return { rows: { ...deals.rows, [game]: rows.slice(0, -excess * ROW_LENGTH) }, ...lists };
}
