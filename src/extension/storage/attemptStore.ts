import { type Attempt, isUnderWay, mergeAttempts } from '../model/attempt';
import type { Par } from '../model/par';
import { AttemptFiles, type Copies } from './attemptFiles';
import { saveAttempt } from './formats/savedAttempt';
import { GuardedKey } from './guardedKey';
import { oldPar, readAttempt } from './migrations';
import type { StorePorts } from './ports';
import { RetryingWriter } from './retryingWriter';

const KEY = 'game';

/**
 * The workspace remembers the attempt on its table. Each that is under way is in a file too, since two browser tabs
 * share one workspace's state, and an empty window takes its state with it.
 */
export class AttemptStore {
  private readonly key: GuardedKey<Attempt | undefined>;
  private readonly files: AttemptFiles;
  /** Two, so that a slow disk does not hold up the workspace's copy. */
  private readonly keyWriter: RetryingWriter;
  private readonly fileWriter: RetryingWriter;
  /** By id: the attempt to write, or nothing if its files are to go. */
  private readonly due = new Map<string, Attempt | undefined>();
  private current?: Attempt;
  private inWorkspace?: Attempt;

  constructor(
    private readonly ports: StorePorts,
    private readonly hasDurableResult: (id: string) => boolean,
  ) {
    // This window's own saves need no replaying to be trusted.
    const parse: typeof readAttempt = (stored) =>
      this.inWorkspace ? { value: this.inWorkspace, state: 'whole' } : readAttempt(stored);
    this.key = new GuardedKey(ports.workspaceState, KEY, parse, ports.trouble);
    this.files = new AttemptFiles(ports);
    this.keyWriter = new RetryingWriter(ports.clock, () => this.tried(this.writeKey()));
    this.fileWriter = new RetryingWriter(ports.clock, () => this.tried(this.writeFiles()));
  }

  /** The attempt that was last on this workspace's table, with the par that version 1 kept beside it. */
  last(): { readonly attempt?: Attempt; readonly par?: Par } {
    const attempt = this.current ?? this.key.read().value;
    return { attempt, par: attempt && oldPar(this.ports.workspaceState.get(KEY), attempt) };
  }

  /** Every attempt on disk, or on its way there, as `others` are. */
  async all(others: readonly Attempt[]): Promise<Omit<Copies, 'paths'>[]> {
    const unwritten = [...others, ...this.due.values()];
    const found = await this.files.readAll().catch((error: unknown) => {
      this.ports.trouble.writeFailed(error);
      return [];
    });
    const all = new Map<string, Omit<Copies, 'paths'>>(found.map((copies) => [copies.attempt.id, copies]));
    for (const attempt of [...unwritten, ...this.due.values()].filter((each) => each !== undefined))
      all.set(attempt.id, { attempt: mergeAttempts(attempt, all.get(attempt.id)?.attempt ?? attempt) });
    return [...all.values()];
  }

  save(attempt: Attempt): void {
    if (attempt === this.current) return;
    this.current = attempt;
    this.keyWriter.request();
    if (isUnderWay(attempt)) this.queue(attempt.id, attempt);
  }

  /** Files an attempt that no window holds. */
  add(attempt: Attempt): Promise<void> {
    return this.files.write(attempt);
  }

  /** Removes an attempt's files, once its result is durable. */
  release(id: string): void {
    this.queue(id, undefined);
    this.keyWriter.request();
  }

  async settled(): Promise<void> {
    await Promise.all([this.keyWriter.settled(), this.fileWriter.settled()]);
  }

  private queue(id: string, attempt: Attempt | undefined): void {
    this.due.set(id, attempt);
    this.fileWriter.request();
  }

  /** An ending waits for its result, or a crash could bring back a game that is over and was never recorded. */
  private async writeKey(): Promise<void> {
    const { current } = this;
    if (!current || current === this.inWorkspace) return;
    const wasEnded = this.key.read().value?.id === current.id && this.key.read().value?.ending;
    if (current.ending && !wasEnded && !this.hasDurableResult(current.id)) return;
    await this.key.write(() => saveAttempt(current));
    if (this.key.read().state !== 'newer') this.inWorkspace = current;
  }

  private async writeFiles(): Promise<void> {
    for (const [id, attempt] of [...this.due]) {
      await (attempt ? this.files.write(attempt) : this.files.remove(id));
      if (this.due.get(id) === attempt) this.due.delete(id);
    }
  }

  private tried(write: Promise<void>): Promise<boolean> {
    return write.then(
      () => true,
      (error: unknown) => {
        this.ports.trouble.writeFailed(error);
        return false;
      },
    );
  }
}
