import { dequal } from 'dequal';
import { hashText } from '../../engine/shuffle';
import type { Attempt, EndedAttempt } from '../model/attempt';
import { withFact } from '../model/records/apply';
import { NO_DEALS, mergeDeals } from '../model/records/deals';
import { type Records, type Standings, withSynced } from '../model/records/records';
import { withClockChecked } from '../model/records/sightings';
import type { Entry } from './formats/entry';
import type { Parsed } from './formats/fields';
import { EMPTY_LEDGER, type Ledger, packLedger } from './formats/ledger';
import type { GameFiles } from './gameFiles';
import { GuardedKey } from './guardedKey';
import { Journal, hasApplied, isRetired, tickOf } from './journal';
import { OBSOLETE_KEYS, type StoredLedger, readLedger } from './migrations';
import type { StorePorts } from './ports';
import { Snapshots, hasCounts, mergeRebuilt, readGameFiles } from './recovery';
import { RetryingWriter } from './retryingWriter';
import { type Synced, readSynced, syncUpdates } from './sync';

export interface RecordDuties {
  /** Writes or removes the files that follow from an entry. It may be called again for the same one. */
  updateFiles(entry: Entry, tick: number, ledger: Ledger): Promise<void>;
  /** Stores a game that a migration has taken out of the records. */
  adopt(attempt: Attempt): Promise<void>;
  changed(): void;
}

/** After a write, check that another window has not overwritten it. The wait varies, so that two windows do not collide again. */
const CHECK_MILLISECONDS = { least: 1000, spread: 2000 } as const;
/** While the disk fails, this many finished games wait to be written. Older games lose their moves, but keep their results. */
const MOST_PENDING_FILES = 200;

/**
 * The records of all windows: what globalState holds, with every journal entry that it lacks.
 * Of two windows that write globalState at once, one loses without any error. Its entry is still in the journal.
 */
export class RecordStore {
  private readonly key: GuardedKey<StoredLedger>;
  private readonly journal: Journal;
  private readonly snapshots: Snapshots;
  private readonly writeLoop: RetryingWriter;
  /** What globalState held when it was last read. */
  private stored: StoredLedger;
  /** `stored`, with the entries and synced values that have been applied since. */
  private ledger: Ledger;
  private synced: Synced = new Map();
  /** Sync values that are already merged, cached because merging is slow. */
  private mergedSyncValues: readonly Standings[] = [];
  /** The records that the keys of Settings Sync were last found to be up to date with. */
  private published?: { readonly records: Records; readonly texts: string };
  /** globalState's records were damaged or missing, and have not been rebuilt from the files yet. */
  private needsRebuild = false;
  private rebuilding?: Promise<void>;
  private lastWrite?: { readonly id: string; readonly ledger: Ledger };
  private writes = 0;
  private cancelCheck?: () => void;

  constructor(
    private readonly ports: StorePorts,
    private readonly games: GameFiles,
    private readonly duties: RecordDuties,
  ) {
    this.key = new GuardedKey(ports.globalState, 'records', (stored) => this.parse(stored), ports.trouble);
    this.journal = new Journal(ports.files);
    this.writeLoop = new RetryingWriter(ports, (isRetry) => this.write(isRetry));
    this.ledger = this.stored = this.key.read().value;
    this.snapshots = new Snapshots(ports);
  }

  get records(): Records {
    return this.ledger.records;
  }

  /** Every fact of this window would survive a crash. */
  get isDurable(): boolean {
    return this.journal.isWritten;
  }

  /** The games that a migration has taken out of the records, until they are in files of their own. */
  get gamesToAdopt(): readonly Attempt[] {
    return this.stored.gamesToAdopt ?? [];
  }

  /** A fact that adds nothing is dropped, unless it has files to remove. */
  add(content: Omit<Entry, 'writer'>): void {
    const entry = { ...content, writer: this.ports.writer };
    const before = this.refresh();
    const name = `${before.tick + 1}-${this.ports.session}`;
    const after = this.applied(before, name, entry);
    if (!entry.reviewsToRemove && dequal(after.records, before.records)) return;
    this.journal.add(name, entry);
    this.setLedger(after);
    this.writeLoop.request();
  }

  /** Looks at globalState again, since no event tells of another window's write. */
  refresh(): Ledger {
    const stored = this.key.read().value;
    const start = stored === this.stored ? this.ledger : stored;
    if (start !== this.ledger) this.mergedSyncValues = [];
    this.stored = stored;
    this.setLedger(this.withJournal(start));
    return this.ledger;
  }

