// Files for values that keep changing: games under way, and reviews. A file is never rewritten. Each save writes a new
// copy and then removes the older copies that it contains. So a torn write loses nothing older, and two windows that
// hold the same game cannot overwrite each other.
import { groupBy } from 'es-toolkit';
import { type Parsed, parseJson } from './formats/fields';
import type { StorePorts } from './ports';
import { RetryingWriter } from './retryingWriter';

export interface SeriesFormat<Value> {
  readonly folder: string;
  /** Follows the id in a file's name. No id contains it. */
  readonly separator: string;
  /** Names the file that damaged data is copied to. */
  readonly kind: string;
  readonly load: (stored: unknown) => Parsed<Value | undefined>;
  readonly save: (value: Value) => object;
  readonly merge: (one: Value, other: Value) => Value;
}

interface Copy<Value> {
  readonly value: Value;
  /** It holds only what this window saved last, so the next save contains it and needs no merge. */
  readonly isOwn: boolean;
}

const MOST_LISTINGS = 3;
/** A file that is still cut short after this long is not one that another window is writing. */
const TORN_MILLISECONDS = 10_000;

export class FileSeries<Value extends { readonly id: string }> {
  private readonly writer: RetryingWriter;
  /** By id: the value that is still to be written, or undefined if its files are to be removed. */
  private readonly pending = new Map<string, Value | undefined>();
  /** By file name. Reading a game replays it, so each file is read only once. */
  private readonly copies = new Map<string, Copy<Value>>();
  /** The number in the file name of each write that has not succeeded yet. */
  private readonly numbers = new Map<string, number>();
  private lastNumber = 0;
  /** How many values have been removed. A read that overlaps a removal may have seen the removed files. */
  private removals = 0;

  constructor(
    private readonly ports: StorePorts,
    private readonly format: SeriesFormat<Value>,
  ) {
    this.writer = new RetryingWriter(ports, () => this.writePending());
  }

  /** The write begins at once, and is retried until it succeeds. */
  save(value: Value): void {
    this.pending.set(value.id, value);
    this.writer.request();
  }

  remove(id: string): void {
    this.pending.set(id, undefined);
    this.writer.request();
  }

  /** Writes a value that this window is not working on, such as an imported one. Rejects if the write fails. */
  async add(value: Value): Promise<void> {
    const name = this.nameFor(value.id, `added ${value.id}`);
    await this.ports.files.write(this.pathOf(name), JSON.stringify(this.format.save(value)));
    this.numbers.delete(`added ${value.id}`);
  }

  /** Every value, or only the one with this id. Each is merged from all of its copies, on disk and on their way there. */
  async read(id?: string): Promise<Value[]> {
    const prefix = id === undefined ? '' : id + this.format.separator;
    // A file that goes between the listing and the reading has been replaced, so the folder is listed again.
    for (let listing = 0; listing < MOST_LISTINGS; listing++) if (await this.readFiles(prefix)) break;
    return this.known().filter((value) => id === undefined || value.id === id);
  }

  /** What `read` would give, as far as it is known without the disk. */
  known(): Value[] {
    const pending = [...this.pending.values()].filter((value) => value !== undefined);
    const isOutdated = ({ value: { id }, isOwn }: Copy<Value>): boolean =>
      this.pending.has(id) && (isOwn || !this.pending.get(id));
    const copies = [...this.copies.values()].filter((copy) => !isOutdated(copy));
    const byId = groupBy([...pending, ...copies.map(({ value }) => value)], ({ id }) => id);
    return Object.values(byId).map((values) => values.reduce(this.format.merge));
  }

  names(): Promise<string[]> {
    return this.ports.files.list(this.format.folder);
  }

  async removeFiles(names: readonly string[]): Promise<void> {
    for (const name of names) {
      this.copies.delete(name);
      await this.ports.files.remove(this.pathOf(name));
    }
  }

  /** Resolves when no write is under way. A retry may still be to come. */
  settled(): Promise<void> {
    return this.writer.settled();
  }

  /** False if files were removed during the read. */
  private async readFiles(prefix: string): Promise<boolean> {
    const { removals } = this;
    const cached = [...this.copies.keys()].filter((name) => name.startsWith(prefix));
    const listed = new Set((await this.names()).filter((name) => name.startsWith(prefix)));
    for (const name of cached) if (!listed.has(name)) this.copies.delete(name);
    let isComplete = true;
    for (const name of [...listed].filter((each) => !this.copies.has(each))) {
      const text = await this.ports.files.read(this.pathOf(name));
      const value = text === undefined ? undefined : await this.parse(name, text);
      if (value && !this.copies.has(name)) this.copies.set(name, { value, isOwn: false });
      isComplete &&= text !== undefined;
    }
    return isComplete && removals === this.removals;
  }

  private async parse(name: string, text: string): Promise<Value | undefined> {
    const { trouble, clock } = this.ports;
    const stored = parseJson(text);
    if (stored === undefined) return void clock.after(TORN_MILLISECONDS, () => void this.removeIfTorn(name));
    const { value, state } = this.format.load(stored);
    if (state === 'newer') trouble.newerVersion();
    if (state === 'damaged') await trouble.setAside(this.format.kind, stored);
    if (state === 'damaged' && !value) await this.removeFiles([name]);
    return value;
  }

  private async removeIfTorn(name: string): Promise<void> {
    try {
      if (parseJson(await this.ports.files.read(this.pathOf(name))) === undefined) await this.removeFiles([name]);
    } catch {
      // The next window that reads it tries again.
    }
  }

  private async writePending(): Promise<void> {
    for (const [id, value] of [...this.pending]) {
      if (value) await this.write(value);
      else await this.removeFiles((await this.names()).filter((name) => name.startsWith(id + this.format.separator)));
      if (!value) this.removals++;
      if (this.pending.get(id) === value) this.pending.delete(id);
    }
  }

  private async write(latest: Value): Promise<void> {
    const { merge, save } = this.format;
    const older = [...this.copies].filter(([, copy]) => copy.value.id === latest.id);
    const value = older.reduce((sum, [, copy]) => (copy.isOwn ? sum : merge(sum, copy.value)), latest);
    const text = JSON.stringify(save(value));
    const name = this.nameFor(value.id, value.id);
    await this.ports.files.write(this.pathOf(name), text);
    this.numbers.delete(value.id);
    this.copies.set(name, { value, isOwn: value === latest || text === JSON.stringify(save(latest)) });
    // A file that cannot be removed is only an older copy. The next save that has read it removes it.
    await Promise.allSettled(older.filter(([old]) => old !== name).map(([old]) => this.removeFiles([old])));
  }

  /** A write keeps its number until it succeeds, so that its retries leave one torn file at most. */
  private nameFor(id: string, write: string): string {
    if (!this.numbers.has(write)) this.numbers.set(write, this.lastNumber++);
    return `${id}${this.format.separator}${this.ports.session}-${this.numbers.get(write)}.json`;
  }

  private pathOf(name: string): string {
    return `${this.format.folder}/${name}`;
  }
}
