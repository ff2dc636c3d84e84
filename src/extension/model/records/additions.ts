import { type Counts, totalOf } from './counts';
import { markedDays } from './dailies';
import { allRows, packRow } from './dealRows';
import { lessonsDone } from './queries';
import type { Records } from './records';
import { gamesOf, highScores } from './results';

/** What an import brought that the records lacked. */
export interface Additions {
  readonly games: number;
  readonly scores: number;
  readonly dailies: number;
  readonly deals: number;
  readonly puzzles: number;
  readonly lessons: number;
}

export function additionsOf(before: Records, after: Records): Additions {
  const gain = (names: RegExp): number => sumOf(after.counts, names) - sumOf(before.counts, names);
  const fresh = (itemsOf: (records: Records) => string[]): number => {
    const known = new Set(itemsOf(before));
    return itemsOf(after).filter((item) => !known.has(item)).length;
  };
  return {
    games: gain(/^\S+ played$/),
    scores: fresh((records) =>
      gamesOf(records.results).flatMap((game) => highScores(records, game).map(({ id }) => id)),
    ),
    dailies: fresh(dailyMarks),
    deals: fresh(dealTexts),
    puzzles: gain(/^puzzle \d+ tried$/),
    lessons: fresh(lessonsDone),
  };
}

function sumOf(counts: Counts, names: RegExp): number {
  return Object.keys(counts).reduce((sum, name) => sum + (names.test(name) ? totalOf(counts, name) : 0), 0);
}

function dailyMarks({ counts }: Records): string[] {
  const games = new Set(Object.keys(counts).map((name) => name.split(' ')[0]!));
  games.delete('puzzle');
  return [...games].flatMap((game) => Object.entries(markedDays(counts, game)).map((day) => [game, ...day].join()));
}

function dealTexts({ deals }: Records): string[] {
  return Object.entries(deals.rows).flatMap(([game, rows]) => allRows(rows).map((row) => game + packRow(row)));
}