  /** Applies the journal and what Settings Sync has brought, and begins any write that is due. */
  async load(): Promise<void> {
    // A failure is ignored here, because the write catches up again and reports it.
    await this.catchUp().catch(() => undefined);
    this.writeLoop.request();
  }

  /** A finished attempt in the journal, whose own file may not have been written yet. */
  endedAttempt(id: string): EndedAttempt | undefined {
    return this.journal.known().find(([, { attempt }]) => attempt?.id === id)?.[1].attempt;
  }

  /** The finished attempts whose files are still to be written, oldest first. */
  get unfiledAttempts(): EndedAttempt[] {
    const { pendingFiles, clearedTick } = this.ledger;
    const pending = this.journal.known().filter(([name]) => pendingFiles.includes(name) && tickOf(name) >= clearedTick);
    return pending.flatMap(([, { attempt }]) => attempt ?? []);
  }

  settled(): Promise<void> {
    return this.writeLoop.settled();
  }

  /** The journal is applied before the synced values, which may include its entries. The other way they would count twice. */
  private async catchUp(): Promise<Synced> {
    const synced = (this.synced = readSynced(this.ports.globalState, this.synced));
    await this.journal.read(() => this.refresh());
    if (this.needsRebuild) await (this.rebuilding ??= this.rebuild().finally(() => (this.rebuilding = undefined)));
    const ledger = this.refresh();
    const received = [...synced.values()].map(({ standings }) => standings);
    const merged = received.filter((each) => !this.mergedSyncValues.includes(each)).reduce(withSynced, ledger.records);
    this.mergedSyncValues = received;
    // A deal is assisted for a day after its solution was seen. If the clock has gone back, that day starts again.
    const records = { ...merged, sightings: withClockChecked(merged.sightings, this.ports.clock.now()) };
    if (!dequal(records, ledger.records)) this.setLedger({ ...ledger, records });
    return synced;
  }

  /** Applies the journal to the latest snapshot. Without one it starts from the files of finished games. */
  private async rebuild(): Promise<void> {
    // Read this before the awaits. If another window writes meanwhile, its facts must come through the journal:
    // both windows may have given a fact the same serial number, and a merge would count those two facts as one.
    const { stored } = this;
    const { records } = stored;
    const snapshot = await this.snapshots.latest();
    const isMostlyWhole = hasCounts(records) && Object.keys(records.deals.rows).length > 0;
    const fromGameFiles =
      snapshot || isMostlyWhole
        ? undefined
        : await readGameFiles(this.games, this.journal.firstTick, this.ports.writer);
    // A count made from the files is a guess, so counts that could be read are better.
    const base =
      snapshot ?? (fromGameFiles && !hasCounts(records) && { ...EMPTY_LEDGER, records: fromGameFiles.records });
    if (base) await this.journal.read(() => base);
    const caughtUp = this.refresh();
    const rebuilt = base ? mergeRebuilt(this.withJournal(base), stored) : caughtUp;
    const deals = mergeDeals(rebuilt.records.deals, fromGameFiles?.deals ?? NO_DEALS);
    const all = { ...rebuilt, records: { ...rebuilt.records, deals } };
    this.mergedSyncValues = [];
    this.needsRebuild = false;
    if (!dequal(all, caughtUp)) this.setLedger(all);
  }

  /** A step that fails does not stop the others, so that the records reach globalState even when the disk is full. */
  private async write(isRetry: boolean): Promise<void> {
    if (this.key.read().state === 'newer') return;
    const writesBefore = this.writes;
    const failures: unknown[] = [];
    const tolerate = <Value>(step: Promise<Value>): Promise<Value | undefined> =>
      step.catch((error) => void failures.push(error));
    await tolerate(this.journal.write());
    const synced = await tolerate(this.catchUp());
    if (failures.length === 0) await this.updatePendingFiles(tolerate);
    const stored = await tolerate(this.store(isRetry));
    // Publish to sync only in a round that wrote nothing else, and only facts that the journal has on disk.
    const mayPublish = this.writes === writesBefore && this.isDurable;
    if (synced && stored && mayPublish) await tolerate(this.publish(stored.records, synced));
    // The journal must reach back to the snapshot, so no entry is removed while the snapshot cannot be written.
    if (stored && !this.needsRebuild)
      await tolerate(this.snapshots.keep(stored).then(() => this.journal.retire(stored)));
    if (failures.length > 0) throw failures[0];
    if (this.writes > writesBefore) this.checkLater();
  }

