// The file of Export Records: one JSON object, with a line for each item of its long lists.
import { chunk, sumBy } from 'es-toolkit';
import * as v from 'valibot';
import { DECK } from '../../engine/card';
import { formatDealId } from '../../engine/deal';
import { type Result, fail, ok } from '../../engine/result';
import { type Attempt, hasEnded, isUnderWay } from '../model/attempt';
import { DEAL_OUTCOMES, ROW_LENGTH, packRow, rowAt } from '../model/records/dealRows';
import { MOST_DEALS } from '../model/records/deals';
import type { Backup } from '../model/records/records';
import type { ReviewDocument } from '../model/review';
import { VERSION, count, date, dealId, gameName, parseJson } from './formats/fields';
import { packBackup } from './formats/ledger';
import { Damage, Salvage } from './formats/salvage';
import { saveAttempt } from './formats/savedAttempt';
import { loadReview, saveReview } from './formats/savedReview';
import { type GameFile, gameFileOf } from './gameFiles';
import { type Member, membersOf, trimmed } from './jsonMembers';
import { exportFormat, readAttempt } from './migrations';
import { type Progress, stageOf } from './progress';

const FORMAT = 'freecell-records';
/** The largest piece that is parsed at once. Long notes take many bytes, and many values take far more memory. */
const MOST_IN_PIECE = { bytes: 2 ** 24, values: 100_000 } as const;
const MOST_IN_ROW = 20;
const MOST_FIELDS = 200;
/** More than the files that any folder keeps. */
const MOST_ITEMS = 50_000;
const ROWS_A_STEP = 500;

export interface Export {
  readonly backup: Backup;
  readonly bestWins: readonly GameFile[];
  /** Newest first. */
  readonly finished: readonly GameFile[];
  readonly underWay: readonly Attempt[];
  readonly reviews: readonly ReviewDocument[];
}

export type ImportFault =
  | { readonly code: 'not-json' | 'foreign' | 'newer' }
  /** `part` is a place in the file, such as `bestWins[3]`. */
  | { readonly code: 'damaged' | 'too-large'; readonly part: string };

export async function formatExport(contents: Export, progress: Progress): Promise<Uint8Array> {
  const { backup, bestWins, finished, underWay, reviews } = contents;
  const pieces: Uint8Array[] = [];
  const write = (text: string): unknown => pieces.push(new TextEncoder().encode(text));
  const writeList = async <Item>(
    name: string,
    items: readonly Item[],
    textOf: (item: Item) => string,
  ): Promise<void> => {
    write(`"${name}": [`);
    for (const [index, some] of chunk(items, ROWS_A_STEP).entries()) {
      write(`${index > 0 ? ',' : ''}\n${some.map(textOf).join(',\n')}`);
      await progress(0);
    }
    write(']');
  };
  const head = { format: FORMAT, version: VERSION, ...packBackup(backup), deals: undefined };
  write(`${JSON.stringify(head, undefined, 2).slice(0, -'\n}'.length)},\n"deals": {`);
  for (const [index, [game, rows]] of Object.entries(backup.deals.rows).entries()) {
    write(index > 0 ? ',\n' : '\n');
    await writeList(game, [...Array(rows.length / ROW_LENGTH).keys()], (row) => rowText(rows, row));
  }
  write('},\n');
  await writeList('bestWins', bestWins, ({ text }) => text);
  write(',\n');
  await writeList('finished', finished, ({ text }) => text);
  write(',\n');
  await writeList('underWay', underWay, (attempt) => JSON.stringify(saveAttempt(attempt)));
  write(',\n');
  await writeList('reviews', reviews, (review) => JSON.stringify(saveReview(review)));
  write('\n}\n');
  const bytes = new Uint8Array(sumBy(pieces, ({ length }) => length));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
    await progress(1);
  }
  return bytes;
}

function rowText(rows: string, index: number): string {
  const { id, isProved, countsAgain, ...row } = rowAt(rows, index);
  const flags = { isProved: isProved || undefined, countsAgain: countsAgain || undefined };
  return JSON.stringify({ deal: formatDealId(id), ...row, ...flags });
}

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
  // Only an imported board can start with cards on the foundations.
  v.check(({ deal, best = Infinity, par = Infinity }) => deal.kind === 'board' || Math.min(best, par) >= DECK.length),
  v.transform(({ deal, ...row }) => packRow({ ...row, id: deal })),
);

/** Checks the whole file, with every move of every game, and stops at the first fault. */
export async function parseExport(bytes: Uint8Array, progress: Progress): Promise<Result<Export, ImportFault>> {
  const members = await membersOf(bytes, '{}', MOST_FIELDS, progress);
  if (members === 'malformed') return fail({ code: trimmed(bytes)[0] === '['.charCodeAt(0) ? 'foreign' : 'not-json' });
  if (members === 'too many') return fail({ code: 'foreign' });
  try {
    const fields = new Map(members.map((member) => [keyOf(member), member]));
    return await new ExportReader(fields, progress).read();
  } catch (error) {
    if (error instanceof Damage) return fail({ code: error.isTooLarge ? 'too-large' : 'damaged', part: error.part });
    throw error;
  }
}

