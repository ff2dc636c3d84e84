// The facts of the records, checked. Each lists its fields in the order that the model builds them in.
import * as v from 'valibot';
import { parseRules } from '../../../engine/rules';
import { KINDS } from '../../model/records/results';
import { count, date, storedDeal } from '../savedAttempt';

export const VERSION = 2;

export const gameName = v.pipe(
  v.string(),
  v.check((name) => {
    const rules = parseRules(name);
    return rules.ok && rules.value.name === name;
  }, 'Unknown game'),
);
export const time = v.pipe(count, v.maxValue(Date.UTC(9999, 0)));
export const machineName = v.pipe(v.string(), v.regex(/^[a-z\d]+(-[a-z\d]+)*$/), v.notValue('constructor'));
const word = v.pipe(v.string(), v.regex(/^\w+$/));
const positionCode = v.pipe(v.string(), v.regex(/^[A-Za-z.]{5,70}$/));

export const resets = v.object({ scores: time, statistics: time });

export const result = v.object({
  id: word,
  at: time,
  game: v.optional(gameName),
  kind: v.picklist(KINDS),
  moves: count,
  milliseconds: count,
  overPar: v.optional(count),
  isRepeat: v.optional(v.literal(true)),
});

export const totals = v.object({
  game: gameName,
  played: count,
  won: count,
  streak: count,
  streakFrom: time,
  lastLoss: time,
  bestStreak: count,
  bestMilliseconds: v.optional(count),
});

export const scoreFields = v.object({
  game: gameName,
  deal: v.pipe(v.string(), v.regex(/^#?\w+$/)),
  score: v.pipe(v.number(), v.safeInteger()),
  moves: count,
  at: time,
  date,
  era: time,
  board: v.optional(positionCode),
});

export const score = v.pipe(
  scoreFields,
  v.check((row) => {
    const rules = parseRules(row.game);
    return rules.ok && storedDeal(rules.value, row) !== undefined;
  }, 'Unknown deal'),
);

export const board = v.object({ deal: word, code: positionCode, stamp: count });
export const monthKey = v.pipe(v.string(), v.regex(/^[a-z\d-]+ \d{4}-(0[1-9]|1[0-2])$/));
export const marks = v.pipe(v.string(), v.regex(/^[0-4]{1,31}$/));