  private async updatePendingFiles(tolerate: (step: Promise<void>) => Promise<void>): Promise<void> {
    const due = this.journal
      .known()
      .filter(([name]) => this.ledger.pendingFiles.includes(name) && this.journal.isOnDisk(name));
    for (const [name, entry] of due)
      await tolerate(
        this.duties.updateFiles(entry, tickOf(name), this.ledger).then(() => {
          this.setLedger({ ...this.ledger, pendingFiles: this.ledger.pendingFiles.filter((other) => other !== name) });
        }),
      );
  }

  /** Returns what globalState now holds. A retry always writes: after a failed write, globalState still shows the new value in memory. */
  private async store(isRetry: boolean): Promise<Ledger> {
    for (const game of this.gamesToAdopt) await this.duties.adopt(game);
    let ledger = this.refresh();
    if (ledger === this.stored && !this.stored.gamesToAdopt && this.key.read().state === 'whole' && !isRetry)
      return ledger;
    await this.key.write(() => {
      const { records, tick, applied, pendingFiles, clearedTick } = this.refresh();
      ledger = this.ledger = { records, tick, applied, pendingFiles, clearedTick };
      this.lastWrite = { id: `${this.ports.session}-${++this.writes}`, ledger };
      return { ...packLedger(ledger), write: this.lastWrite.id };
    });
    return ledger;
  }

  private async publish(records: Records, synced: Synced): Promise<void> {
    const { globalState } = this.ports;
    const texts = JSON.stringify([...synced].map(([key, { text }]) => [key, text]));
    if (this.published?.records === records && this.published.texts === texts) return;
    const updates = syncUpdates(globalState, records, synced);
    const obsolete = OBSOLETE_KEYS.filter((key) => globalState.get(key) !== undefined);
    if (updates.length + obsolete.length === 0) return void (this.published = { records, texts });
    // Counting this as a write brings another round, also if the updates are broken off.
    this.writes++;
    const isAsRead = (key: string): boolean => JSON.stringify(globalState.get(key)) === synced.get(key)?.text;
    if (![...synced.keys()].every(isAsRead)) return;
    // One at a time, because updates that overlap lose one another.
    for (const [key, value] of updates) {
      // Settings Sync has changed the key since it was read. Stop, so that no key is removed before its replacement exists.
      if (!isAsRead(key)) return;
      await globalState.update(key, value);
    }
    for (const key of obsolete) await globalState.update(key, undefined);
  }

  private checkLater(): void {
    const { clock, session } = this.ports;
    const wait = CHECK_MILLISECONDS.least + (hashText(`${session} ${this.writes}`) % CHECK_MILLISECONDS.spread);
    this.cancelCheck?.();
    this.cancelCheck = clock.after(wait, () => this.writeLoop.request());
  }

  private withJournal(start: Ledger): Ledger {
    const lacking = this.journal.known().filter(([name]) => !hasApplied(start, name));
    return lacking.reduce((ledger, [name, entry]) => this.applied(ledger, name, entry), start);
  }

  private applied(ledger: Ledger, name: string, { fact, writer, attempt, reviewsToRemove }: Entry): Ledger {
    const tick = Math.max(ledger.tick, tickOf(name));
    return {
      records: withFact(ledger.records, fact, writer),
      tick,
      applied: [...ledger.applied, name].filter((other) => !isRetired(other, { tick })),
      pendingFiles:
        attempt || reviewsToRemove ? [...ledger.pendingFiles, name].slice(-MOST_PENDING_FILES) : ledger.pendingFiles,
      clearedTick: fact.kind === 'dealsCleared' ? Math.max(ledger.clearedTick, tickOf(name)) : ledger.clearedTick,
    };
  }

  private setLedger(ledger: Ledger): void {
    const isChanged = ledger.records !== this.ledger.records;
    this.ledger = ledger;
    if (isChanged) this.duties.changed();
  }

  /** This window's own write is recognised by its id, and is not parsed again. */
  private parse(stored: unknown): Parsed<StoredLedger> {
    const { lastWrite } = this;
    if (lastWrite && (stored as { write?: unknown } | undefined)?.write === lastWrite.id)
      return { value: lastWrite.ledger, state: 'whole' };
    const parsed = readLedger(stored, (key) => this.ports.globalState.get(key));
    this.needsRebuild ||= parsed.state === 'damaged' || stored === undefined;
    return parsed;
  }
}