class ExportReader {
  private readonly salvage = new Salvage('strict');

  constructor(
    private readonly fields: ReadonlyMap<unknown, Member>,
    private readonly progress: Progress,
  ) {}

  async read(): Promise<Result<Export, ImportFault>> {
    if (this.field('format') !== FORMAT) return fail({ code: 'foreign' });
    const version = this.field('version');
    if (typeof version === 'number' && version > VERSION) return fail({ code: 'newer' });
    const format = exportFormat(version);
    if (!format) throw new Damage('version');
    const deals = await this.deals(format.keepsRowsAsRead);
    const backup = format.backup((name) => (name === 'deals' ? deals : this.field(name)), this.salvage);
    const list = async <Item>(
      name: string,
      read: (stored: unknown) => Item | undefined,
      from: number,
      to: number,
    ): Promise<Item[]> =>
      this.items(
        name,
        await this.members(name, format.lists[name], MOST_ITEMS),
        read,
        stageOf(this.progress, from, to),
      );
    return ok({
      backup,
      underWay: await list('underWay', gameUnderWay, 0.01, 0.02),
      reviews: await list('reviews', (item) => wholeValue(loadReview(format.review(item))), 0.02, 0.04),
      finished: await list('finished', finishedGame, 0.04, 0.1),
      bestWins: await list('bestWins', bestWin, 0.1, 1),
    });
  }

  private field(name: string): unknown {
    const piece = this.fields.get(name);
    return piece && parsePiece(piece, name);
  }

  /** By game: its rows as the records keep them, or else as the objects that the file has. */
  private async deals(keepsRowsAsRead: boolean): Promise<Record<string, unknown>> {
    const deals: Record<string, unknown> = {};
    const readRow = (row: unknown): unknown => (keepsRowsAsRead ? row : new Salvage().part(dealRow, row, undefined));
    let room = MOST_DEALS;
    for (const member of await this.members('deals', '{}', MOST_FIELDS)) {
      const game = keyOf(member);
      if (!v.is(gameName, game)) throw new Damage('deals');
      const members = await this.split(member.value, `deals.${game}`, '[]', room);
      if (members.some(({ complexity }) => complexity > MOST_IN_ROW)) throw new Damage(`deals.${game}`, true);
      room -= members.length;
      const rows = await this.items(`deals.${game}`, members, readRow, stageOf(this.progress, 0, 0.01));
      deals[game] = keepsRowsAsRead ? rows : rows.join('');
    }
    return deals;
  }

  /** Without `brackets`, the file's version has no such list. */
  private async members(name: string, brackets: '[]' | '{}' | undefined, most: number): Promise<Member[]> {
    return brackets ? this.split(this.fields.get(name)?.value ?? new Uint8Array(), name, brackets, most) : [];
  }

  private async split(json: Uint8Array, part: string, brackets: '[]' | '{}', most: number): Promise<Member[]> {
    const members = await membersOf(json, brackets, most, this.progress);
    if (typeof members === 'string') throw new Damage(part, members === 'too many');
    return members;
  }

  private async items<Item>(
    name: string,
    members: readonly Member[],
    read: (stored: unknown) => Item | undefined,
    progress: Progress,
  ): Promise<Item[]> {
    const items: Item[] = [];
    for (const [index, member] of members.entries()) {
      const item = read(parsePiece(member, `${name}[${index}]`));
      if (item === undefined) throw new Damage(`${name}[${index}]`);
      items.push(item);
      await progress(index / members.length);
    }
    return items;
  }
}

const decoder = new TextDecoder();

function keyOf({ key }: Member): unknown {
  return key && parsePiece({ value: key, complexity: key.length }, '');
}

function parsePiece({ value: bytes, complexity }: Member, part: string): unknown {
  if (bytes.length > MOST_IN_PIECE.bytes || complexity > MOST_IN_PIECE.values) throw new Damage(part, true);
  const value = parseJson(decoder.decode(bytes));
  if (value === undefined) throw new Damage(part);
  return value;
}

function wholeValue<Value>({ value, state }: { value: Value; state: string }): Value | undefined {
  return state === 'whole' ? value : undefined;
}

function gameUnderWay(stored: unknown): Attempt | undefined {
  const attempt = wholeValue(readAttempt(stored));
  return attempt && isUnderWay(attempt) ? attempt : undefined;
}

function finishedGame(stored: unknown): GameFile | undefined {
  const attempt = wholeValue(readAttempt(stored));
  return attempt && hasEnded(attempt) ? gameFileOf(attempt) : undefined;
}

function bestWin(stored: unknown): GameFile | undefined {
  const file = finishedGame(stored);
  return file?.winningMoves === undefined ? undefined : file;
}
