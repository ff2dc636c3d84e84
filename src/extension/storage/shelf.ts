/** Where one value is kept: a key of globalState or workspaceState. */
export interface Shelf {
  get(): unknown;
  set(value: unknown): PromiseLike<void>;
}

/** What storage has to tell the player. */
export interface StorageTrouble {
  /** Copies damaged data to a file and says so. Until this succeeds the data is not overwritten. */
  setAside(name: string, data: unknown): Promise<void>;
  newerVersion(): void;
  writeFailed(error: unknown): void;
}

export interface Parsed<Value> {
  readonly value: Value;
  readonly state: 'whole' | 'damaged' | 'newer';
}

export function isNewerThan(version: number, stored: unknown): boolean {
  const found = (stored as { version?: unknown } | null | undefined)?.version;
  return typeof found === 'number' && found > version;
}

/** Reads a shelf through its parser, and never writes over data that it could not read. */
export class GuardedShelf<Value> {
  private seen?: Parsed<Value> & { readonly stored: unknown };
  private setAside?: string;

  constructor(
    private readonly name: string,
    private readonly shelf: Shelf,
    private readonly parse: (stored: unknown) => Parsed<Value>,
    private readonly trouble: StorageTrouble,
  ) {}

  read(): Parsed<Value> {
    const stored = this.shelf.get();
    if (!this.seen || this.seen.stored !== stored) {
      this.seen = { ...this.parse(stored), stored };
      if (this.seen.state === 'newer') this.trouble.newerVersion();
    }
    return this.seen;
  }

  /** `next` is called at the last moment, so that it builds on what is there now. False if nothing was written. */
  async write(next: () => unknown): Promise<boolean> {
    try {
      const { state } = this.read();
      if (state === 'newer') return false;
      if (state === 'damaged') await this.rescue(this.shelf.get());
      await this.shelf.set(next());
      return true;
    } catch (error) {
      this.trouble.writeFailed(error);
      return false;
    }
  }

  private async rescue(stored: unknown): Promise<void> {
    const text = JSON.stringify(stored);
    if (text !== this.setAside) await this.trouble.setAside(this.name, stored);
    this.setAside = text;
  }
}
