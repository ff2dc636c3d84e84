import { type Attempt, isUnderWay, mergeAttempts } from '../model/attempt';
import type { Par } from '../model/par';
import { FileSeries, type SeriesFormat } from './fileSeries';
import { saveAttempt } from './formats/savedAttempt';
import { GuardedKey } from './guardedKey';
import { parSavedWith, readAttempt, readAttemptFile } from './migrations';
import type { StorePorts } from './ports';
import { RetryingWriter } from './retryingWriter';

const KEY = 'game';

const FILES: SeriesFormat<Attempt> = {
  folder: 'attempts',
  separator: '-',
  kind: 'game',
  load: readAttemptFile,
  save: saveAttempt,
  merge: mergeAttempts,
};

/**
 * workspaceState holds the attempt on the table. Each attempt that is under way is in a file too, because two browser
 * tabs share one workspaceState, and an empty window loses its own when it closes.
 */
export class AttemptStore {
  private readonly key: GuardedKey<Attempt | undefined>;
  /** Separate from the writes of the files, so that a slow disk does not hold up the workspace's copy. */
  private readonly keyWriter: RetryingWriter;
  private readonly files: FileSeries<Attempt>;
  private current?: Attempt;
  private savedInWorkspace?: Attempt;

  constructor(
    private readonly ports: StorePorts,
    private readonly hasDurableResult: (id: string) => boolean,
  ) {
    // This window's own save is trusted, which spares replaying its moves.
    const parse: typeof readAttempt = (stored) =>
      this.savedInWorkspace ? { value: this.savedInWorkspace, state: 'whole' } : readAttempt(stored);
    this.key = new GuardedKey(ports.workspaceState, KEY, parse, ports.trouble);
    this.keyWriter = new RetryingWriter(ports, () => this.writeKey());
    this.files = new FileSeries(ports, FILES);
  }

  /** The attempt that was last on this workspace's table, and any par that was saved with it. */
  last(): { readonly attempt?: Attempt; readonly par?: Par } {
    const attempt = this.current ?? this.key.read().value;
    return { attempt, par: attempt && parSavedWith(this.ports.workspaceState.get(KEY), attempt) };
  }

  /** Every attempt that has a file, or is about to. Rejects if the files cannot be read. */
  all(): Promise<Attempt[]> {
    return this.files.read();
  }

  /** As `all`, but a failed read is only reported, in the same warning as a failed write, so that play goes on. */
  allReadable(): Promise<Attempt[]> {
    return this.all().catch((error: unknown) => {
      this.ports.trouble.writeFailed(error);
      return this.files.known();
    });
  }

  save(attempt: Attempt): void {
    if (attempt === this.current) return;
    this.current = attempt;
    this.keyWriter.request();
    if (isUnderWay(attempt)) this.files.save(attempt);
  }

  /** Writes the file of an attempt that is not on the table. */
  add(attempt: Attempt): Promise<void> {
    return this.files.add(attempt);
  }

  /** Removes an attempt's files. Call this once the result is on disk. It also saves an ending that `writeKey` held back. */
  release(id: string): void {
    this.files.remove(id);
    this.keyWriter.request();
  }

  async settled(): Promise<void> {
    await Promise.all([this.keyWriter.settled(), this.files.settled()]);
  }

  /** An ending is saved only after its result. Otherwise a crash could leave a finished game that was never recorded. */
  private async writeKey(): Promise<void> {
    const { current } = this;
    if (!current || current === this.savedInWorkspace) return;
    const wasEnded = this.key.read().value?.id === current.id && this.key.read().value?.ending;
    if (current.ending && !wasEnded && !this.hasDurableResult(current.id)) return;
    await this.key.write(() => saveAttempt(current));
    // Nothing was written if the key holds the data of a newer release.
    if (this.key.read().state !== 'newer') this.savedInWorkspace = current;
  }
}
