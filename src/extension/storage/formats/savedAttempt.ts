// An attempt as it is stored: the fields of its game, and these.
import * as v from 'valibot';
import { type Game, positionOf } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import { BANDS } from '../../../protocol/records';
import type { Attempt } from '../../model/attempt';
import { type Parsed, VERSION, count, date, time } from './fields';
import { loadGame, saveGame } from './savedGame';

const attemptId = v.pipe(v.string(), v.regex(/^\w{1,64}$/));
const flag = v.optional(v.boolean());

const fields = v.object({
  id: attemptId,
  revision: count,
  playedAt: time,
  gameSetting: v.string(),
  touched: v.boolean(),
  assisted: v.boolean(),
  milliseconds: time,
  tryNumber: count,
  undos: count,
  hints: count,
  sawOutlook: v.boolean(),
  startedPartWay: v.boolean(),
  earlierMilliseconds: v.optional(time),
  shuffled: v.boolean(),
  strict: v.boolean(),
  challenge: v.optional(v.object({ moves: count, milliseconds: time, assisted: flag, strict: flag })),
  guided: flag,
  isUnwinnable: flag,
  wasToldLost: flag,
  wasHelpedSince: flag,
  waiting: v.optional(attemptId),
  ending: v.optional(
    v.object({
      won: v.boolean(),
      node: count,
      at: time,
      date,
      difficulty: v.optional(v.picklist(BANDS)),
    }),
  ),
});

export function saveAttempt(attempt: Attempt): object {
  return { version: VERSION, ...attempt, ...saveGame(attempt) };
}

/** A win that is claimed at the wrong move is put at the move that does win. If none does, the ending is dropped. */
export function loadAttempt(stored: unknown): Parsed<Attempt | undefined> {
  const parsed = v.safeParse(fields, stored);
  const { value: dealt, state } = loadGame(stored);
  if (!parsed.success || !dealt) return { value: undefined, state: 'damaged' };
  const attempt = { ...parsed.output, ...dealt };
  if (!attempt.ending || isEndingTrue(attempt.game, attempt.ending)) return { value: attempt, state };
  const node = attempt.game.turns.findIndex(({ after }) => isWon(after)) + 1;
  const ending = attempt.ending.won && node > 0 ? { ...attempt.ending, node } : undefined;
  return { value: { ...attempt, ending }, state: 'damaged' };
}

function isEndingTrue(game: Game, { won, node }: { won: boolean; node: number }): boolean {
  return node <= game.turns.length && isWon(positionOf(game, node)) === won;
}
