// What storage needs of the editor.

/** globalState or workspaceState. After `update`, `get` returns the new value even if the write failed. */
export interface Memento {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** The profile's folder on disk, with paths such as `attempts/a1.json`. Its windows share it. */
export interface Files {
  /** Undefined if there is no such file. */
  read(path: string): Promise<string | undefined>;
  /** Makes the folders that the path needs. It is not atomic: a crash can leave the file cut short. */
  write(path: string, text: string): Promise<void>;
  /** The names in a folder; none if it is missing. */
  list(folder: string): Promise<string[]>;
  remove(path: string): Promise<void>;
}

export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
}

/** What storage has to tell the player. */
export interface StorageTrouble {
  /** Copies damaged data to a file and says so. Until this succeeds the data is not overwritten. */
  setAside(name: string, data: unknown): Promise<void>;
  newerVersion(): void;
  writeFailed(error: unknown): void;
}

export interface StorePorts {
  readonly globalState: Memento;
  readonly workspaceState: Memento;
  readonly files: Files;
  readonly clock: Clock;
  readonly trouble: StorageTrouble;
  /** The name that results are counted under: this profile, in this place. Small letters and digits. */
  readonly writer: string;
  /** A random name for this window. Small letters and digits. */
  readonly session: string;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, call) {
    const timer = setTimeout(call, milliseconds);
    return () => clearTimeout(timer);
  },
};
