// Converts the records of versions 1 and 2. The result depends on them alone, so synced machines still agree afterwards.
import { mapValues, uniqBy } from 'es-toolkit';
import { formatDealId } from '../../../engine/deal';
import { winningScore } from '../../../engine/score';
import { hashText } from '../../../engine/shuffle';
import { formatCountKey } from '../../model/records/countKeys';
import { type Counts, OLD_WRITER, SERIAL_KEYS, compareTexts, withNumbers } from '../../model/records/counts';
import { withDayMarked } from '../../model/records/dailies';
import { dateOf, dayOf } from '../../model/records/days';
import { packRow } from '../../model/records/dealRows';
import { NO_RECORDS, type Records, mergeStandings } from '../../model/records/records';
import { type GameResult, OUTCOMES } from '../../model/records/results';
import type { StreakHistory } from '../../model/records/streaks';
import type { OldRecords, OldResult, OldTally } from './version2';
import { withWonDeals } from './version3';

const OLD_MARKS = ['none', 'played', 'won', 'close', 'par'] as const;
const DAY_MILLISECONDS = 86_400_000;

/** `synced` is what other machines had sent, which version 2 merged each time that it read. */
export function upgrade(own: OldRecords, synced: readonly OldRecords[] = []): Records {
  const sources = [own, ...synced];
  const reset = Math.max(...sources.map(({ resets }) => resets.statistics));
  const tallies = currentTallies(
    sources.flatMap((source) => source.tallies),
    reset,
  );
  const known = countedResults([...own.history, ...tallies.flatMap(({ results }) => results)]);
  const wins = known.filter(({ kind, game, at }) => kind === 'won' && game && at > reset).map(chartedWin);
  const results = [...wins, ...bestTimes(tallies), ...highScores(sources, known)];

  let counts = calendars(sources, reset);
  const serials = { from: 0, to: Math.max(0, ...results.map(({ serial }) => serial)) };
  for (const key of SERIAL_KEYS) counts = withNumbers(counts, key, OLD_WRITER, serials);
  const streaks: Record<string, StreakHistory> = {};
  for (const game of new Set(
    tallies.flatMap((tally) => [...tally.totals, ...tally.results]).map((each) => each.game!),
  )) {
    const figures = figuresOf(tallies, game);
    const streak = { kind: 'streak', game, streak: 'clean' } as const;
    for (const { writer, played, won } of figures.writers) {
      counts = withNumbers(counts, { kind: 'games', game, tally: 'played' }, writer, { from: 0, to: played });
      counts = withNumbers(counts, { kind: 'games', game, tally: 'won' }, writer, { from: 0, to: won });
      counts = withNumbers(counts, streak, writer, { from: 0, to: won });
    }
    streaks[formatCountKey(streak)] = streakOf(figures);
  }

  return withWonDeals({
    ...mergeStandings(NO_RECORDS, { ...NO_RECORDS, counts, streaks, results }),
    deals: { rows: mapValues(own.rows, packRows), order: [], boards: own.boards.map(({ code }) => code) },
    recorded: [...new Set(own.history.map(({ id }) => id))].slice(0, 300).reverse(),
  });
}

/** The latest copy of each machine's tally. After a reset it gets a new writer name, so that an older export adds to it. */
function currentTallies(copies: readonly OldTally[], reset: number): OldTally[] {
  const latestFirst = [...copies].sort((first, second) => second.through - first.through || second.since - first.since);
  return uniqBy(latestFirst, ({ machine }) => machine).map(({ machine, through, since, totals }) => {
    const results = countedResults(copies.flatMap((copy) => (copy.machine === machine ? copy.results : [])));
    return {
      machine: reset > 0 ? `${machine}-${reset.toString(36)}` : machine,
      through,
      since,
      totals: since === reset ? totals : [],
      results: results.filter(({ at, game }) => game && at > Math.max(through, reset)),
    };
  });
}

/** An attempt could end more than once, and its best ending counted. Oldest first. */
function countedResults(results: readonly OldResult[]): OldResult[] {
  const bestFirst = [...results].sort(
    (first, second) =>
      OUTCOMES.indexOf(second.kind) - OUTCOMES.indexOf(first.kind) ||
      first.moves - second.moves ||
      (second.overPar ?? -1) - (first.overPar ?? -1),
  );
  return uniqBy(bestFirst, ({ id }) => id).sort((first, second) => first.at - second.at);
}

interface Figures {
  readonly writers: readonly { writer: string; played: number; won: number; streak: number }[];
  readonly bestStreak: number;
}

