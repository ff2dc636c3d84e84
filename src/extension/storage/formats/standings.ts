// The standings as globalState, Settings Sync and an export hold them. Results are lines of text, to save their names.
import * as v from 'valibot';
import { PUZZLE_LEVELS } from '../../../engine/exercises/numbers';
import { mapValues } from '../../model/records/byKey';
import type { Counts } from '../../model/records/counts';
import { type KeptPuzzle, PUZZLE_SOURCES } from '../../model/records/puzzles';
import { NO_STANDINGS, type Standings, mergeStandings } from '../../model/records/records';
import { type GameResult, OUTCOMES } from '../../model/records/results';
import type { Spans } from '../../model/records/spans';
import { count, date, dealText, gameName, positionCode, word } from './fields';
import type { Salvage } from './salvage';

const ABSENT = '-';
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const countName = v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*( [a-z\d-]+){0,3}$/), v.notValue('constructor'));
const numberText = v.pipe(v.string(), v.regex(/^-?\d{1,15}$/), v.transform(Number));
const countText = v.pipe(numberText, count);
const streak = v.object({
  ended: v.record(word, count),
  runs: v.array(v.record(word, v.object({ from: count, to: count }))),
});

const spans = v.pipe(
  v.string(),
  v.regex(/^([1-9]\d{0,14}[a-z]{1,6})+$/),
  v.transform((text): Spans => {
    let end = 0;
    return [...text.matchAll(/(\d+)([a-z]+)/g)].map(([, length, letters = '']) => ({
      end: (end += Number(length)),
      level: [...letters].reduce((level, letter) => level * 26 + LETTERS.indexOf(letter), 0),
    }));
  }),
);

/** `12c3b`: each span's length, then its level in base 26, from `a` for 0. */
function packSpans(all: Spans): string {
  const letters = (level: number): string => (level < 26 ? '' : letters(Math.floor(level / 26))) + LETTERS[level % 26]!;
  return all.map(({ end, level }, index) => `${end - (all[index - 1]?.end ?? 0)}${letters(level)}`).join('');
}

/** `ID WRITER SERIAL GAME OUTCOME MOVES STATISTICS DEAL DATE SCORE MILLISECONDS PAR DAILY BOARD` */
export function packResult(result: GameResult): string {
  const { id, writer, serial, game, outcome, moves, deal, date, score, milliseconds, par, daily, board } = result;
  const statistics = result.isCounted ? 'counted' : result.inStatistics ? 'repeat' : 'off';
  return line([
    id,
    writer,
    serial,
    game,
    outcome,
    moves,
    statistics,
    deal,
    date,
    score,
    milliseconds,
    par,
    daily,
    board,
  ]);
}

const result = v.pipe(
  v.string(),
  v.transform(wordsOf),
  v.tuple([
    ...([word, word, countText, gameName, v.picklist(OUTCOMES), countText] as const),
    v.picklist(['counted', 'repeat', 'off']),
    ...([v.optional(dealText), v.optional(date), v.optional(numberText), v.optional(countText)] as const),
    ...([v.optional(countText), v.optional(date), v.optional(positionCode)] as const),
  ]),
  v.transform((words): GameResult => {
    const [id, writer, serial, game, outcome, moves, statistics, deal, date, score, milliseconds, par, daily, board] =
      words;
    const flags = { inStatistics: statistics !== 'off', isCounted: statistics === 'counted' };
    return { id, writer, serial, game, outcome, moves, ...flags, deal, date, score, milliseconds, par, daily, board };
  }),
  v.check(({ score, deal, date }) => score === undefined || (deal !== undefined && date !== undefined)),
);

/** `NUMBER WRITER SERIAL LEVEL OUTCOME SOURCE DATE` */
function packPuzzle({ number, writer, serial, level, solved, source, date }: KeptPuzzle): string {
  return line([number, writer, serial, level, solved ? 'solved' : 'failed', source, date]);
}

const puzzle = v.pipe(
  v.string(),
  v.transform(wordsOf),
  v.tuple([
    ...([countText, word, countText, v.pipe(countText, v.picklist(PUZZLE_LEVELS))] as const),
    ...([v.picklist(['solved', 'failed']), v.picklist(PUZZLE_SOURCES), date] as const),
  ]),
  v.transform(([number, writer, serial, level, outcome, source, date]): KeptPuzzle => {
    return { number, writer, serial, level, solved: outcome === 'solved', source, date };
  }),
);

export function packCounts(counts: Counts): Record<string, Record<string, string>> {
  return mapValues(counts, (byWriter) => mapValues(byWriter, packSpans));
}

export function unpackCounts(stored: unknown, salvage: Salvage): Counts {
  return salvage.map(countName, stored, (each) =>
    salvage.map(word, each, (text) => salvage.part(spans, text, undefined)),
  );
}

export function packStandings({ counts, streaks, results, puzzles }: Standings): object {
  return { counts: packCounts(counts), streaks, results: results.map(packResult), puzzles: puzzles.map(packPuzzle) };
}

export function unpackStandings(field: (name: string) => unknown, salvage: Salvage): Standings {
  return mergeStandings(NO_STANDINGS, {
    counts: unpackCounts(field('counts'), salvage),
    streaks: salvage.map(countName, field('streaks'), (each) => salvage.part(streak, each, undefined)),
    results: salvage.list(result, field('results')),
    puzzles: salvage.list(puzzle, field('puzzles')),
  });
}

function line(values: readonly (string | number | undefined)[]): string {
  const words = values.map((value) => value ?? ABSENT);
  while (words.at(-1) === ABSENT) words.pop();
  return words.join(' ');
}

function wordsOf(text: string): unknown {
  return text.split(' ').map((each) => (each === ABSENT ? undefined : each));
}
