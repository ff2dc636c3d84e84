// The file of Export Records. Unlike the stored value, it is written to be read.
import * as v from 'valibot';
import { formatDealId, parseDealId } from '../../../engine/deal';
import { type Result, fail, ok } from '../../../engine/result';
import { type EndedAttempt, hasEnded } from '../../model/attempt';
import { NO_RECORDS, type Records, mergeRecords } from '../../model/records';
import { dateOf, dayOf } from '../../model/records/days';
import { OUTCOMES, PLACES_A_DAY, allRows, dayOfStamp, packRows, stampOf } from '../../model/records/dealRows';
import { count, date, loadAttempt, saveAttempt } from '../savedAttempt';
import { isNewerThan } from '../shelf';
import * as schemas from './schemas';

const FORMAT = 'freecell-records';

export interface Exchange {
  readonly records: Records;
  readonly bestWins: readonly EndedAttempt[];
}

const dealRow = v.pipe(
  v.object({
    deal: v.string(),
    date,
    order: count,
    outcome: v.picklist(OUTCOMES),
    best: v.optional(count),
    par: v.optional(count),
    isProved: v.optional(v.boolean(), false),
  }),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const id = parseDealId(value.deal);
    if (id.ok) return { ...value, id: id.value, stamp: stampOf(dayOf(value.date), value.order) };
    addIssue({ message: id.error });
    return NEVER;
  }),
);

const bestWin = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const { value, state } = loadAttempt(dataset.value);
    if (value && state === 'whole' && hasEnded(value)) return value;
    addIssue({ message: 'The moves do not play' });
    return NEVER;
  }),
);

const tally = v.object({
  through: schemas.time,
  since: schemas.time,
  totals: v.array(schemas.totals),
  results: v.array(schemas.result),
});

const file = v.object({
  version: v.literal(schemas.VERSION),
  resets: schemas.resets,
  scores: v.array(schemas.score),
  tallies: v.record(schemas.machineName, tally),
  history: v.array(schemas.result),
  dailies: v.record(schemas.monthKey, schemas.marks),
  dealsCleared: schemas.time,
  deals: v.record(
    schemas.gameName,
    v.pipe(
      v.array(dealRow),
      v.nonEmpty(),
      v.transform((rows) => packRows(rows)),
    ),
  ),
  boards: v.array(schemas.board),
  bestWins: v.array(bestWin),
});

export function formatExchange({ records: { deals, ...records }, bestWins }: Exchange): string {
  const listed = Object.entries(deals.rows).map(([game, rows]) => [
    game,
    allRows(rows).map(({ id, stamp, isProved, ...row }) => ({
      deal: formatDealId(id),
      date: dateOf(dayOfStamp(stamp)),
      order: stamp % PLACES_A_DAY,
      ...row,
      isProved: isProved || undefined,
    })),
  ]);
  const rest = { dealsCleared: deals.cleared, deals: Object.fromEntries(listed), boards: deals.boards };
  const whole = { format: FORMAT, version: schemas.VERSION, ...records, ...rest, bestWins: bestWins.map(saveAttempt) };
  return `${JSON.stringify(whole, undefined, 2)}\n`;
}

/** All or nothing. The error is a sentence for the player. */
export function parseExchange(text: string): Result<Exchange, string> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return fail('It is not JSON, or it has been cut short');
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json.output)) return fail('It does not hold FreeCell records');
  if (isNewerThan(schemas.VERSION, json.output)) return fail('It is from a newer version of FreeCell: update first');
  const parsed = v.safeParse(file, json.output, { abortEarly: true });
  if (!parsed.success)
    return fail(`It is damaged at ${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message.slice(0, 100)}`);
  const {
    resets,
    tallies,
    history,
    scores,
    dailies,
    dealsCleared: cleared,
    deals: rows,
    boards,
    bestWins,
  } = parsed.output;
  const records = mergeRecords(NO_RECORDS, {
    resets,
    tallies,
    history,
    scores,
    dailies,
    deals: { cleared, rows, boards },
  });
  return ok({ records, bestWins });
}
