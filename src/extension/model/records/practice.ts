// What the player got wrong, and when each mistake comes back for practice.
import { groupBy, partition, uniq } from 'es-toolkit';
import type { Action } from '../../../engine/action';
import type { Cause } from '../../../engine/reasons/difference';
import { type Counts, type Serial, compareSerials, compareTexts, survivesReset } from './counts';
import type { GameResult } from './results';

/** Every row has the serial of the result that it came from, so a reset of the statistics erases it with that result. */
export interface Practice {
  /** Oldest first, as are the items. */
  readonly games: readonly AnalysedGame[];
  readonly items: readonly KeptItem[];
}

export interface AnalysedGame extends Serial {
  /** The result's id. */
  readonly id: string;
  readonly isLost: boolean;
  /** Of its turning points. */
  readonly causes: readonly Cause[];
}

export interface KeptItem extends Serial {
  readonly id: string;
  /** Absent once the item is solved. The row stays for a while, so that an import does not bring the item back. */
  readonly open?: OpenItem;
}

export interface OpenItem {
  /** When it was last failed: at first, the date of the game or the puzzle. */
  readonly date: string;
  /** How often it was failed in practice. */
  readonly misses: number;
  readonly subject: { readonly kind: 'puzzle'; readonly number: number } | KeptTurningPoint;
}

export interface TurningPointFact {
  /** As `encodePosition` writes it. */
  readonly position: string;
  readonly played: Action;
  readonly better: Action;
  readonly cause: Cause;
  readonly isFatal: boolean;
}

export interface KeptTurningPoint extends TurningPointFact {
  readonly kind: 'turningPoint';
  readonly game: string;
  /** `#617` */
  readonly deal: string;
}

export type PracticeFact =
  /** `id` is a result's. */
  | { readonly kind: 'analysed'; readonly id: string; readonly points: readonly TurningPointFact[] }
  /** The first try at an item in a round. */
  | { readonly kind: 'practised'; readonly id: string; readonly outcome: 'solved' | 'failed'; readonly date: string };

export const NO_PRACTICE: Practice = { games: [], items: [] };

/** The latest of each are kept. Together they take about 8 KB. */
export const MOST_KEPT = { games: 30, open: 40, solved: 40 } as const;

export function withAnalysedGame(
  practice: Practice,
  { id, writer, serial, game, outcome, deal, date }: GameResult,
  points: readonly TurningPointFact[],
): Practice {
  if (!deal || !date || practice.games.some((known) => known.id === id)) return practice;
  const causes = uniq(points.map(({ cause }) => cause));
  const items = points.map((point, index): KeptItem => {
    const subject = { kind: 'turningPoint', game, deal, ...point } as const;
    return { id: `${id}-${index}`, writer, serial, open: { date, misses: 0, subject } };
  });
  return {
    games: [...practice.games, { id, writer, serial, isLost: outcome === 'lost', causes }],
    items: [...practice.items, ...items],
  };
}

export function withFailedPuzzle(
  practice: Practice,
  { number, date, writer, serial }: Serial & { readonly number: number; readonly date: string },
): Practice {
  const open = { date, misses: 0, subject: { kind: 'puzzle', number } } as const;
  return { ...practice, items: [...practice.items, { id: `puzzle-${number}`, writer, serial, open }] };
}

export function withTry(practice: Practice, fact: Extract<PracticeFact, { kind: 'practised' }>): Practice {
  const items = practice.items.map((item) => {
    if (item.id !== fact.id || !item.open) return item;
    const missed = { ...item.open, date: fact.date, misses: item.open.misses + 1 };
    return { ...item, open: fact.outcome === 'solved' ? undefined : missed };
  });
  return { ...practice, items };
}

/** Merges copies, and drops what a reset has erased and what is past the limits. */
export function keptPractice(copies: readonly Practice[], counts: Counts): Practice {
  const games = mergeRows(
    copies.flatMap(({ games }) => games),
    counts,
    () => 0,
  );
  const items = mergeRows(
    copies.flatMap(({ items }) => items),
    counts,
    ({ open }) => open?.misses ?? Infinity,
  );
  const [open, solved] = partition(items, (item) => item.open !== undefined);
  const kept = new Set([...open.slice(-MOST_KEPT.open), ...solved.slice(-MOST_KEPT.solved)]);
  return { games: games.slice(-MOST_KEPT.games), items: items.filter((item) => kept.has(item)) };
}

/** One row for each id, oldest first. Of two copies of a row, the one that has made more `progress` is kept. */
function mergeRows<Row extends Serial & { readonly id: string }>(
  rows: readonly Row[],
  counts: Counts,
  progress: (row: Row) => number,
): Row[] {
  const byAge = (first: Row, second: Row): number => compareSerials(first, second) || compareTexts(first.id, second.id);
  const surviving = rows.filter((row) => survivesReset(counts, 'statistics', row)).sort(byAge);
  return Object.values(groupBy(surviving, ({ id }) => `id ${id}`))
    .map((copies) => copies.reduce((best, copy) => (progress(copy) > progress(best) ? copy : best)))
    .sort(byAge);
}
