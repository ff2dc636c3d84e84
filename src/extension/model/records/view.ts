// What the records page shows.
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
import { type Counts, totalOf } from './counts';
import { daysInARow, markedDays } from './dailies';
import { allRows } from './dealRows';
import { isWonRow, medalOf } from './deals';
import { puzzleLevel, puzzleProgress } from './puzzles';
import { lessonsDone } from './queries';
import type { Records } from './records';
import { type GameResult, fastestWin, gamesOf, highScores, inStatistics } from './results';
import { streakLengths } from './streaks';

const CHARTED = { wins: 100, periods: 12 } as const;
/** With fewer months than this, the win rate is shown by the day. */
const FEWEST_MONTHS = 3;

export function gamesPlayed({ counts, results }: Records): Rules[] {
  const counted = Object.keys(counts).map((name) => name.split(' ')[0]!);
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
    games: [gameRecords(records, current.name, today), ...others],
    puzzles: {
      level: puzzleLevel(records),
      levels: puzzleProgress(records),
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
    statistics: statisticsOf(records, name, wins),
    wins: wins.flatMap(({ date, moves, par }) =>
      par === undefined ? [] : { date, overPar: Math.max(0, moves - par) },
    ),
    periods: periodsOf(counts, name, recent).slice(-CHARTED.periods),
    bands: BANDS.map((band) => ({ band, ...winRate(counts, `${name} ${band}`) })),
    dailies: markedDays(counts, name),
    dailyStreak: daysInARow(counts, name, today),
    classic: classicMarks(records.deals.rows[name]),
  };
}

/** A win that beats par is the new par. */
function highScoreOf({ deal = '', score = 0, date = '', moves, outcome, par, milliseconds }: GameResult): HighScore {
  const won = outcome !== 'lost';
  return { deal, score, moves, date, won, milliseconds, par: par && won ? Math.min(par, moves) : par };
}

function statisticsOf(records: Records, game: string, wins: readonly GameResult[]): Statistics {
  const clean = streakLengths(records, `${game} clean`);
  const strict = streakLengths(records, `${game} strict`);
  return {
    ...winRate(records.counts, game),
    streak: clean.streak,
    bestStreak: clean.best,
    strictStreak: strict.streak,
    bestStrictStreak: strict.best,
    bestMilliseconds: fastestWin(records, game)?.milliseconds,
    typicalMilliseconds: median(wins.flatMap(({ date, milliseconds }) => (date ? (milliseconds ?? []) : []))),
  };
}

function winRate(counts: Counts, group: string): WinRate {
  return { played: totalOf(counts, `${group} played`), won: totalOf(counts, `${group} won`) };
}

function periodsOf(counts: Counts, game: string, recent: readonly GameResult[]): Period[] {
  const names = Object.keys(counts).filter((name) => name.startsWith(`${game} month `) && name.endsWith(' played'));
  const months = names
    .map((name) => name.split(' ')[2]!)
    .sort()
    .map((date) => ({ date, ...winRate(counts, `${game} month ${date}`) }))
    .filter(({ played }) => played > 0);
  const counted = recent.filter(({ isCounted, date }) => isCounted && date);
  const total = months.reduce((sum, { played }) => sum + played, 0);
  // The days come from the results that are kept one by one, so they must not have lost any.
  if (months.length >= FEWEST_MONTHS || counted.length < total) return months;
  return [...new Set(counted.map(({ date }) => date!))].sort().map((date) => {
    const played = counted.filter((result) => result.date === date);
    return { date, played: played.length, won: played.filter(({ outcome }) => outcome !== 'lost').length };
  });
}

function median(values: readonly number[]): number | undefined {
  const sorted = [...values].sort((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2 : undefined;
}

function classicMarks(rows: string | undefined): string {
  const marks: number[] = [];
  for (const row of allRows(rows))
    if (row.date && row.id.kind === 'numbered' && row.id.value <= CLASSIC_DEALS)
      marks[row.id.value - 1] = MARKS.indexOf(medalOf(row) ?? (isWonRow(row) ? 'helped' : 'played'));
  return Array.from(marks, (mark = 0) => mark).join('');
}
