// All that the editor would keep on disk. It is in memory, and lasts through a reload of this browser tab.
import type { Theme } from './themes';

export type Values = Record<string, unknown>;

export interface Stores {
  settings: Values;
  globalState: Values;
  workspaceState: Values;
  /** Each file's bytes, by its path. */
  files: Record<string, number[]>;
  theme: Theme;
  language: string;
  /** The game's tab, while it is open. */
  tab?: { viewType: string; state?: unknown };
}

export const stores: Stores = {
  settings: {},
  globalState: {},
  workspaceState: {},
  files: {},
  theme: 'dark',
  language: 'en',
  ...JSON.parse(sessionStorage.getItem('stores') ?? '{}'),
};

window.addEventListener('pagehide', () => sessionStorage.setItem('stores', JSON.stringify(stores)));

/** What is left of a value that the editor has stored or sent. */
export function asJson<Value>(value: Value): Value {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

export class Memento {
  constructor(private readonly values: Values) {}

  keys(): string[] {
    return Object.keys(this.values);
  }

  get(key: string, fallback?: unknown): unknown {
    return key in this.values ? this.values[key] : fallback;
  }

  async update(key: string, value: unknown): Promise<void> {
    if (value === undefined) Reflect.deleteProperty(this.values, key);
    else this.values[key] = asJson(value);
  }

  setKeysForSync(): void {}
}
