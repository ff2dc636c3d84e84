export type Medal = 'won' | 'close' | 'par';

/** What has become of a deal or a day, worst to best. A string of marks has a digit for each: its index here. */
export const MARKS = ['none', 'played', 'won', 'close', 'par'] as const;
export const CLASSIC_DEALS = 32_000;
/** The most moves over par that are close to it. */
export const CLOSE_TO_PAR = 10;

export interface RecordsView {
  /** `2026-12-25` */
  readonly today: string;
  /** The game on the table, then each other that has been played. */
  readonly games: readonly GameRecords[];
}

export interface GameRecords {
  readonly name: string;
  readonly title: string;
  readonly scores: readonly HighScore[];
  readonly statistics: Statistics;
  /** The latest unassisted wins whose par is known, oldest first. */
  readonly wins: readonly { readonly date?: string; readonly overPar: number }[];
  /** By month, `2026-12`: marks from its first day on. */
  readonly dailies: Readonly<Record<string, string>>;
  readonly dailyStreak: number;
  /** Marks from deal 1 on, up to the last of the classic deals that has one. */
  readonly classic: string;
}

interface HighScore {
  readonly deal: string;
  readonly score: number;
  readonly moves: number;
  readonly date: string;
  readonly won: boolean;
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestMilliseconds?: number;
  /** The median of recent wins. */
  readonly typicalMilliseconds?: number;
}
