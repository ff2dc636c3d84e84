// Attempts on disk. A file is never rewritten: each save is a new one, after which those that it contains are removed.
// So two windows that hold one game cannot overwrite each other, and a write that is cut short loses nothing older.
import * as v from 'valibot';
import type { Attempt } from '../model/attempt';
import type { Files } from './files';
import { loadAttempt, saveAttempt } from './savedAttempt';
import type { StorageTrouble } from './shelf';

const FOLDER = 'attempts';
const MOST_LISTINGS = 3;

export interface Copy {
  readonly attempt: Attempt;
  /** Its result has been read back from the records. */
  readonly isSafe: boolean;
}

const schema = v.pipe(v.string(), v.parseJson(), v.object({ attempt: v.unknown(), isSafe: v.boolean() }));

export class AttemptFiles {
  private written = 0;

  constructor(
    private readonly files: Files,
    private readonly writer: string,
    private readonly trouble: StorageTrouble,
  ) {}

  /** By path. A file that goes between the listing and the reading has been replaced, so the folder is listed again. */
  async readAll(): Promise<Map<string, Copy>> {
    const texts = new Map<string, string | undefined>();
    for (let listing = 0; listing < MOST_LISTINGS; listing++) {
      const paths = (await this.files.list(FOLDER)).map((name) => `${FOLDER}/${name}`);
      const unread = paths.filter((path) => !texts.has(path));
      await Promise.all(unread.map(async (path) => texts.set(path, await this.files.read(path))));
      if (unread.every((path) => texts.get(path) !== undefined)) break;
    }
    const copies = new Map<string, Copy>();
    for (const [path, text] of texts) {
      const copy = await this.parse(path, text);
      if (copy) copies.set(path, copy);
    }
    return copies;
  }

  /** Returns the new file's path. */
  async write({ attempt, isSafe }: Copy): Promise<string> {
    const path = `${FOLDER}/${attempt.id}-${this.writer}-${++this.written}.json`;
    await this.files.write(path, JSON.stringify({ attempt: saveAttempt(attempt), isSafe }));
    return path;
  }

  /** A file that stays is only an older copy, which the next window to read it removes. */
  async remove(paths: readonly string[]): Promise<void> {
    await Promise.allSettled(paths.map((path) => this.files.remove(path)));
  }

  /** A file that is not JSON may be one that another window is writing, so it is left alone. */
  private async parse(path: string, text: string | undefined): Promise<Copy | undefined> {
    const parsed = v.safeParse(schema, text);
    if (!parsed.success) return undefined;
    const { value: attempt, state } = loadAttempt(parsed.output.attempt);
    if (state === 'newer') this.trouble.newerVersion();
    if (state === 'damaged') await this.trouble.setAside('game', parsed.output.attempt);
    if (state === 'damaged' && !attempt) await this.remove([path]);
    return attempt && { attempt, isSafe: parsed.output.isSafe };
  }
}
