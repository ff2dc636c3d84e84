// Reviews with notes or branches, on disk. A file is never rewritten: each save is a new one, after which those that it
// replaces are removed. So a torn write loses nothing older, and two windows cannot overwrite each other.
import { type ReviewDocument, mergeReviews } from '../../model/review';
import type { StorePorts } from '../ports';
import { RetryingWriter } from '../retryingWriter';
import { parseOrDiscard } from '../tornFiles';
import { loadReview, saveReview } from './savedReview';

export const REVIEWS_FOLDER = 'studies';

export class ReviewFiles {
  private readonly writer: RetryingWriter;
  /** By id: the documents that are still to be written. */
  private readonly unwritten = new Map<string, ReviewDocument>();
  /** By id: the files whose contents this window's document has, and so replaces. */
  private readonly replaced = new Map<string, readonly string[]>();
  private written = 0;

  constructor(private readonly ports: StorePorts) {
    this.writer = new RetryingWriter(ports.clock, (isRetry) => this.writeAll(isRetry));
  }

  /** The write begins at once, and is tried again until it succeeds. */
  save(document: ReviewDocument): void {
    this.unwritten.set(document.id, document);
    this.writer.request();
  }

  /** For a review that is about to open: its next save replaces the files that were read. */
  async open(id: string): Promise<ReviewDocument | undefined> {
    await this.settled();
    const unwritten = this.unwritten.get(id);
    if (unwritten) return unwritten;
    const copies = await this.read((name) => name.startsWith(`${id}.`));
    this.replaced.set(id, [...copies.keys()]);
    return merged([...copies.values()])[0];
  }

  async all(): Promise<ReviewDocument[]> {
    await this.settled();
    return merged([...this.unwritten.values(), ...(await this.read(() => true)).values()]);
  }

  /** The whole files, by name, for an export. */
  async texts(): Promise<Record<string, string>> {
    const { files } = this.ports;
    const texts: Record<string, string> = {};
    for (const name of await files.list(REVIEWS_FOLDER)) {
      const path = `${REVIEWS_FOLDER}/${name}`;
      const text = await files.read(path);
      if (parseOrDiscard(this.ports, path, text) !== undefined) texts[name] = text!;
    }
    return texts;
  }

  /** Writes those of an export's files that are missing or torn here, and counts them. */
  async restore(texts: Readonly<Record<string, string>>): Promise<number> {
    const known = await this.texts();
    const missing = Object.entries(texts).filter(([name]) => !Object.hasOwn(known, name));
    for (const [name, text] of missing) await this.ports.files.write(`${REVIEWS_FOLDER}/${name}`, text);
    return missing.length;
  }

  /** Resolves when no write is under way. A retry may still be to come. */
  settled(): Promise<void> {
    return this.writer.settled();
  }

  /** By path. A file that is cut short is passed over: the one that it was to replace is still there. */
  private async read(isWanted: (name: string) => boolean): Promise<Map<string, ReviewDocument>> {
    const { files, trouble } = this.ports;
    const copies = new Map<string, ReviewDocument>();
    for (const name of (await files.list(REVIEWS_FOLDER)).filter(isWanted)) {
      const path = `${REVIEWS_FOLDER}/${name}`;
      const stored = parseOrDiscard(this.ports, path, await files.read(path));
      if (stored === undefined) continue;
      const { value, state } = loadReview(stored);
      if (state === 'newer') trouble.newerVersion();
      if (state === 'damaged') await trouble.setAside('review', stored);
      if (state === 'damaged' && !value) await files.remove(path);
      if (value) copies.set(path, value);
    }
    return copies;
  }

  private async writeAll(isRetry: boolean): Promise<boolean> {
    try {
      for (const document of [...this.unwritten.values()]) await this.write(document);
      return true;
    } catch (error) {
      if (!isRetry) this.ports.trouble.writeFailed(error);
      return false;
    }
  }

  private async write(document: ReviewDocument): Promise<void> {
    const { files, session } = this.ports;
    const { id } = document;
    // The name is used again until a write succeeds, so that failures leave one torn file at most.
    const path = `${REVIEWS_FOLDER}/${id}.${session}-${this.written}.json`;
    await files.write(path, JSON.stringify(saveReview(document)));
    this.written++;
    if (this.unwritten.get(id) === document) this.unwritten.delete(id);
    const old = this.replaced.get(id) ?? [];
    this.replaced.set(id, [path]);
    // One that stays is only an older copy, which the next opening merges in.
    await Promise.allSettled(old.map((each) => files.remove(each)));
  }
}

/** One document for each id. */
function merged(copies: readonly ReviewDocument[]): ReviewDocument[] {
  const byId = new Map<string, ReviewDocument>();
  for (const copy of copies) {
    const known = byId.get(copy.id);
    byId.set(copy.id, known ? mergeReviews(known, copy) : copy);
  }
  return [...byId.values()];
}
