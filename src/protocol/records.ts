import type { Cause } from '../engine/reasons/difference';

export type Medal = 'won' | 'close' | 'par';

/** What has become of a deal or a day, worst to best. `helped` is an assisted win. */
export const MARKS = ['none', 'played', 'helped', 'won', 'close', 'par'] as const;
export type Mark = (typeof MARKS)[number];

export const BANDS = ['easy', 'medium', 'hard'] as const;
export const CLASSIC_DEALS = 32_000;
/** The most moves over par that are close to it. */
export const CLOSE_TO_PAR = 10;

export function isWonMark(mark: Mark): boolean {
  return mark !== 'none' && mark !== 'played';
}

export interface RecordsView {
  /** `2026-12-25` */
  readonly today: string;
  /** The game on the table, then each other that has been played. */
  readonly games: readonly GameRecords[];
  readonly puzzles: PuzzleRecords;
  readonly finding?: Finding;
}

/** The player's commonest mistake: it was a turning point in `times` of their last `outOf` losses, or games. */
export interface Finding {
  readonly cause: Exclude<Cause, 'subtle'>;
  readonly times: number;
  readonly outOf: number;
  readonly among: 'losses' | 'games';
  /** For each of the latest games, oldest first: whether it had that mistake. */
  readonly history: readonly boolean[];
  /** In how many of the last `games` it happened, and in how many of as many before them. It needs enough games. */
  readonly trend?: {
    readonly direction: 'better' | 'steady' | 'worse';
    readonly games: number;
    readonly lately: number;
    readonly before: number;
  };
}

export interface GameRecords {
  /** `freecell-8x2` */
  readonly name: string;
  readonly scores: readonly HighScore[];
  /** The ten unassisted wins with the fewest moves over par, one for each deal. */
  readonly closestToPar: readonly HighScore[];
  readonly statistics: Statistics;
  /** The latest unassisted wins whose par is known, oldest first. */
  readonly wins: readonly { readonly date?: string; readonly overPar: number }[];
  /** The latest days or months that were played in, oldest first. */
  readonly periods: readonly Period[];
  readonly bands: readonly (WinRate & { readonly band: (typeof BANDS)[number] })[];
  /** By date. */
  readonly dailies: Readonly<Record<string, Mark>>;
  readonly dailyStreak: number;
  /** A digit for each deal from 1 on, up to the last classic deal that was played: its mark's index in `MARKS`. */
  readonly classic: string;
}

export interface HighScore {
  readonly deal: string;
  readonly score: number;
  readonly moves: number;
  readonly date: string;
  readonly won: boolean;
  /** It was not won because no move was left. Any other game that was not won was given up. */
  readonly isOutOfMoves?: boolean;
  readonly par?: number;
  readonly milliseconds?: number;
}

export interface WinRate {
  readonly played: number;
  readonly won: number;
}

export interface Period extends WinRate {
  /** `2026-12-25` or `2026-12` */
  readonly date: string;
}

export interface Statistics extends WinRate {
  readonly streak: number;
  readonly bestStreak: number;
  readonly strictStreak: number;
  readonly bestStrictStreak: number;
  readonly bestMilliseconds?: number;
  /** The median of recent wins. */
  readonly typicalMilliseconds?: number;
}

export interface PuzzleTally {
  readonly tried: number;
  /** At the first try. */
  readonly solved: number;
}

export interface ThemeTally extends PuzzleTally {
  readonly theme: string;
}

export interface PuzzleRecords extends PuzzleTally {
  readonly rating: number;
  /** Those that have been tried. */
  readonly themes: readonly ThemeTally[];
  /** Daily puzzles solved in a row. */
  readonly dailyRun: number;
  readonly lessonsDone: number;
}
