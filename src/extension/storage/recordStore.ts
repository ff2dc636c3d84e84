import { dequal } from 'dequal';
import { hashText } from '../../engine/shuffle';
import type { Attempt, EndedAttempt } from '../model/attempt';
import { withFact } from '../model/records/apply';
import { type Records, type Standings, withSynced } from '../model/records/records';
import { withClockChecked } from '../model/records/sightings';
import type { Entry } from './formats/entry';
import type { Parsed } from './formats/fields';
import { type Ledger, packLedger } from './formats/ledger';
import { GuardedKey } from './guardedKey';
import { Journal, holds, isRetired, tickOf } from './journal';
import { OLD_KEYS, type StoredLedger, readLedger } from './migrations';
import type { StorePorts } from './ports';
import { RetryingWriter } from './retryingWriter';
import { SYNC_KEYS, type Synced, readSynced, syncUpdates } from './sync';

export interface RecordDuties {
  /** Writes or removes the files that follow from an entry. It may be called again for the same one. */
  file(entry: Entry, tick: number, ledger: Ledger): Promise<void>;
  /** Stores a game that older records held. */
  adopt(attempt: Attempt): Promise<void>;
  changed(): void;
}

/** Another window's write shows within a second. Each window waits a different time, so that two do not collide again. */
const CHECK_MILLISECONDS = { least: 1000, spread: 2000 } as const;
/** While files cannot be written, this many games wait to be kept. Older ones lose their moves, but not their results. */
const MOST_UNFILED = 200;

/**
 * The records of all windows: what globalState holds, with every journal entry that it lacks.
 * Of two windows that write globalState at once, one loses without any error. Its entry is still in the journal.
 */
export class RecordStore {
  private readonly key: GuardedKey<StoredLedger>;
  private readonly journal: Journal;
  private readonly writer: RetryingWriter;
  /** What globalState held at the last look, and what has been made of it since. */
  private stored: StoredLedger;
  private ledger: Ledger;
  private synced: Synced = new Map();
  /** What the ledger holds of that, since merging it again at every result would be slow. */
  private merged: readonly Standings[] = [];
  private lastWrite?: { readonly id: string; readonly ledger: Ledger };
  private writes = 0;
  private cancelCheck?: () => void;

  constructor(
    private readonly ports: StorePorts,
    private readonly duties: RecordDuties,
  ) {
    this.key = new GuardedKey(ports.globalState, 'records', (stored) => this.parse(stored), ports.trouble);
    this.journal = new Journal(ports.files);
    this.writer = new RetryingWriter(ports.clock, (isRetry) => this.write(isRetry));
    this.ledger = this.stored = this.key.read().value;
    ports.globalState.setKeysForSync(SYNC_KEYS);
  }

  get records(): Records {
    return this.ledger.records;
  }

  /** Every fact of this window would survive a crash. */
  get isDurable(): boolean {
    return this.journal.isWritten;
  }

  /** The games that records of an older format hold, until they are stored anew. */
  get oldGames(): readonly Attempt[] {
    return this.stored.oldGames ?? [];
  }

  /** A fact that adds nothing is dropped, unless it has files to remove. */
  add(content: Omit<Entry, 'writer'>): void {
    const entry = { ...content, writer: this.ports.writer };
    const before = this.refresh();
    const name = `${before.tick + 1}-${this.ports.session}`;
    const after = this.applied(before, name, entry);
    if (!entry.reviews && dequal(after.records, before.records)) return;
    this.journal.add(name, entry);
    this.take(after);
    this.writer.request();
  }

  /** Looks at globalState again, since no event tells of another window's write. */
  refresh(): Ledger {
    const stored = this.key.read().value;
    const start = stored === this.stored ? this.ledger : stored;
    if (start !== this.ledger) this.merged = [];
    this.stored = stored;
    const lacking = this.journal.known().filter(([name]) => !holds(start, name));
    this.take(lacking.reduce((ledger, [name, entry]) => this.applied(ledger, name, entry), start));
    return this.ledger;
  }

  /** Takes in the journal and what Settings Sync has brought, and begins whatever write is due. */
  async load(): Promise<void> {
    // The write reads again, and reports a failure.
    await this.catchUp().catch(() => undefined);
    this.writer.request();
  }

  /** One whose moves may not have been filed yet. */
  endedAttempt(id: string): EndedAttempt | undefined {
    return this.journal.known().find(([, { attempt }]) => attempt?.id === id)?.[1].attempt;
  }

  settled(): Promise<void> {
    return this.writer.settled();
  }

