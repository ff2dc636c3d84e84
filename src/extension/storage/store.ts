import { dequal } from 'dequal';
import { type Result, ok } from '../../engine/result';
import { type Attempt, type DealtGame, type EndedAttempt, hasEnded, isUnderWay, mergeAttempts } from '../model/attempt';
import type { Par } from '../model/par';
import { type PlayFact, type Records, isRecorded } from '../model/records';
import { type Additions, additionsOf } from '../model/records/additions';
import { type ResultOptions, endedFact, parFact } from '../model/records/facts';
import { resetOf } from '../model/records/records';
import { AttemptStore } from './attemptStore';
import { type ImportFault, formatExport, parseExport } from './exportFile';
import type { Entry } from './formats/entry';
import type { Ledger } from './formats/ledger';
import { GameFiles } from './gameFiles';
import type { StorePorts } from './ports';
import { RecordStore } from './recordStore';
import { REVIEWS_FOLDER, ReviewFiles } from './reviews';

/** Past this many games under way, those with the fewest moves go, but not a strict one. */
const MOST_WAITING = 100;

export interface Imported extends Additions {
  readonly bestWins: number;
  readonly reviews: number;
  /** False if the file held nothing new, of these kinds or any other. */
  readonly isAnything: boolean;
}

/** All that is stored. A write is begun at once, and tried again until it succeeds. */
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
    this.recordStore = new RecordStore(ports, {
      file: (entry, tick, ledger) => this.file(entry, tick, ledger),
      adopt: (attempt) => (hasEnded(attempt) ? this.games.keep(attempt, 0) : this.attempts.add(attempt)),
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

  /** Takes in what other windows have stored in globalState. */
  refresh(): void {
    this.recordStore.refresh();
  }

  /**
   * Takes in other windows' and machines' work, and any write that was lost. `current` is the attempt `id`, or else the
   * last on this workspace's table. `waiting` is every other under way, the latest first.
   */
  async load(id?: string): Promise<{ current?: Attempt; waiting: Attempt[] }> {
    const [found] = await Promise.all([
      this.attempts.all(this.recordStore.oldGames.filter(isUnderWay)),
      this.recordStore.load(),
    ]);
    for (const { attempt, isFiled } of found) await this.settleIfOver(attempt, isFiled);
    const last = this.attempts.last();
    if (last.attempt && last.par) this.savePar(last.attempt, last.par);
    const wanted = id ?? last.attempt?.id;
    const attempts = found.map(({ attempt }) => attempt);
    const waiting = attempts.filter(
      (each) => each.id !== wanted && isUnderWay(each) && !isRecorded(this.records, each.id),
    );
    waiting.sort((first, second) => Number(second.strict) - Number(first.strict) || byMoves(first, second));
    for (const attempt of waiting.splice(MOST_WAITING)) this.attempts.release(attempt.id);
    waiting.sort((first, second) => second.playedAt - first.playedAt || byMoves(first, second));
    const copies = [...(last.attempt ? [last.attempt] : []), ...attempts].filter((copy) => copy.id === wanted);
    const hasFile = attempts.some((attempt) => attempt.id === wanted);
    return { current: wanted === undefined ? undefined : await this.merged(wanted, copies, hasFile), waiting };
  }

  /** The attempt on the table. One that is replaced stays stored for as long as it is under way. */
  save(attempt: Attempt): void {
    this.attempts.save(attempt);
  }

  /** Forgets an attempt that ends without a result. */
  drop(id: string): void {
    this.attempts.release(id);
  }

  /** The one write that ends an attempt. Its result, its moves and the removal of its saves all follow from it. */
  finish(attempt: EndedAttempt, options: ResultOptions): void {
    this.recordStore.add({ fact: endedFact(attempt, options), attempt });
  }

  record(fact: PlayFact): void {
    if ('level' in fact)
      return this.record({
        kind: 'puzzle',
        number: fact.number,
        source: fact.source,
        date: fact.date,
        outcome: fact.solved ? 'solved' : 'failed',
        rating: 500 + 325 * fact.level,
      });
    this.recordStore.add({ fact });
  }

  par(dealt: DealtGame): Promise<Par | undefined> {
    return this.games.par(dealt);
  }

  /** The number goes into the records. The line is a cache, so a write of it that fails is not tried again. */
  savePar(dealt: DealtGame, par: Par): void {
    this.recordStore.add({ fact: parFact(dealt, par) });
    this.games.keepPar(dealt, par).catch((error: unknown) => this.ports.trouble.writeFailed(error));
  }

  async reset(part: 'scores' | 'statistics' | 'deals'): Promise<void> {
    await this.recordStore.load();
    if (part !== 'deals') return this.recordStore.add({ fact: { kind: 'reset', ...resetOf(this.records, part) } });
    this.recordStore.add({ fact: { kind: 'dealsCleared' }, reviews: await this.ports.files.list(REVIEWS_FOLDER) });
  }

  async exportText(): Promise<string> {
    await this.recordStore.load();
    await this.settled();
    const reviews = await this.reviews.texts();
    return formatExport({ backup: this.records, bestWins: await this.games.bestWins(), reviews });
  }

  /** Rejects if a file cannot be written. Importing again then adds the rest. */
  async importText(text: string): Promise<Result<Imported, ImportFault>> {
    const parsed = parseExport(text);
    if (!parsed.ok) return parsed;
    await this.recordStore.load();
    // A clearing of the deals that is still removing its files must not take these with it.
    await this.settled();
    const before = this.recordStore.refresh().records;
    this.recordStore.add({ fact: { kind: 'imported', backup: parsed.value.backup } });
    const after = this.records;
    let bestWins = 0;
    for (const win of parsed.value.bestWins) bestWins += Number(await this.games.keepIfBest(win));
    const reviews = await this.reviews.restore(parsed.value.reviews);
    const isAnything = !dequal(before, after) || bestWins + reviews > 0;
    return ok({ ...additionsOf(before, after), bestWins, reviews, isAnything });
  }

  /** Resolves when no write is under way. A retry may still be to come. */
  async settled(): Promise<void> {
    await this.recordStore.settled();
    await Promise.all([this.attempts.settled(), this.games.settled(), this.reviews.settled()]);
  }

  private async file({ attempt, reviews }: Entry, tick: number, { clearedTick }: Ledger): Promise<void> {
    if (attempt) this.attempts.release(attempt.id);
    if (attempt && tick >= clearedTick) await this.games.keep(attempt, tick);
    if (!reviews) return;
    await this.games.clear(tick);
    for (const name of reviews) await this.ports.files.remove(`${REVIEWS_FOLDER}/${name}`);
  }

  /** A save can outlast its attempt's end. One with an ending is an older release's, whose result may be unrecorded. */
  private async settleIfOver(attempt: Attempt, isFiled = false): Promise<void> {
    if (!hasEnded(attempt)) return void (this.hasDurableResult(attempt.id) && this.attempts.release(attempt.id));
    if (!isFiled && !isRecorded(this.records, attempt.id))
      return this.finish(attempt, { statistics: true, saveDeals: true });
    try {
      if (!(await this.games.byId(attempt.id))) await this.games.keep(attempt, 0);
      if (this.recordStore.isDurable) this.attempts.release(attempt.id);
    } catch (error) {
      this.ports.trouble.writeFailed(error);
    }
  }

  /** An attempt that has ended in another window may have left only copies from before its end. */
  private async merged(id: string, copies: readonly Attempt[], hasFile: boolean): Promise<Attempt | undefined> {
    const own = copies.length > 0 ? copies.reduce(mergeAttempts) : undefined;
    const isOver = isRecorded(this.records, id);
    // The records remember only their latest ids. An older end shows in that the attempt's file has gone.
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

/** The most first. */
function byMoves(first: Attempt, second: Attempt): number {
  return second.game.turns.length - first.game.turns.length;
}
