// What the records page shows.
import { median } from 'es-toolkit';
import { type Rules, parseRules } from '../../../engine/rules';
import {
  BANDS,
  CLASSIC_DEALS,
  type GameRecords,
  type HighScore,
  MARKS,
  type Period,
  type RecordsView,
  type Statistics,
  type WinRate,
} from '../../../protocol/records';
import { parAfterWin } from '../par';
import type { KeyOf } from './countKeys';
import { type Counts, allKeys, keysOf, totalOf } from './counts';
import { daysInARow, markedDays } from './dailies';
import { allRows, isWonRow } from './dealRows';
import { medalOf } from './deals';
import { puzzleRating, puzzleThemes, puzzleTotals } from './puzzles';
import { lessonsDone } from './queries';
import type { Records } from './records';
import { type GameResult, closestToPar, fastestWin, gamesOf, highScores, inStatistics } from './results';
import { streakLengths } from './streaks';
import { findingOf } from './weaknesses';

const CHARTED = { wins: 100, periods: 12 } as const;
/** With fewer months than this, the win rate is shown by the day. */
const FEWEST_MONTHS = 3;

export function gamesPlayed({ counts, results }: Records): Rules[] {
  const counted = allKeys(counts).flatMap((key) =>
    key.kind === 'calendar' ? key.calendar : 'game' in key ? key.game : [],
  );
  const parsed = [...new Set([...counted, ...gamesOf(results)])].sort().map(parseRules);
  return parsed.flatMap((rules) => (rules.ok ? rules.value : []));
}

export function recordsView(records: Records, current: Rules, today: string): RecordsView {
  const others = gamesPlayed(records)
    .filter(({ name }) => name !== current.name)
    .map(({ name }) => gameRecords(records, name, today))
    .filter(({ scores, statistics }) => scores.length > 0 || statistics.played > 0);
  return {
    today,
    finding: findingOf(records),
    games: [gameRecords(records, current.name, today), ...others],
    puzzles: {
      rating: puzzleRating(records),
      ...puzzleTotals(records),
      themes: puzzleThemes(records),
      dailyRun: daysInARow(records.counts, 'puzzle', today),
      lessonsDone: lessonsDone(records).length,
    },
  };
}

function gameRecords(records: Records, name: string, today: string): GameRecords {
  const { counts } = records;
  const recent = inStatistics(records, name);
  const wins = recent.filter(({ outcome }) => outcome === 'won').slice(-CHARTED.wins);
  return {
    name,
    scores: highScores(records, name).map(highScoreOf),
    closestToPar: closestToPar(records, name).map(highScoreOf),
    statistics: statisticsOf(records, name, wins),
    wins: wins.flatMap(({ date, moves, par }) =>
      par === undefined ? [] : { date, overPar: moves - parAfterWin(par, moves)! },
    ),
    periods: periodsOf(counts, name, recent).slice(-CHARTED.periods),
    bands: BANDS.map((band) => ({ band, ...winRate(counts, { game: name, band }) })),
    dailies: markedDays(counts, name),
    dailyStreak: daysInARow(counts, name, today),
    classic: classicMarks(records.deals.rows[name]),
  };
}

function highScoreOf(result: GameResult): HighScore {
  const { deal = '', score = 0, date = '', moves, outcome, isOutOfMoves, par, milliseconds } = result;
  const won = outcome !== 'lost';
  return { deal, score, moves, date, won, isOutOfMoves, milliseconds, par: won ? parAfterWin(par, moves) : par };
}

function statisticsOf(records: Records, game: string, wins: readonly GameResult[]): Statistics {
  const clean = streakLengths(records, { kind: 'streak', game, streak: 'clean' });
  const strict = streakLengths(records, { kind: 'streak', game, streak: 'strict' });
  const times = wins.flatMap(({ date, milliseconds }) => (date ? (milliseconds ?? []) : []));
  return {
    ...winRate(records.counts, { game }),
    streak: clean.streak,
    bestStreak: clean.best,
    strictStreak: strict.streak,
    bestStrictStreak: strict.best,
    bestMilliseconds: fastestWin(records, game)?.milliseconds,
    typicalMilliseconds: times.length > 0 ? median(times) : undefined,
  };
}

function winRate(counts: Counts, group: Omit<KeyOf<'games'>, 'kind' | 'tally'>): WinRate {
  return {
    played: totalOf(counts, { kind: 'games', ...group, tally: 'played' }),
    won: totalOf(counts, { kind: 'games', ...group, tally: 'won' }),
  };
}

function periodsOf(counts: Counts, game: string, recent: readonly GameResult[]): Period[] {
  const months = keysOf(counts, 'games')
    .flatMap((key) => (key.game === game && key.tally === 'played' ? (key.month ?? []) : []))
    .sort()
    .map((date) => ({ date, ...winRate(counts, { game, month: date }) }))
    .filter(({ played }) => played > 0);
  const counted = recent.filter(({ isCounted, date }) => isCounted && date);
  const total = months.reduce((sum, { played }) => sum + played, 0);
  // Days are counted from the latest results, so they can be shown only while those include every game of these months.
  if (months.length >= FEWEST_MONTHS || counted.length < total) return months;
  return [...new Set(counted.map(({ date }) => date!))].sort().map((date) => {
    const played = counted.filter((result) => result.date === date);
    return { date, played: played.length, won: played.filter(({ outcome }) => outcome !== 'lost').length };
  });
}

function classicMarks(rows: string | undefined): string {
  const marks: number[] = [];
  for (const row of allRows(rows))
    if (row.date && row.id.kind === 'numbered' && row.id.value <= CLASSIC_DEALS)
      marks[row.id.value - 1] = MARKS.indexOf(medalOf(row) ?? (isWonRow(row) ? 'helped' : 'played'));
  return Array.from(marks, (mark = 0) => mark).join('');
}