  /** What is synced may hold this profile's own entries. They must be applied first, or they would count twice. */
  private async catchUp(): Promise<Synced> {
    const synced = (this.synced = readSynced(this.ports.globalState, this.synced));
    await this.journal.read(() => this.refresh());
    const ledger = this.refresh();
    const sent = [...synced.values()].map(({ standings }) => standings);
    const merged = sent.filter((each) => !this.merged.includes(each)).reduce(withSynced, ledger.records);
    this.merged = sent;
    const records = { ...merged, sightings: withClockChecked(merged.sightings, this.ports.clock.now()) };
    if (!dequal(records, ledger.records)) this.take({ ...ledger, records });
    return synced;
  }

  /** Each step that can goes ahead when another fails, so that a full disk does not keep the records from globalState. */
  private async write(isRetry: boolean): Promise<boolean> {
    if (this.key.read().state === 'newer') return true;
    const writesBefore = this.writes;
    const failures: unknown[] = [];
    const attempt = <Value>(step: Promise<Value>): Promise<Value | undefined> =>
      step.catch((error) => void failures.push(error));
    await attempt(this.journal.write());
    const synced = await attempt(this.catchUp());
    if (failures.length === 0) await this.fileEntries(attempt);
    const stored = await attempt(this.store(isRetry));
    // Sending takes two more writes of all globalState, so it waits for the check. It takes only what the journal has.
    const isQuiet = this.writes === writesBefore && this.isDurable;
    if (synced && stored && isQuiet) await attempt(this.publish(stored.records, synced));
    if (stored) await attempt(this.journal.retire(stored));
    if (failures.length > 0) this.ports.trouble.writeFailed(failures[0]);
    else if (this.writes > writesBefore) this.checkLater();
    return failures.length === 0;
  }

  private async fileEntries(attempt: (step: Promise<void>) => Promise<void>): Promise<void> {
    const due = this.journal
      .known()
      .filter(([name]) => this.ledger.unfiled.includes(name) && this.journal.isOnDisk(name));
    for (const [name, entry] of due)
      await attempt(
        this.duties.file(entry, tickOf(name), this.ledger).then(() => {
          this.take({ ...this.ledger, unfiled: this.ledger.unfiled.filter((other) => other !== name) });
        }),
      );
  }

  /** Returns what globalState now holds. After a failure it only seems to hold it, so all is written again. */
  private async store(isRetry: boolean): Promise<Ledger> {
    for (const game of this.oldGames) await this.duties.adopt(game);
    let ledger = this.refresh();
    if (ledger === this.stored && !this.stored.oldGames && this.key.read().state === 'whole' && !isRetry) return ledger;
    await this.key.write(() => {
      const { records, tick, applied, unfiled, clearedTick } = this.refresh();
      ledger = this.ledger = { records, tick, applied, unfiled, clearedTick };
      this.lastWrite = { id: `${this.ports.session}-${++this.writes}`, ledger };
      return { ...packLedger(ledger), write: this.lastWrite.id };
    });
    return ledger;
  }

  private async publish(records: Records, synced: Synced): Promise<void> {
    const { globalState } = this.ports;
    const old = OLD_KEYS.filter((key) => globalState.get(key) !== undefined).map((key) => [key, undefined] as const);
    // Updates that overlap lose one another.
    for (const [key, value] of [...syncUpdates(globalState, records, synced), ...old]) {
      // Settings Sync may have put something else there meanwhile.
      const isAsRead = JSON.stringify(globalState.get(key)) === synced.get(key)?.text || OLD_KEYS.includes(key);
      this.writes++;
      if (isAsRead) await globalState.update(key, value);
    }
  }

  private checkLater(): void {
    const { clock, session } = this.ports;
    const wait = CHECK_MILLISECONDS.least + (hashText(`${session} ${this.writes}`) % CHECK_MILLISECONDS.spread);
    this.cancelCheck?.();
    this.cancelCheck = clock.after(wait, () => this.writer.request());
  }

  private applied(ledger: Ledger, name: string, { fact, writer, attempt, reviews }: Entry): Ledger {
    const tick = Math.max(ledger.tick, tickOf(name));
    return {
      records: withFact(ledger.records, fact, writer),
      tick,
      applied: [...ledger.applied, name].filter((other) => !isRetired(other, { tick })),
      unfiled: attempt || reviews ? [...ledger.unfiled, name].slice(-MOST_UNFILED) : ledger.unfiled,
      clearedTick: fact.kind === 'dealsCleared' ? Math.max(ledger.clearedTick, tickOf(name)) : ledger.clearedTick,
    };
  }

  private take(ledger: Ledger): void {
    const isChanged = ledger.records !== this.ledger.records;
    this.ledger = ledger;
    if (isChanged) this.duties.changed();
  }

  /** The editor hands back a copy of this window's own write, which needs no reading. */
  private parse(stored: unknown): Parsed<StoredLedger> {
    const { lastWrite } = this;
    if (lastWrite && (stored as { write?: unknown } | undefined)?.write === lastWrite.id)
      return { value: lastWrite.ledger, state: 'whole' };
    return readLedger(stored, (key) => this.ports.globalState.get(key));
  }
}
