// Every fact is first written here, as a file that never changes. Any window applies the entries that its records lack.
import { type Entry, formatEntry } from './formats/entry';
import { parseJson } from './formats/fields';
import type { Ledger } from './formats/ledger';
import { readEntry } from './migrations';
import type { Files } from './ports';

const FOLDER = 'journal';
/** An entry is kept until this many have followed it. By then every window has applied it. */
export const KEPT_ENTRIES = 50;

/** A name is `TICK-SESSION`. An entry's tick is one more than the last that its window knew of. */
export function tickOf(name: string): number {
  return parseInt(name) || 0;
}

export function isRetired(name: string, { tick }: Pick<Ledger, 'tick'>): boolean {
  return tickOf(name) <= tick - KEPT_ENTRIES;
}

export function hasApplied(ledger: Ledger, name: string): boolean {
  return isRetired(name, ledger) || ledger.applied.includes(name);
}

export class Journal {
  /** What this window has added or read. */
  private readonly entries = new Map<string, Entry>();
  private readonly unwritten = new Set<string>();
  private listed: readonly string[] = [];

  constructor(private readonly files: Files) {}

  get isWritten(): boolean {
    return this.unwritten.size === 0;
  }

  /** The tick of the oldest entry that the last read found on disk. */
  get firstTick(): number {
    return Math.min(...this.listed.map(tickOf));
  }

  isOnDisk(name: string): boolean {
    return !this.unwritten.has(name);
  }

  /** Oldest first. */
  known(): [string, Entry][] {
    return [...this.entries].sort(([first], [second]) => tickOf(first) - tickOf(second) || (first < second ? -1 : 1));
  }

  add(name: string, entry: Entry): void {
    this.entries.set(name, entry);
    this.unwritten.add(name);
  }

  /** A retry writes to the same name, so failures leave one torn file at most. */
  async write(): Promise<void> {
    for (const name of this.unwritten) {
      await this.files.write(pathOf(name), formatEntry(this.entries.get(name)!));
      this.unwritten.delete(name);
    }
  }

  /** Reads the entries that the ledger lacks or has pending files for. The ledger can change during a read, hence the loop. */
  async read(ledger: () => Ledger): Promise<void> {
    this.listed = (await this.files.list(FOLDER)).map((file) => file.replace(/\.json$/, ''));
    const unread = new Set(this.listed.filter((name) => !this.entries.has(name)));
    for (;;) {
      const current = ledger();
      const wanted = [...unread].filter((name) => !hasApplied(current, name) || current.pendingFiles.includes(name));
      if (wanted.length === 0) return;
      const texts = await Promise.all(wanted.map((name) => this.files.read(pathOf(name))));
      for (const [index, name] of wanted.entries()) {
        const entry = readEntry(parseJson(texts[index]));
        if (entry) this.entries.set(name, entry);
        unread.delete(name);
      }
    }
  }

  /** Removes the entries that a stored ledger no longer needs. Those before Clear Previous Deals go early: they hold moves. */
  async retire(ledger: Ledger): Promise<void> {
    const isFiled = (name: string): boolean => !ledger.pendingFiles.includes(name) && this.isOnDisk(name);
    const isCleared = (name: string): boolean => tickOf(name) < ledger.clearedTick && hasApplied(ledger, name);
    for (const name of this.entries.keys()) if (isRetired(name, ledger) && isFiled(name)) this.entries.delete(name);
    const spent = this.listed.filter((name) => (isRetired(name, ledger) || isCleared(name)) && isFiled(name));
    for (const name of spent) await this.files.remove(pathOf(name));
  }
}

function pathOf(name: string): string {
  return `${FOLDER}/${name}.json`;
}
