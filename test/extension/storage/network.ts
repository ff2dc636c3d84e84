// Machines whose stores lag and fail as the editor's do, and Settings Sync between them.
import { seededRandom } from '../../../src/engine/shuffle';
import { Store } from '../../../src/extension/storage';
import { registerSyncKeys } from '../../../src/extension/storage/syncKeys';
import { TestClock, TestFiles, TestMemento, TestTrouble } from '../doubles';

type Values = Record<string, unknown>;
const copy = (value) => value && JSON.parse(JSON.stringify(value));
const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

export class Network {
  /** Timers run on this. The wall clock is `skew` ahead of it. */
  readonly clock = new TestClock();
  readonly random: () => number;
  skew = 0;
  synced: Values = {};
  names = 0;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  /** Mostly short, and now and then seconds. */
  lag(): Promise<void> {
    const wait = this.random() < 0.03 ? 1500 * this.random() : 130 * this.random();
    return new Promise((resolve) => this.clock.after(wait, resolve));
  }
}

export class Machine {
  readonly files = new TestFiles();
  readonly writer: string;
  /** globalState as it is on disk: all keys in one value. */
  state: Values = {};
  windows: Window[] = [];
  /** The share of writes that fail. */
  failing = 0;
  /** Undefined until the extension has registered them. */
  syncedKeys?: readonly string[];
  private lastSynced: Values = {};

  constructor(readonly network: Network) {
    this.writer = `m${++network.names}`;
  }

  /** What the extension does at start-up, before any window opens the game. */
  activate(): void {
    registerSyncKeys({ setKeysForSync: (keys) => void (this.syncedKeys = keys) });
  }

  /** The same profile in another place. */
  copy(): Machine {
    const other = Object.assign(new Machine(this.network), { state: this.state, lastSynced: this.lastSynced });
    other.files.texts = new Map(this.files.texts);
    return other;
  }

  /** The other windows hear of it later, and then hold whatever is on disk. */
  store(state: Values, from?: Window): void {
    this.state = state;
    for (const window of this.windows.filter((each) => each !== from))
      void this.network.lag().then(() => (window.values = this.state));
  }

  /**
   * Key by key, as VS Code's `mergeExtensionState` does: where both sides have written a key, the service's value stays.
   * Returns whether that has cost this machine a value.
   */
  sync(): boolean {
    const { network, syncedKeys } = this;
    // Without registered keys, `updateExtensionState` copies in every key and deletes none.
    if (!syncedKeys) {
      this.store({ ...this.state, ...(this.lastSynced = network.synced) });
      return false;
    }
    const merged = { ...network.synced };
    const changed = syncedKeys.filter((key) => !isSame(this.state[key], this.lastSynced[key]));
    for (const key of changed)
      if (merged[key] === undefined || isSame(merged[key], this.lastSynced[key])) merged[key] = this.state[key];
    const hasClashed = changed.some((key) => this.state[key] && !isSame(this.state[key], merged[key]));
    network.synced = this.lastSynced = copy(merged);
    const own = Object.entries(this.state).filter(([key]) => !syncedKeys.includes(key));
    this.store({ ...Object.fromEntries(own), ...network.synced });
    return hasClashed;
  }
}

export class Window {
  readonly store: Store;
  readonly trouble = new TestTrouble();
  /** Its own copy of globalState. */
  values: Values;
  private isOpen = true;

  constructor(readonly machine: Machine) {
    const { network, files } = machine;
    const fails = () => network.random() < machine.failing;
    // A window that has gone finishes nothing.
    const later = async () => network.lag().then(() => this.isOpen || new Promise(() => undefined));
    const slow =
      (act) =>
      (...args) =>
        later().then(() => act(...args));
    this.values = machine.state;
    machine.windows.push(this);
    machine.activate();
    this.store = new Store({
      writer: machine.writer,
      session: `w${++network.names}`,
      trouble: this.trouble,
      workspaceState: new TestMemento(),
      clock: {
        now: () => network.clock.time + network.skew,
        after: (wait, call) => network.clock.after(wait, () => this.isOpen && call()),
      },
      files: {
        read: slow(files.read),
        list: slow(files.list),
        remove: slow(files.remove),
        write: slow((path, text) => {
          const isFailing = fails();
          files.texts.set(path, isFailing && network.random() < 0.7 ? text.slice(0, 20) : text);
          if (isFailing) throw new Error('Disk full');
        }),
      },
      globalState: {
        get: (key) => this.values[key],
        // The window shows the value at once, whatever becomes of it. A write may fail before or after it is stored.
        update: async (key, value) => {
          const sent = (this.values = { ...this.values, [key]: copy(value) });
          await later();
          const isFailing = fails();
          if (!isFailing || network.random() < 0.5) machine.store((this.values = sent), this);
          if (isFailing) throw new Error('Disk full');
        },
      },
    });
    void this.store.load();
  }

  close(): void {
    this.isOpen = false;
    this.machine.windows = this.machine.windows.filter((window) => window !== this);
  }
}
