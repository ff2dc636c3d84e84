// The standings as globalState, Settings Sync and an export hold them.
import * as v from 'valibot';
import { DECK } from '../../../engine/card';
import { winningScore } from '../../../engine/score';
import { THEME_ID } from '../../model/records/countKeys';
import { type Serial, compareSerials, lastSerial, withSerial } from '../../model/records/counts';
import { type KeptPuzzle, PUZZLE_OUTCOMES, PUZZLE_SOURCES } from '../../model/records/puzzles';
import { NO_STANDINGS, type Standings, mergeStandings } from '../../model/records/records';
import { type GameResult, OUTCOMES } from '../../model/records/results';
import { MOST_GAMES, lastNumber, packCounts, unpackCounts, unpackStreaks } from './counts';
import { count, date, dealText, gameName, positionCode, time, word } from './fields';
import { packPractice, unpackPractice } from './practice';
import { countText, line, numberText, puzzleNumber, words } from './rows';
import type { Salvage } from './salvage';

/** More than the latest results, and the best of every size of every game. */
const MOST_ROWS = 5000;

export const rating = v.pipe(count, v.maxValue(10_000));
export const theme = v.pipe(v.string(), v.regex(THEME_ID));

/** `ID WRITER SERIAL GAME OUTCOME MOVES STATISTICS DEAL DATE SCORE MILLISECONDS PAR DAILY BOARD` */
function packResult(result: GameResult): string {
  const { id, writer, serial, game, moves, deal, date, score, milliseconds, par, daily, board } = result;
  const outcome = result.isOutOfMoves ? 'stuck' : result.outcome;
  const statistics = result.isCounted ? 'counted' : result.inStatistics ? 'repeat' : 'off';
  const always = [id, writer, serial, game, outcome, moves, statistics];
  return line([...always, deal, date, score, milliseconds, par, daily, board]);
}

const result = v.pipe(
  words,
  v.tuple([
    ...([word, word, countText, gameName, v.picklist([...OUTCOMES, 'stuck']), countText] as const),
    v.picklist(['counted', 'repeat', 'off']),
    ...([v.optional(dealText), v.optional(date), v.optional(numberText), v.optional(v.pipe(countText, time))] as const),
    ...([v.optional(countText), v.optional(date), v.optional(positionCode)] as const),
  ]),
  v.transform((all): GameResult => {
    const [id, writer, serial, game, end, moves, statistics, deal, date, score, milliseconds, par, daily, board] = all;
    return {
      ...{ id, writer, serial, game, moves, deal, date, score, milliseconds, par, daily, board },
      outcome: end === 'stuck' ? 'lost' : end,
      isOutOfMoves: end === 'stuck' || undefined,
      inStatistics: statistics !== 'off',
      isCounted: statistics === 'counted',
    };
  }),
  v.check(isScorePossible),
);

/** A win's score follows from its moves, and a win that may score has moved every card. */
function isScorePossible({ score, outcome, moves, deal, date }: GameResult): boolean {
  if (score === undefined) return true;
  if (deal === undefined || date === undefined) return false;
  return outcome === 'won' ? score === winningScore(moves) && moves >= DECK.length : score < winningScore(moves);
}

/** `NUMBER WRITER SERIAL OUTCOME SOURCE DATE RATING PLAYER'S-RATING TRIES THEME` */
function packPuzzle(puzzle: KeptPuzzle): string {
  const { number, writer, serial, outcome, source, date, rating, player, theme } = puzzle;
  return line([number, writer, serial, outcome, source, date, rating, player.rating, player.tries, theme]);
}

const puzzle = v.pipe(
  words,
  v.tuple([
    ...([v.pipe(numberText, puzzleNumber), word, countText] as const),
    ...([v.picklist(PUZZLE_OUTCOMES), v.picklist(PUZZLE_SOURCES), date] as const),
    ...([v.pipe(numberText, rating), v.pipe(numberText, rating), v.pipe(countText, v.maxValue(MOST_GAMES))] as const),
    v.optional(theme),
  ]),
  v.transform(([number, writer, serial, outcome, source, date, rating, own, tries, theme]): KeptPuzzle => {
    return { number, writer, serial, outcome, source, date, rating, theme, player: { rating: own, tries } };
  }),
);

export function packStandings({ counts, streaks, results, puzzles, practice }: Standings): object {
  return {
    counts: packCounts(counts),
    streaks,
    results: results.map(packResult),
    puzzles: puzzles.map(packPuzzle),
    practice: packPractice(practice),
  };
}

export function unpackStandings(field: (name: string) => unknown, salvage: Salvage): Standings {
  const counts = unpackCounts(field('counts'), salvage);
  const areCountsDamaged = salvage.damage !== undefined;
  const streaks = unpackStreaks(field('streaks'), counts, salvage);
  const results = salvage.list(result, field('results'), MOST_ROWS);
  if (!results.every(hasPossibleSerial)) salvage.reject();
  const puzzles = salvage.list(puzzle, field('puzzles'), MOST_ROWS);
  if (!puzzles.every(hasPossibleSerial)) salvage.reject();
  const read = { counts, streaks, results, puzzles, practice: unpackPractice(field('practice'), salvage) };
  const needsSerials = areCountsDamaged || ![...results, ...puzzles].every(hasPossibleSerial);
  return mergeStandings(NO_STANDINGS, needsSerials ? withSerialsRepaired(read) : read);
}

/** A result is dropped unless the counts hold its serial. So serials that damage has lost or inflated are given anew. */
function withSerialsRepaired(standings: Standings): Standings {
  const all = [...standings.results, ...standings.puzzles].sort(compareSerials);
  let counts = all.filter(hasPossibleSerial).reduce(withSerial, standings.counts);
  const serials = new Map<Serial, number>();
  for (const each of all.filter((one) => !hasPossibleSerial(one))) {
    serials.set(each, lastSerial(counts) + 1);
    counts = withSerial(counts, { writer: each.writer, serial: serials.get(each)! });
  }
  const renumbered = <Row extends Serial>(row: Row): Row => ({ ...row, serial: serials.get(row) ?? row.serial });
  return {
    ...standings,
    counts,
    results: standings.results.map(renumbered),
    puzzles: standings.puzzles.map(renumbered),
  };
}

function hasPossibleSerial({ writer, serial }: Serial): boolean {
  return serial <= lastNumber({ kind: 'serials', part: 'scores' }, writer);
}
