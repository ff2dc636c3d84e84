import { difference, sumBy } from 'es-toolkit';
import { keysOf, totalOf } from './counts';
import { markedDays } from './dailies';
import { rowTexts } from './dealRows';
import { puzzleTotals } from './puzzles';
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
  const countNew = (itemsOf: (records: Records) => string[]): number =>
    difference(itemsOf(after), itemsOf(before)).length;
  const rowsOf = ({ deals }: Records, game: string): string[] => [...rowTexts(deals.rows[game]).values()];
  return {
    games: gamesCounted(after) - gamesCounted(before),
    scores: countNew((records) =>
      gamesOf(records.results).flatMap((game) => highScores(records, game).map(({ id }) => id)),
    ),
    dailies: countNew(dailyMarks),
    deals: sumBy(Object.keys(after.deals.rows), (game) => countNew((records) => rowsOf(records, game))),
    puzzles: puzzleTotals(after).tried - puzzleTotals(before).tried,
    lessons: countNew(lessonsDone),
  };
}

function gamesCounted({ counts }: Records): number {
  const totals = keysOf(counts, 'games').filter(({ tally, band, month }) => tally === 'played' && !band && !month);
  return sumBy(totals, (key) => totalOf(counts, key));
}

function dailyMarks({ counts }: Records): string[] {
  const games = new Set(keysOf(counts, 'calendar').map(({ calendar }) => calendar));
  games.delete('puzzle');
  return [...games].flatMap((game) => Object.entries(markedDays(counts, game)).map((day) => [game, ...day].join()));
}
