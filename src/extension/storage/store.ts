import { type Result, ok } from '../../engine/result';
import { type Attempt, type DealtGame, type EndedAttempt, hasEnded, isUnderWay, mergeAttempts } from '../model/attempt';
import type { Par } from '../model/par';
import { type PlayFact, type Records, isRecorded } from '../model/records';
import { type ResultOptions, endedFact, parFact } from '../model/records/facts';
import { resetOf } from '../model/records/records';
import { AttemptStore } from './attemptStore';
import { type Imported, type Profile, exportProfile, importProfile } from './backup';
import { type ImportFault, parseExport } from './exportFile';
import type { Entry } from './formats/entry';
import type { Ledger } from './formats/ledger';
import { BEFORE_JOURNAL, GameFiles } from './gameFiles';
import { wasRecordedBeforeUpgrade } from './migrations';
import type { StorePorts } from './ports';
import { NO_PROGRESS, stageOf } from './progress';
import { RecordStore } from './recordStore';
import { ReviewFiles } from './reviewFiles';

/** All that is stored. Games, facts and reviews are written at once, and retried until the write succeeds. */
export class Store {
  readonly games: GameFiles;
  readonly reviews: ReviewFiles;
  private readonly recordStore: RecordStore;
  private readonly attempts: AttemptStore;
  private readonly listeners: ((records: Records) => void)[] = [];
  private announced: Records;

  constructor(private readonly ports: StorePorts) {
    this.games = new GameFiles(ports.files, () => this.records.deals);
    this.reviews = new ReviewFiles(ports);
    this.attempts = new AttemptStore(ports, (id) => this.hasDurableResult(id));
    this.recordStore = new RecordStore(ports, this.games, {
      updateFiles: (entry, tick, ledger) => this.updateFiles(entry, tick, ledger),
      adopt: (attempt) => (hasEnded(attempt) ? this.games.keep(attempt, BEFORE_JOURNAL) : this.attempts.add(attempt)),
      changed: () => queueMicrotask(() => this.announce()),
    });
    this.announced = this.records;
  }

  get records(): Records {
    return this.recordStore.records;
  }

  /** The listener is never called from inside another of these methods. */
  onChange(listener: (records: Records) => void): void {
    this.listeners.push(listener);
  }

  /** Reads what other windows have stored in globalState. */
  refresh(): void {
    this.recordStore.refresh();
  }

  /**
   * Catches up with other windows and machines. `current` is the attempt `id`, or else the last one on this workspace's
   * table. `waiting` is every other attempt that is under way, the latest first.
   */
  async load(id?: string): Promise<{ current?: Attempt; waiting: Attempt[] }> {
    const migrated = this.recordStore.gamesToAdopt.filter(isUnderWay);
    const [onDisk] = await Promise.all([this.attempts.allReadable(), this.recordStore.load()]);
    const attempts = [...onDisk, ...migrated.filter((game) => !onDisk.some((each) => each.id === game.id))];
    for (const attempt of attempts) await this.removeIfOver(attempt);
    const last = this.attempts.last();
    if (last.attempt && last.par) this.savePar(last.attempt, last.par);
    const wanted = id ?? last.attempt?.id;
    const waiting = attempts
      .filter((each) => each.id !== wanted && isUnderWay(each) && !isRecorded(this.records, each.id))
      .sort((first, second) => second.playedAt - first.playedAt || second.game.turns.length - first.game.turns.length);
    const copies = [...(last.attempt ? [last.attempt] : []), ...attempts].filter((copy) => copy.id === wanted);
    const hasFile = attempts.some((attempt) => attempt.id === wanted);
    return { current: wanted === undefined ? undefined : await this.merged(wanted, copies, hasFile), waiting };
  }

  /** Saves the attempt on the table. The previous attempt stays stored for as long as it is under way. */
  save(attempt: Attempt): void {
    this.attempts.save(attempt);
  }

  /** Forgets an attempt that ends without a result. */
  drop(id: string): void {
    this.attempts.release(id);
  }

  /** Ends an attempt with one journal entry. Its result, the file of its moves and the removal of its saves follow from that. */
  finish(attempt: EndedAttempt, options: ResultOptions): void {
    this.recordStore.add({ fact: endedFact(attempt, options), attempt });
  }

  record(fact: PlayFact): void {
    this.recordStore.add({ fact });
  }

  par(dealt: DealtGame): Promise<Par | undefined> {
    return this.games.par(dealt);
  }