/** One game's statistics as version 2 showed them, with each machine's share. */
function figuresOf(tallies: readonly OldTally[], game: string): Figures {
  const writers = tallies.map(({ machine, ...tally }) => {
    const totals = tally.totals.find((each) => each.game === game);
    const results = tally.results.filter((each) => each.game === game);
    const played = (totals?.played ?? 0) + results.filter(({ isRepeat }) => !isRepeat).length;
    const won = (totals?.won ?? 0) + results.filter(({ kind }) => kind !== 'lost').length;
    return { writer: machine, played, won, totals, results };
  });
  const foldedLoss = Math.max(0, ...writers.map(({ totals }) => totals?.lastLoss ?? 0));
  const all = writers.flatMap(({ results }) => results);
  const sharesAt = (now: number): number[] => {
    const loss = Math.max(foldedLoss, ...all.map(({ kind, at }) => (kind === 'lost' && at <= now ? at + 1 : 0)));
    return writers.map(({ totals, results }) => {
      const folded = totals && totals.streakFrom >= loss && totals.streakFrom <= now ? totals.streak : 0;
      return folded + results.filter(({ kind, at }) => kind === 'won' && at >= loss && at <= now).length;
    });
  };
  const lengths = [...all.map(({ at }) => at), Infinity].map((at) => sharesAt(at).reduce((sum, each) => sum + each, 0));
  return {
    writers: writers.map((writer, index) => ({ ...writer, streak: sharesAt(Infinity)[index]! })),
    bestStreak: Math.max(...lengths, ...writers.map(({ totals }) => totals?.bestStreak ?? 0)),
  };
}

/** Version 2 kept only the length of the best streak, so the first wins are taken as that streak. */
function streakOf({ writers, bestStreak }: Figures): StreakHistory {
  let left = bestStreak;
  const run = writers.map(({ writer, won }) => {
    const to = Math.min(won, left);
    left -= to;
    return [writer, { from: 0, to }] as const;
  });
  const ended = Object.fromEntries(writers.map(({ writer, won, streak }) => [writer, Math.max(0, won - streak)]));
  return { ended, runs: [Object.fromEntries(run.filter(([, { to }]) => to > 0))] };
}

const OLD = { writer: OLD_WRITER, outcome: 'won', inStatistics: true, isCounted: false } as const;

/** A win from version 1 has only its moves over par, which are kept as moves against a par of 0. */
function chartedWin({ id, at, game = '', moves, milliseconds, overPar }: OldResult): GameResult {
  if (at < DAY_MILLISECONDS) return { ...OLD, id, serial: at, game, moves: overPar ?? 0, par: 0 };
  const par = overPar === undefined ? undefined : Math.max(0, moves - overPar);
  return { ...OLD, id, serial: at, game, moves, par, milliseconds, date: dateOf(Math.floor(at / DAY_MILLISECONDS)) };
}

function bestTimes(tallies: readonly OldTally[]): GameResult[] {
  const timed = tallies.flatMap(({ totals }) => totals).filter((each) => each.bestMilliseconds !== undefined);
  return timed.map(({ game, bestMilliseconds: milliseconds }) => {
    return { ...OLD, id: `${game}-${milliseconds}`, serial: 1, game, moves: 0, milliseconds };
  });
}

/** A score takes its time and par from its result, while that was still among the latest, or from its deal. */
function highScores(sources: readonly OldRecords[], results: readonly OldResult[]): GameResult[] {
  const reset = Math.max(...sources.map(({ resets }) => resets.scores));
  const scores = sources.flatMap((source) => source.scores).filter(({ at, era }) => at > reset || era === reset);
  const rows = Object.entries(sources[0]!.rows).flatMap(([game, each]) => each.map((row) => ({ game, row })));
  const pars = new Map(rows.map(({ game, row }) => [`${game} ${formatDealId(row.id)}`, row.par]));
  return scores.map(({ game, deal, board, score, moves, at, date }) => ({
    ...{ ...OLD, inStatistics: false, game, deal, board, score, moves, date },
    id: hashText(`${game} ${deal} ${score} ${at}`).toString(36),
    serial: Math.max(1, at),
    outcome: score === winningScore(moves) ? 'won' : 'lost',
    milliseconds: results.find((result) => result.at === at && result.moves === moves)?.milliseconds,
    par: pars.get(`${game} ${deal}`),
  }));
}

function calendars(sources: readonly OldRecords[], reset: number): Counts {
  let counts: Counts = {};
  for (const [key, marks] of sources.flatMap(({ dailies }) => Object.entries(dailies)))
    for (const [index, mark] of [...marks].entries()) {
      const day = dayOf(`${key.slice(-7)}-01`) + index;
      if (mark !== '0' && day >= Math.floor(reset / DAY_MILLISECONDS))
        counts = withDayMarked(counts, key.slice(0, -8), dateOf(day), OLD_MARKS[Number(mark)]!);
    }
  return counts;
}

function packRows(rows: OldRecords['rows'][string]): string {
  const latestFirst = [...rows].sort(
    (first, second) => compareTexts(second.date, first.date) || second.order - first.order,
  );
  return latestFirst.map((row) => packRow({ ...row, tries: Number(row.outcome !== 'unfinished') })).join('');
}
