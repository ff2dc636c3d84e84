// A file of the journal: one fact.
import * as v from 'valibot';
import { formatDealId } from '../../../engine/deal';
import { BANDS } from '../../../protocol/records';
import { type EndedAttempt, hasEnded } from '../../model/attempt';
import type { Fact } from '../../model/records/facts';
import { PUZZLE_OUTCOMES, PUZZLE_SOURCES } from '../../model/records/puzzles';
import { OUTCOMES } from '../../model/records/results';
import { packCounts, unpackCounts } from './counts';
import { VERSION, count, date, dealId, gameName, positionCode, time, word } from './fields';
import { packBackup, unpackBackup } from './ledger';
import { practiceFacts } from './practice';
import { puzzleNumber } from './rows';
import { Salvage } from './salvage';
import { loadAttempt, saveAttempt } from './savedAttempt';
import { rating, theme } from './standings';

export interface Entry {
  readonly fact: Fact;
  /** The fact counts under this name, even if a copy of the profile applies it. */
  readonly writer: string;
  /** With a result: the whole attempt. */
  readonly attempt?: EndedAttempt;
  /** With Clear Previous Deals: the names of the review files to remove. */
  readonly reviewsToRemove?: readonly string[];
}

const fileName = v.pipe(v.string(), v.regex(/^\w[\w.-]{0,199}$/));
const ofDeal = { game: gameName, deal: dealId, board: v.optional(positionCode), daily: v.optional(date) };

const fact = v.variant('kind', [
  v.object({ kind: v.literal('dealt'), ...ofDeal, date, isListed: v.boolean() }),
  v.object({ kind: v.literal('seen'), ...ofDeal, at: time, isDemo: v.boolean() }),
  v.object({ kind: v.literal('par'), ...ofDeal, par: count, isProved: v.boolean() }),
  v.object({
    kind: v.literal('ended'),
    ...ofDeal,
    id: word,
    outcome: v.picklist(OUTCOMES),
    moves: count,
    date,
    score: v.optional(v.number()),
    milliseconds: v.optional(count),
    par: v.optional(count),
    difficulty: v.optional(v.picklist(BANDS)),
    inStatistics: v.boolean(),
    isListed: v.boolean(),
    isStrict: v.boolean(),
    isShuffled: v.optional(v.boolean()),
    isOutOfMoves: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal('puzzle'),
    number: puzzleNumber,
    outcome: v.picklist(PUZZLE_OUTCOMES),
    rating,
    theme: v.optional(theme),
    source: v.picklist(PUZZLE_SOURCES),
    date,
  }),
  ...practiceFacts,
  v.object({ kind: v.literal('lesson'), id: word }),
  v.object({ kind: v.literal('lessonsOffered') }),
  v.object({ kind: v.literal('dealsCleared') }),
  v.object({ kind: v.literal('reset'), part: v.picklist(['scores', 'statistics']), erased: v.unknown() }),
  v.object({ kind: v.literal('imported'), backup: v.unknown(), isRaised: v.optional(v.boolean()) }),
]);

const entry = v.object({
  version: v.literal(VERSION),
  fact,
  writer: word,
  attempt: v.optional(v.unknown()),
  reviews: v.optional(v.array(fileName)),
});

export function formatEntry({ fact, writer, attempt, reviewsToRemove }: Entry): string {
  return JSON.stringify({
    version: VERSION,
    fact: packFact(fact),
    writer,
    attempt: attempt && saveAttempt(attempt),
    reviews: reviewsToRemove,
  });
}

export function loadEntry(stored: unknown): Entry | undefined {
  const parsed = v.safeParse(entry, stored);
  if (!parsed.success) return undefined;
  const attempt = loadAttempt(parsed.output.attempt).value;
  return {
    fact: unpackFact(parsed.output.fact),
    writer: parsed.output.writer,
    attempt: attempt && hasEnded(attempt) ? attempt : undefined,
    reviewsToRemove: parsed.output.reviews,
  };
}

function packFact(fact: Fact): object {
  if (fact.kind === 'reset') return { ...fact, erased: packCounts(fact.erased) };
  if (fact.kind === 'imported') return { ...fact, backup: packBackup(fact.backup) };
  return 'deal' in fact ? { ...fact, deal: formatDealId(fact.deal) } : fact;
}

function unpackFact(stored: v.InferOutput<typeof fact>): Fact {
  const salvage = new Salvage();
  if (stored.kind === 'reset') return { ...stored, erased: unpackCounts(stored.erased, salvage) };
  if (stored.kind === 'imported') return { ...stored, backup: unpackBackup(salvage.fieldsOf(stored.backup), salvage) };
  return stored;
}
