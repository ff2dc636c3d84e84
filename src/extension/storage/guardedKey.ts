import type { Parsed } from './formats/fields';
import type { Memento, StorageTrouble } from './ports';

/** One key of a memento, read through its parser. Damaged data is copied to a file before it is overwritten. */
export class GuardedKey<Value> {
  private last?: Parsed<Value> & { readonly stored: unknown };
  private setAside?: string;

  constructor(
    private readonly memento: Memento,
    private readonly key: string,
    private readonly parse: (stored: unknown) => Parsed<Value>,
    private readonly trouble: StorageTrouble,
  ) {}

  read(): Parsed<Value> {
    const stored = this.memento.get(this.key);
    if (!this.last || this.last.stored !== stored) {
      this.last = { ...this.parse(stored), stored };
      if (this.last.state === 'newer') this.trouble.newerVersion();
    }
    return this.last;
  }

  /** `next` is called just before the update, so that it sees the latest state. A newer version's data is left alone. */
  async write(next: () => unknown): Promise<void> {
    const { state } = this.read();
    if (state === 'newer') return;
    if (state === 'damaged') await this.rescue(this.memento.get(this.key));
    await this.memento.update(this.key, next());
  }

  private async rescue(stored: unknown): Promise<void> {
    const text = JSON.stringify(stored);
    if (text !== this.setAside) await this.trouble.setAside(this.key, stored);
    this.setAside = text;
  }
}
