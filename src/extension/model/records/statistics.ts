import type { GameRecords, Statistics } from '../../../protocol/records';
import { dateOf, dayAt } from './days';
import type { Records } from './records';
import { type GameResult, countedResults } from './results';

const CHARTED_WINS = 100;

/** Giving up always ends the streak. An assisted win counts as won, but neither extends nor ends it. */
export function statisticsOf({ tallies, resets }: Records, game: string): Statistics {
  const current = Object.values(tallies).filter(({ since }) => since === resets.statistics);
  const totals = current.flatMap((tally) => tally.totals.filter((each) => each.game === game));
  const results = ofGame(
    Object.values(tallies).flatMap((tally) => tally.results),
    game,
    resets.statistics,
  );
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

  // A folded run of wins has no times left, so it stands only if no machine has lost since it began.
  const lastLoss = Math.max(0, ...totals.map((each) => each.lastLoss));
  let runs = totals.filter(({ streakFrom }) => streakFrom >= lastLoss);
  let wins = 0;
  const streak = (): number => wins + sum(runs.map((run) => run.streak));
  let bestStreak = Math.max(0, ...totals.map((each) => each.bestStreak));
  for (const { kind, at } of results.filter((result) => result.at >= lastLoss)) {
    if (kind === 'lost') [wins, runs] = [0, runs.filter(({ streakFrom }) => streakFrom > at)];
    if (kind === 'won') wins++;
    bestStreak = Math.max(bestStreak, wins + sum(runs.map((run) => (run.streakFrom <= at ? run.streak : 0))));
  }

  const times = [...totals.flatMap((each) => each.bestMilliseconds ?? []), ...results.filter(isClean).map(timeOf)];
  return {
    played: sum(totals.map(({ played }) => played)) + results.filter(({ isRepeat }) => !isRepeat).length,
    won: sum(totals.map(({ won }) => won)) + results.filter(({ kind }) => kind !== 'lost').length,
    streak: streak(),
    bestStreak: Math.max(bestStreak, streak()),
    bestMilliseconds: times.length > 0 ? Math.min(...times) : undefined,
  };
}

/** The chart's wins, and their median time. Those from version 1 have neither a date nor a time. */
export function recentWins(records: Records, game: string): Pick<GameRecords, 'wins'> & { typical?: number } {
  const known = [...records.history, ...Object.values(records.tallies).flatMap(({ results }) => results)];
  const wins = ofGame(known, game, records.resets.statistics).filter(isClean).slice(-CHARTED_WINS);
  const times = wins.filter(isDated).map(timeOf);
  return {
    wins: wins.flatMap((win) =>
      win.overPar === undefined ? [] : { overPar: win.overPar, date: isDated(win) ? dateOf(dayAt(win.at)) : undefined },
    ),
    typical: times.sort((first, second) => first - second)[times.length >> 1],
  };
}

function ofGame(results: readonly GameResult[], game: string, reset: number): GameResult[] {
  return countedResults(results.filter((result) => result.game === game)).filter(({ at }) => at > reset);
}

const isClean = ({ kind }: GameResult): boolean => kind === 'won';
const isDated = ({ at }: GameResult): boolean => dayAt(at) > 0;
const timeOf = ({ milliseconds }: GameResult): number => milliseconds;
