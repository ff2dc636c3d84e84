// The previous deals of every game. They stay on this machine.
import type { DealId } from '../../../engine/deal';
import { CLOSE_TO_PAR, type Medal } from '../../../protocol/records';
import { type ByKey, mapValues } from './byKey';
import { type DealRow, ROW_LENGTH, allRows, keyOf, mergeRow, packRow, withRow } from './dealRows';

export interface Deals {
  /** By game, the one played last first. */
  readonly rows: ByKey<string>;
  /** The cards of imported boards, the latest first. A board's id is the hash of this text. */
  readonly boards: readonly string[];
}

export const NO_DEALS: Deals = { rows: {}, boards: [] };
export const MOST_DEALS = 32_000;
const MOST_BOARDS = 500;

export function medalFor(moves: number, par: number | undefined): Medal {
  if (par === undefined || moves > par + CLOSE_TO_PAR) return 'won';
  return moves > par ? 'close' : 'par';
}

export function medalOf({ outcome, best, par }: DealRow): Medal | undefined {
  return outcome === 'won' ? medalFor(best ?? Infinity, par) : undefined;
}

export function isWonRow(row: DealRow | undefined): boolean {
  return row?.outcome === 'won' || row?.outcome === 'won with help';
}

export function blankRow(id: DealId): DealRow {
  return { id, outcome: 'unfinished', tries: 0, isProved: false };
}

/** Puts a deal that has just been played first. `code` is an imported board's cards. */
export function withPlayed({ rows, boards }: Deals, game: string, row: DealRow, code: string | undefined): Deals {
  const { [game]: own = '', ...others } = rows;
  return withinLimits({
    rows: { [game]: withRow(own, row, 'first'), ...others },
    boards: code && row.date ? [code, ...boards] : boards,
  });
}

/** The backup's deals come after the player's own, and fill only the room that those leave. */
export function mergeDeals(own: Deals, backup: Deals): Deals {
  let room = MOST_DEALS - dealCount(own);
  const rows = mapValues({ ...own.rows, ...backup.rows }, (_, game) => {
    const merged = new Map(allRows(own.rows[game]).map((row) => [keyOf(row.id), row]));
    for (const row of allRows(backup.rows[game])) {
      const known = merged.get(keyOf(row.id));
      if (known || room-- > 0) merged.set(keyOf(row.id), known ? mergeRow(known, row) : row);
    }
    return [...merged.values()].map(packRow).join('');
  });
  return withinLimits({ rows, boards: [...own.boards, ...backup.boards] });
}

function dealCount({ rows }: Deals): number {
  return Object.values(rows).reduce((count, each) => count + each.length / ROW_LENGTH, 0);
}

/** The game with the most deals gives up the one that was played longest ago. */
function withinLimits(deals: Deals): Deals {
  const boards = [...new Set(deals.boards)].slice(0, MOST_BOARDS);
  const excess = dealCount(deals) - MOST_DEALS;
  if (excess <= 0) return { rows: deals.rows, boards };
  const [game, rows] = Object.entries(deals.rows).sort(([, one], [, other]) => other.length - one.length)[0]!;
  return { rows: { ...deals.rows, [game]: rows.slice(0, -excess * ROW_LENGTH) }, boards };
}
