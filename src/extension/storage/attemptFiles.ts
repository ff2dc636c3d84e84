// The attempts under way, on disk. A file is never rewritten: each save is a new one, after which those that it contains
// are removed. So two windows that hold one game cannot overwrite each other, and a torn write loses nothing older.
import { type Attempt, mergeAttempts } from '../model/attempt';
import { saveAttempt } from './formats/savedAttempt';
import { readAttempt, wasFiled } from './migrations';
import type { StorePorts } from './ports';
import { parseOrDiscard } from './tornFiles';

const FOLDER = 'attempts';
const MOST_LISTINGS = 3;

export interface Copies {
  /** All of them, merged. */
  readonly attempt: Attempt;
  readonly paths: readonly string[];
  /** An older release had recorded its result. */
  readonly isFiled?: boolean;
}

export class AttemptFiles {
  private written = 0;
  /** By attempt id: what its next file must contain, and so replaces. */
  private readonly known = new Map<string, Copies>();

  constructor(private readonly ports: StorePorts) {}

  async readAll(): Promise<Copies[]> {
    const found = new Map<string, Copies>();
    for (const [path, text] of await this.readTexts()) {
      const copy = await this.parse(path, text);
      if (copy) found.set(copy.attempt.id, united(copy, found.get(copy.attempt.id)));
    }
    for (const [id, copies] of found) this.known.set(id, united(copies, this.known.get(id)));
    return [...found.values()];
  }

  async write(latest: Attempt): Promise<void> {
    const { files, session } = this.ports;
    const { attempt, paths } = united({ attempt: latest, paths: [] }, this.known.get(latest.id));
    // The name is used again until a write succeeds, so that failures leave one torn file at most.
    const path = `${FOLDER}/${attempt.id}-${session}-${this.written}.json`;
    await files.write(path, JSON.stringify(saveAttempt(attempt)));
    this.written++;
    this.known.set(attempt.id, { attempt, paths: [path] });
    // A file that stays is only an older copy, which the next window to read it removes.
    await Promise.allSettled(paths.filter((old) => old !== path).map((old) => files.remove(old)));
  }

  async remove(id: string): Promise<void> {
    const { files } = this.ports;
    this.known.delete(id);
    for (const name of await files.list(FOLDER)) if (name.startsWith(`${id}-`)) await files.remove(`${FOLDER}/${name}`);
  }

  /** By path. A file that goes between the listing and the reading has been replaced, so the folder is listed again. */
  private async readTexts(): Promise<Map<string, string | undefined>> {
    const { files } = this.ports;
    const texts = new Map<string, string | undefined>();
    for (let listing = 0; listing < MOST_LISTINGS; listing++) {
      const unread = (await files.list(FOLDER)).map((name) => `${FOLDER}/${name}`).filter((path) => !texts.has(path));
      await Promise.all(unread.map(async (path) => texts.set(path, await files.read(path))));
      if (unread.every((path) => texts.get(path) !== undefined)) break;
    }
    return texts;
  }

  private async parse(path: string, text: string | undefined): Promise<Copies | undefined> {
    const { files, trouble } = this.ports;
    const stored = parseOrDiscard(this.ports, path, text);
    const { value: attempt, state } = readAttempt(stored);
    if (state === 'newer') trouble.newerVersion();
    if (state === 'damaged') await trouble.setAside('game', stored);
    if (state === 'damaged' && !attempt) await files.remove(path);
    return attempt && { attempt, paths: [path], isFiled: wasFiled(stored, attempt) };
  }
}

function united(first: Copies, second: Copies | undefined): Copies {
  if (!second) return first;
  return {
    attempt: mergeAttempts(first.attempt, second.attempt),
    paths: [...new Set([...first.paths, ...second.paths])],
    isFiled: first.isFiled || second.isFiled,
  };
}
