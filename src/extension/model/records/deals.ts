// The previous deals of every game.
import { dayAt } from './days';
import { filterRows, mergeRows, rowCount, stampAt, stampOf } from './dealRows';
import { bestOfEach, compareFacts, mergeByKey } from './sets';

export interface Deals {
  /** When they were last cleared. Deals from before that are dropped whole. */
  readonly cleared: number;
  /** By game. */
  readonly rows: Readonly<Record<string, string>>;
  readonly boards: readonly Board[];
}

/** An imported board's cards. */
interface Board {
  readonly deal: string;
  readonly code: string;
  readonly stamp: number;
}

export const NO_DEALS: Deals = { cleared: 0, rows: {}, boards: [] };
export const MOST_DEALS = 32_000;
const MOST_BOARDS = 500;

/** Returns `first` itself if `second` adds nothing. */
export function mergeDeals(first: Deals, second: Deals): Deals {
  if (first.cleared !== second.cleared) return first.cleared > second.cleared ? first : second;
  if (first === second || second === NO_DEALS) return first;
  const rows = newest(mergeByKey(first.rows, second.rows, (one = '', other = '') => mergeRows(one, other)));
  const byStamp = (one: Board, other: Board): number => other.stamp - one.stamp;
  const boards = bestOfEach([...first.boards, ...second.boards], ({ deal }) => deal, byStamp).slice(0, MOST_BOARDS);
  const isSame = Object.keys({ ...first.rows, ...rows }).every((game) => rows[game] === first.rows[game]);
  return isSame && compareFacts(boards, first.boards) === 0 ? first : { cleared: first.cleared, rows, boards };
}

/** For two machines, of which one has cleared its deals: the other keeps those from the days after that. */
export function clearedAt(deals: Deals, cleared: number): Deals {
  if (cleared <= deals.cleared) return deals;
  const first = stampOf(dayAt(cleared) + 1);
  const later = (rows = ''): string | undefined =>
    filterRows(rows, (index) => stampAt(rows, index) >= first) || undefined;
  return {
    cleared,
    rows: mergeByKey(deals.rows, {}, later),
    boards: deals.boards.filter(({ stamp }) => stamp >= first),
  };
}

/** A stamp on that day that is later than the day's others. */
export function nextStamp({ rows }: Deals, day: number): number {
  const [first, next] = [stampOf(day), stampOf(day + 1)];
  const taken = stampsOf(rows).reduce((last, stamp) => (stamp < next && stamp > last ? stamp : last), first - 1);
  return stampOf(day, taken + 1 - first);
}

function newest(rows: Record<string, string>): Record<string, string> {
  const excess = Object.values(rows).reduce((sum, each) => sum + rowCount(each), 0) - MOST_DEALS;
  if (excess <= 0) return rows;
  const stamps = stampsOf(rows).sort();
  const last = stamps[excess - 1]!;
  let ties = excess - stamps.indexOf(last);
  const keeps = (stamp: number): boolean => stamp > last || (stamp === last && ties-- <= 0);
  return mergeByKey(rows, {}, (each = '') => filterRows(each, (index) => keeps(stampAt(each, index))) || undefined);
}

function stampsOf(rows: Deals['rows']): Int32Array {
  const games = Object.values(rows);
  const stamps = new Int32Array(games.reduce((sum, each) => sum + rowCount(each), 0));
  let filled = 0;
  for (const each of games)
    for (let index = 0; index < rowCount(each); index++) stamps[filled++] = stampAt(each, index);
  return stamps;
}
