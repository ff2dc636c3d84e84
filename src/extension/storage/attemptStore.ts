import { type Attempt, mergeAttempts } from '../model/attempt';
import type { Par } from '../model/par';
import { AttemptFiles, type Copy } from './attemptFiles';
import type { Clock } from './clock';
import type { Files } from './files';
import { RetryingWriter } from './retryingWriter';
import { loadAttempt, loadOldPar, saveAttempt } from './savedAttempt';
import { GuardedShelf, type Shelf, type StorageTrouble } from './shelf';

/** A copy of a game that is over stays this long, in case its window comes back to it. */
const STALE_MILLISECONDS = 30 * 86_400_000;

export interface AttemptPorts {
  readonly workspace: Shelf;
  readonly files: Files;
  readonly trouble: StorageTrouble;
  readonly clock: Clock;
}

/** What is still to be done for one attempt: write a copy, if there is one, and remove the files that it contains. */
interface Due {
  readonly copy?: Copy;
  readonly contained: readonly string[];
}

/**
 * The games under way. The workspace remembers the one on its table. Each that has a move is in a file too, since
 * two browser tabs share one workspace's state, and an empty window takes its state with it.
 */
export class AttemptStore {
  private readonly shelf: GuardedShelf<Attempt | undefined>;
  private readonly files: AttemptFiles;
  /** Two, so that a slow disk does not hold up the workspace's copy. */
  private readonly shelfWriter: RetryingWriter;
  private readonly fileWriter: RetryingWriter;
  /** These four are by attempt id. */
  private held = new Map<string, Copy>();
  private readonly due = new Map<string, Due>();
  private readonly read = new Map<string, readonly string[]>();
  private readonly ownFiles = new Map<string, string>();
  private own?: Attempt;
  private shelved?: Attempt;

  constructor(
    private readonly ports: AttemptPorts,
    seed: string,
  ) {
    // This window's own saves need no replaying to be trusted.
    const parse: typeof loadAttempt = (stored) =>
      this.shelved ? { value: this.shelved, state: 'whole' } : loadAttempt(stored);
    this.shelf = new GuardedShelf('game', ports.workspace, parse, ports.trouble);
    this.files = new AttemptFiles(ports.files, seed, ports.trouble);
    this.shelfWriter = new RetryingWriter(ports.clock, () => this.shelve());
    this.fileWriter = new RetryingWriter(ports.clock, () => this.fileAll());
  }

  /** The game that was last on this workspace's table. */
  last(): { readonly attempt?: Attempt; readonly par?: Par } {
    const attempt = this.shelf.read().value;
    return { attempt, par: attempt && loadOldPar(this.ports.workspace.get(), attempt) };
  }

  /**
   * Every attempt on disk, its copies merged, but for safely recorded ones that are not `wanted`.
   * Whatever is saved afterwards under one of their ids must contain it.
   */
  async load(wanted: readonly (string | undefined)[], isOver: (attempt: Attempt) => boolean): Promise<Attempt[]> {
    const found = new Map<string, { attempt: Attempt; paths: string[] }>();
    const stale: string[] = [];
    for (const [path, { attempt, isSafe }] of await this.files.readAll()) {
      const [known, isWanted] = [found.get(attempt.id), wanted.includes(attempt.id)];
      const isOld = this.ports.clock.now() - attempt.playedAt > STALE_MILLISECONDS;
      if (!isWanted && isOld && (isSafe || (!attempt.ending && isOver(attempt)))) stale.push(path);
      else if (isWanted || !isSafe)
        found.set(attempt.id, {
          attempt: known ? mergeAttempts(known.attempt, attempt) : attempt,
          paths: [...(known?.paths ?? []), path],
        });
    }
    await this.files.remove(stale);
    for (const [id, { paths }] of found) this.read.set(id, paths);
    return [...found.values()].map(({ attempt }) => attempt);
  }

  /** Files a game that no window holds. */
  async add(attempt: Attempt): Promise<void> {
    await this.files.write({ attempt, isSafe: false });
  }

  /** All that the window holds now. An attempt with a result is let go only once that is safe, so its files go too. */
  save(own: Attempt | undefined, copies: readonly Copy[]): void {
    const held = new Map(copies.map((copy) => [copy.attempt.id, copy]));
    for (const [id, copy] of held) {
      const old = this.held.get(id);
      if (copy.attempt.touched && (old?.attempt !== copy.attempt || old.isSafe !== copy.isSafe)) this.queue(id, copy);
    }
    for (const [id, { attempt }] of this.held) if (!held.has(id) && attempt.ending) this.queue(id, undefined);
    if (own !== this.own) this.shelfWriter.request();
    [this.own, this.held] = [own, held];
  }

  private queue(id: string, copy: Copy | undefined): void {
    this.due.set(id, { copy, contained: [...(this.due.get(id)?.contained ?? []), ...(this.read.get(id) ?? [])] });
    this.read.delete(id);
    this.fileWriter.request();
  }

  private async fileAll(): Promise<boolean> {
    return (await Promise.all([...this.due].map(([id, due]) => this.file(id, due)))).every(Boolean);
  }

  private async shelve(): Promise<boolean> {
    const { own } = this;
    if (!own || own === this.shelved || this.shelf.read().state === 'newer') return true;
    const isWritten = await this.shelf.write(() => saveAttempt(own));
    if (isWritten) this.shelved = own;
    return isWritten;
  }

  private async file(id: string, due: Due): Promise<boolean> {
    const previous = this.ownFiles.get(id);
    try {
      if (due.copy) this.ownFiles.set(id, await this.files.write(due.copy));
      else this.ownFiles.delete(id);
    } catch (error) {
      this.ports.trouble.writeFailed(error);
      return false;
    }
    if (this.due.get(id) === due) this.due.delete(id);
    await this.files.remove([...due.contained, ...(previous ? [previous] : [])]);
    return true;
  }
}
