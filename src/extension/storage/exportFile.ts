// The file of Export Records.
import { mapValues } from 'es-toolkit';
import * as v from 'valibot';
import { formatDealId } from '../../engine/deal';
import { type Result, fail, ok } from '../../engine/result';
import { type EndedAttempt, hasEnded } from '../model/attempt';
import type { ByKey } from '../model/records/counts';
import { DEAL_OUTCOMES, allRows, packRow } from '../model/records/dealRows';
import type { Backup } from '../model/records/records';
import { fileName } from './formats/entry';
import { VERSION, count, date, dealId, gameName, parseJson, positionCode, versionOf } from './formats/fields';
import { Salvage } from './formats/salvage';
import { saveAttempt } from './formats/savedAttempt';
import { packStandings } from './formats/standings';
import { readAttempt, readOldExport, readStandings, withWonDeals } from './migrations';

const FORMAT = 'freecell-records';

export interface Export {
  readonly backup: Backup;
  readonly bestWins: readonly EndedAttempt[];
  /** The texts of the files that hold reviews' notes, by name. */
  readonly reviews: ByKey<string>;
}

export type ImportFault =
  | { readonly code: 'not-json' | 'foreign' | 'newer' }
  /** `part` is the name of a field of the file. */
  | { readonly code: 'damaged'; readonly part: string };

const dealRow = v.pipe(
  v.object({
    deal: dealId,
    date: v.optional(date),
    outcome: v.picklist(DEAL_OUTCOMES),
    tries: count,
    best: v.optional(count),
    par: v.optional(count),
    isProved: v.optional(v.boolean(), false),
    countsAgain: v.optional(v.boolean()),
  }),
  v.transform(({ deal, ...row }) => packRow({ ...row, id: deal })),
);

const bestWin = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const { value, state } = readAttempt(dataset.value);
    if (value && state === 'whole' && hasEnded(value)) return value;
    addIssue();
    return NEVER;
  }),
);

export function formatExport({ backup, bestWins, reviews }: Export): string {
  const deals = mapValues(backup.deals.rows, (rows) =>
    allRows(rows).map(({ id, isProved, ...row }) => ({
      deal: formatDealId(id),
      ...row,
      isProved: isProved || undefined,
    })),
  );
  const rest = {
    deals,
    order: backup.deals.order,
    boards: backup.deals.boards,
    bestWins: bestWins.map(saveAttempt),
    reviews,
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...packStandings(backup), ...rest }, undefined, 2)}\n`;
}

/** All or nothing. */
export function parseExport(text: string): Result<Export, ImportFault> {
  const stored = parseJson(text);
  if (stored === undefined) return fail({ code: 'not-json' });
  if (!v.is(v.object({ format: v.literal(FORMAT) }), stored)) return fail({ code: 'foreign' });
  if (versionOf(stored) > VERSION) return fail({ code: 'newer' });
  const salvage = new Salvage();
  const field = salvage.fieldsOf(stored);
  salvage.part(v.picklist([2, 3, VERSION]), field('version'), undefined);
  const backup = versionOf(stored) >= 3 ? readBackup(stored, salvage) : readOldExport(stored, salvage);
  const bestWins = salvage.list(bestWin, field('bestWins'));
  const reviews = salvage.part(v.record(fileName, v.string()), field('reviews') ?? {}, {});
  return salvage.damage === undefined
    ? ok({ backup, bestWins, reviews })
    : fail({ code: 'damaged', part: salvage.damage });
}

function readBackup(stored: unknown, salvage: Salvage): Backup {
  const field = salvage.fieldsOf(stored);
  const standings = readStandings(stored, salvage);
  const rows = salvage.map(gameName, field('deals'), (list) => salvage.list(dealRow, list).join(''));
  const order = salvage.list(gameName, field('order') ?? []);
  const backup = { deals: { rows, order, boards: salvage.list(positionCode, field('boards')) }, ...standings };
  return versionOf(stored) === 3 ? withWonDeals(backup) : backup;
}