  /** Par's move count goes into the records. Its moves go into a file that is only a cache, so a failed write is not retried. */
  savePar(dealt: DealtGame, par: Par): void {
    this.recordStore.add({ fact: parFact(dealt, par) });
    this.games.keepPar(dealt, par).catch((error: unknown) => this.ports.trouble.writeFailed(error));
  }

  async reset(part: 'scores' | 'statistics' | 'deals'): Promise<void> {
    await this.recordStore.load();
    if (part !== 'deals') return this.recordStore.add({ fact: { kind: 'reset', ...resetOf(this.records, part) } });
    this.recordStore.add({ fact: { kind: 'dealsCleared' }, reviewsToRemove: await this.reviews.names() });
  }

  /** The file of Export Records. */
  async exportBackup(progress = NO_PROGRESS): Promise<Uint8Array> {
    return exportProfile(await this.settledProfile(), progress);
  }

  /** Nothing is stored until the whole file has been checked. `onChecked` is called at that point. */
  async importBackup(
    bytes: Uint8Array,
    progress = NO_PROGRESS,
    onChecked?: () => void,
  ): Promise<Result<Imported, ImportFault>> {
    const parsed = await parseExport(bytes, stageOf(progress, 0, 0.5));
    if (!parsed.ok) return parsed;
    const profile = await this.settledProfile();
    await progress(0.5);
    onChecked?.();
    return ok(await importProfile(profile, parsed.value, stageOf(progress, 0.5, 1)));
  }

  /** Resolves when no write is under way. A retry may still be to come. */
  async settled(): Promise<void> {
    await this.recordStore.settled();
    await Promise.all([this.attempts.settled(), this.games.settled(), this.reviews.settled()]);
  }

  /** Waits, because a Clear Previous Deals that is still removing its files would remove imported ones too. */
  private async settledProfile(): Promise<Profile> {
    await this.recordStore.load();
    await this.settled();
    return { recordStore: this.recordStore, attempts: this.attempts, games: this.games, reviews: this.reviews };
  }

  /** Writes and removes the files that a journal entry calls for. */
  private async updateFiles(
    { fact, attempt, reviewsToRemove = [] }: Entry,
    tick: number,
    { clearedTick }: Ledger,
  ): Promise<void> {
    if (attempt) this.attempts.release(attempt.id);
    if (attempt && tick >= clearedTick) await this.games.keep(attempt, tick);
    if (fact.kind !== 'dealsCleared') return;
    await this.games.clear(tick);
    await this.reviews.removeFiles(reviewsToRemove);
  }

  /** Removes the file of an attempt that is over. If the file itself has the ending, its result and moves are kept first. */
  private async removeIfOver(attempt: Attempt): Promise<void> {
    if (!hasEnded(attempt)) {
      if (this.hasDurableResult(attempt.id)) this.attempts.release(attempt.id);
      return;
    }
    // The file does not say which settings were on, so the defaults are taken.
    if (!wasRecordedBeforeUpgrade(attempt) && !isRecorded(this.records, attempt.id))
      return this.finish(attempt, { statistics: true, saveDeals: true });
    try {
      if (!(await this.games.byId(attempt.id))) await this.games.keep(attempt, BEFORE_JOURNAL);
      if (this.recordStore.isDurable) this.attempts.release(attempt.id);
    } catch (error) {
      this.ports.trouble.writeFailed(error);
    }
  }

  /** Merges an attempt's copies with its ended form, if another window has ended it. */
  private async merged(id: string, copies: readonly Attempt[], hasFile: boolean): Promise<Attempt | undefined> {
    const own = copies.length > 0 ? copies.reduce(mergeAttempts) : undefined;
    const isOver = isRecorded(this.records, id);
    // The records remember only their latest ids. For an older result, the sign is that the attempt's file is gone.
    const mayBeOver = isOver || (own !== undefined && isUnderWay(own) && !hasFile);
    if (copies.some(hasEnded) || !mayBeOver) return own;
    const ended = this.recordStore.endedAttempt(id) ?? (await this.games.byId(id).catch(() => undefined));
    if (ended) return copies.reduce(mergeAttempts, ended);
    return isOver ? undefined : own;
  }

  private hasDurableResult(id: string): boolean {
    return this.recordStore.isDurable && isRecorded(this.records, id);
  }

  private announce(): void {
    if (this.announced === this.records) return;
    this.announced = this.records;
    for (const listener of this.listeners) listener(this.records);
  }
}
