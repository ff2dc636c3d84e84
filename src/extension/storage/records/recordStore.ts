import { NO_RECORDS, type Records, hasResults, mergeRecords } from '../../model/records';
import { compareFacts } from '../../model/records/sets';
import type { Clock } from '../clock';
import type { Files } from '../files';
import { RetryingWriter } from '../retryingWriter';
import { GuardedShelf, type StorageTrouble } from '../shelf';
import { type Stored, packStored, parseStored } from './stored';
import { SLOTS, digest, readSlot, slotFor } from './sync';

export interface RecordPorts {
  readonly globalState: {
    get(key: string): unknown;
    update(key: string, value: unknown): PromiseLike<void>;
    setKeysForSync(keys: readonly string[]): void;
  };
  readonly files: Files;
  readonly trouble: StorageTrouble;
  readonly clock: Clock;
  readonly random: () => number;
  readonly machineId: string;
  onChange(records: Records): void;
}

const KEY = 'records';
const BACKUP = 'records-version-1.json';
/** Another window's write shows within a second. The random extra keeps two windows from colliding again. */
const CHECK_MILLISECONDS = 1000;

/**
 * The records of all windows. Two windows that write at once lose one write without any error,
 * so what was saved is looked for a while later, and is written again if it is not there.
 */
export class RecordStore {
  readonly machine: string;
  private readonly shelf: GuardedShelf<Stored>;
  private readonly writer: RetryingWriter;
  private wanted = NO_RECORDS;
  private merged?: { readonly inputs: readonly unknown[]; readonly records: Records };
  private isReleased = false;
  private hasBackup = false;
  private isPending = false;
  private cancelCheck?: () => void;
  private readonly awaitingCheck: (() => void)[] = [];

  constructor(private readonly ports: RecordPorts) {
    const { globalState, trouble, machineId } = ports;
    const shelf = { get: () => globalState.get(KEY), set: (value: unknown) => globalState.update(KEY, value) };
    this.shelf = new GuardedShelf(KEY, shelf, parseStored, trouble);
    this.writer = new RetryingWriter(ports.clock, (isRetry) => this.write(isRetry));
    this.machine = machineId;
  }

  /** What is stored now, with what other machines have synced. */
  read(): Records {
    const { records } = this.shelf.read().value;
    const slots = SLOTS.map((slot) => this.ports.globalState.get(slot));
    const inputs = [records, ...slots];
    if (!this.merged?.inputs.every((input, index) => input === inputs[index]))
      this.merged = { inputs, records: slots.map(readSlot).reduce(mergeRecords, records) };
    return this.merged.records;
  }

  /** Begins whatever write is due: a migration, a repair, or what Settings Sync has brought. */
  start(): void {
    this.ports.globalState.setKeysForSync(SLOTS);
    this.save(this.read());
  }

  save(records: Records): void {
    this.wanted = mergeRecords(this.wanted, records);
    if (!this.isWriteDue()) return;
    this.isPending = true;
    this.writer.request();
  }

  /** Resolves once all that has been saved has been read back. */
  confirmed(): Promise<void> {
    return new Promise((resolve) => (this.isPending ? this.awaitingCheck.push(resolve) : resolve()));
  }

  carriedOver(): readonly unknown[] {
    return this.shelf.read().value.carriedOver;
  }

  releaseCarriedOver(): void {
    this.isReleased = true;
    this.save(NO_RECORDS);
  }

  private isWriteDue(): boolean {
    return this.areRecordsDue() || this.dueDigest() !== undefined;
  }

  private areRecordsDue(): boolean {
    const { value, state } = this.shelf.read();
    const isBehind = mergeRecords(value.records, this.wanted) !== value.records;
    return isBehind || value.isOld || state === 'damaged' || (this.isReleased && value.carriedOver.length > 0);
  }

  private dueDigest(): { readonly slot: string; readonly value: unknown } | undefined {
    const [{ globalState }, { records, inherited }] = [this.ports, this.shelf.read().value];
    if (!hasResults(records)) return undefined;
    const [slot, value] = [
      slotFor(this.machine, (key) => globalState.get(key)),
      digest(records, this.machine, inherited),
    ];
    return compareFacts(value, globalState.get(slot) ?? null) === 0 ? undefined : { slot, value };
  }

  /** Data of a newer version is never written to, so what was saved stays pending. */
  private async write(isRetry: boolean): Promise<boolean> {
    const { clock, random, trouble } = this.ports;
    this.cancelCheck?.();
    if (this.shelf.read().state === 'newer') return true;
    const isWritten = await this.writeAll(isRetry).catch((error: unknown) => trouble.writeFailed(error));
    if (isWritten) this.cancelCheck = clock.after(CHECK_MILLISECONDS * (1 + 2 * random()), () => this.check());
    return isWritten === true;
  }

  /** The editor shows a value whose write has failed as if it were stored, so after a failure all is written again. */
  private async writeAll(isRetry: boolean): Promise<boolean> {
    const { files, globalState } = this.ports;
    if (this.shelf.read().value.isOld) {
      await files.write(BACKUP, JSON.stringify(globalState.get(KEY)));
      this.hasBackup = true;
    }
    if ((isRetry || this.areRecordsDue()) && !(await this.shelf.write(() => this.next()))) return false;
    const due = this.dueDigest();
    if (due) await globalState.update(due.slot, due.value);
    return true;
  }

  private next(): unknown {
    const stored = this.shelf.read().value;
    const records = (this.wanted = mergeRecords(this.wanted, stored.records));
    return packStored({ ...stored, records, carriedOver: this.isReleased ? [] : stored.carriedOver });
  }

  private check(): void {
    if (this.isWriteDue()) return this.writer.request();
    this.isPending = false;
    // A copy that stays does no harm.
    if (this.hasBackup) this.ports.files.remove(BACKUP).catch(() => undefined);
    this.hasBackup = false;
    this.awaitingCheck.splice(0).forEach((resolve) => resolve());
    this.ports.onChange(this.read());
  }
}
