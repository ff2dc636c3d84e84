// Counts and streaks as they are stored, and the ranges that their numbers must be in.
import { mapValues, sortBy } from 'es-toolkit';
import * as v from 'valibot';
import { LAST_DEAL_NUMBER } from '../../../engine/shuffle';
import { MARKS } from '../../../protocol/records';
import { type CountKey, formatCountKey, parseCountKey } from '../../model/records/countKeys';
import { ALL, type Count, type Counts, OLD_WRITER } from '../../model/records/counts';
import { type Spans, topOf } from '../../model/records/spans';
import { KEPT_RUNS, type StreakHistory, type Streaks } from '../../model/records/streaks';
import { LAST_TIME, count, word } from './fields';
import { Salvage } from './salvage';

/** No life has room for this many games. */
export const MOST_GAMES = 50_000_000;
/** Of more writers than `most`, only those that counted the most are kept, which leaves room for new ones. */
const WRITERS = { most: 1000, kept: 200 } as const;
/** A level rises by two with each reset that an import undoes. */
const MOST_LEVEL = 10_000;
const MOST_SPAN_CHARACTERS = 500_000;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const countName = v.pipe(
  v.string(),
  v.check((name) => parseCountKey(name) !== undefined),
);
const streakName = v.pipe(
  v.string(),
  v.check((name) => parseCountKey(name)?.kind === 'streak'),
);
const range = v.object({ from: count, to: count });

/** `12c3b`: each span's length, then its level in base 26, from `a` for 0. */
function packSpans(all: Spans): string {
  const letters = (level: number): string => (level < 26 ? '' : letters(Math.floor(level / 26))) + LETTERS[level % 26]!;
  return all.map(({ end, level }, index) => `${end - (all[index - 1]?.end ?? 0)}${letters(level)}`).join('');
}

export function packCounts(counts: Counts): Record<string, Record<string, string>> {
  return mapValues(counts, (each) => mapValues(each, packSpans));
}

export function unpackCounts(stored: unknown, salvage: Salvage): Counts {
  return salvage.map(countName, stored, (members, name) => {
    const key = parseCountKey(name)!;
    const played = playedOf(key, stored);
    if (Object.keys(salvage.object(members)).length > WRITERS.most) salvage.reject(true);
    const all = salvage.map(memberOf(key), members, (text, member) =>
      unpackSpans(
        text,
        topOf(unpackSpans(played?.[member], MOST_GAMES, new Salvage())) || lastNumber(key, member),
        salvage,
      ),
    );
    if (Object.keys(all).length <= WRITERS.most) return all;
    return Object.fromEntries(sortBy(Object.entries(all), [([, spans]) => -topOf(spans)]).slice(0, WRITERS.kept));
  });
}

/** For a count of games won, the stored count of games played. No writer has won more games than it has played. */
function playedOf(key: CountKey, stored: unknown): Record<string, unknown> | undefined {
  if (key.kind !== 'games' || key.tally !== 'won') return undefined;
  return (stored as Record<string, Record<string, unknown> | undefined>)[formatCountKey({ ...key, tally: 'played' })];
}

/** A streak may name only wins that `counts` has. One that "ended" a million wins ahead could never grow again. */
export function unpackStreaks(stored: unknown, counts: Counts, salvage: Salvage): Streaks {
  return salvage.map(streakName, stored, (streak, name): StreakHistory => {
    const wins: Count = counts[name] ?? {};
    const run = v.pipe(
      v.record(word, range),
      v.check((each) => Object.entries(each).every(([writer, { to }]) => to <= topOf(wins[writer]))),
    );
    const { ended, runs } = salvage.object(streak);
    return {
      ended: salvage.map(word, ended, (last, writer) =>
        salvage.part(v.pipe(count, v.maxValue(topOf(wins[writer]))), last, undefined),
      ),
      runs: salvage.list(run, runs, KEPT_RUNS),
    };
  });
}

/** The spans before the first that is unreadable or out of range. */
function unpackSpans(stored: unknown, last: number, salvage: Salvage): Spans | undefined {
  if (typeof stored !== 'string' || stored.length > MOST_SPAN_CHARACTERS)
    return salvage.reject(typeof stored === 'string');
  const spans: Spans[number][] = [];
  let characters = 0;
  for (const [text, length, letters = ''] of stored.matchAll(/([1-9]\d{0,14})([a-z]{1,6})/gy)) {
    const end = topOf(spans) + Number(length);
    const level = [...letters].reduce((sum, letter) => sum * 26 + LETTERS.indexOf(letter), 0);
    if (end > last || level > MOST_LEVEL) break;
    spans.push({ end, level });
    characters += text.length;
  }
  if (characters < stored.length || spans.length === 0) salvage.reject();
  return spans.length > 0 ? spans : undefined;
}

function memberOf({ kind }: CountKey): v.GenericSchema<string> {
  if (kind === 'calendar') return v.picklist(MARKS.slice(1));
  return kind === 'wonDeals' || kind === 'triedPuzzles' ? v.literal(ALL) : word;
}

/** The highest number that a member of a count can have. */
export function lastNumber({ kind }: CountKey, member: string): number {
  switch (kind) {
    case 'serials':
      return member === OLD_WRITER ? LAST_TIME : MOST_GAMES;
    case 'calendar':
      return 366;
    case 'wonDeals':
      return LAST_DEAL_NUMBER;
    case 'lessons':
    case 'offers':
      return 1;
    default:
      return MOST_GAMES;
  }
}
