import { numberedDeal } from '../../src/engine/deal';
import { newGame } from '../../src/engine/game';
import { GAMES } from '../../src/engine/rules';
import { recordsView } from '../../src/extension/model/records';
import { Store } from '../../src/extension/storage';
import { BoardInput } from '../../src/extension/table/boardInput';
import type { Event } from '../../src/extension/table/events';
import { Table } from '../../src/extension/table/table';
import { readPreferences } from '../../src/extension/vscode/readPreferences';
import type { Preferences } from '../../src/preferences';
import type { Intent, View } from '../../src/protocol';
import { patchedParts } from '../../src/protocol/patch';
import { moves } from '../engine/support';
import { WINNING_KEYS } from '../games';
import { TestClock, TestFiles, TestMemento, TestSolver, TestTrouble, settle } from './doubles';

export const winningLine = (deal: 1 | 2) => moves(WINNING_KEYS[`freecell ${deal}`]);
export const winningKeys = (deal: 1 | 2, from = 0, to = Infinity) =>
  WINNING_KEYS[`freecell ${deal}`].split(' ').slice(from, to).join(' ');

export function numbered(number: number, rules = GAMES.freecell) {
  const deal = numberedDeal(rules, number);
  return { deal, game: newGame(rules, deal.start) };
}

/** What the windows of one editor share. */
export class Machine {
  readonly clock = new TestClock();
  readonly files = new TestFiles();
  windows = 0;

  constructor(readonly global = new TestMemento()) {}
}

/** One editor window: a table with everything around it faked. Coaching is off unless it is asked for. */
export class World {
  readonly solver = new TestSolver();
  readonly trouble = new TestTrouble();
  readonly logged: string[] = [];
  readonly table: Table;
  readonly store: Store;
  readonly input: BoardInput;
  /** The commands that the board has asked the editor to run. */
  readonly commands: string[] = [];
  readonly updates: Partial<View>[] = [];
  view = {} as View;
  confirmations = 0;
  agrees = true;
  /** How far the player's clock is ahead of the host's. */
  hoursAhead = 0;
  isAlive = true;

  constructor(
    private settings: Partial<Preferences> = {},
    readonly machine = new Machine(),
    readonly workspace = new TestMemento(),
  ) {
    const { trouble, solver } = this;
    const seed = ++machine.windows;
    // A window that has gone runs no timer and finishes no write.
    const whileAlive =
      (write) =>
      (...args) =>
        this.isAlive ? write(...args) : new Promise(() => undefined);
    const clock = {
      now: machine.clock.now,
      after: (wait, call) => machine.clock.after(wait, () => this.isAlive && call()),
    };
    const files = {
      ...machine.files,
      write: whileAlive(machine.files.write),
      remove: whileAlive(machine.files.remove),
    };
    const globalState = { ...machine.global, update: whileAlive(machine.global.update) };
    const workspaceState = { get: workspace.get, update: whileAlive(workspace.update) };
    this.store = new Store({ globalState, workspaceState, files, trouble, clock, writer: 'm', session: `w${seed}` });
    const ports = {
      clock,
      solver,
      store: this.store,
      log: (what, cause) => void this.logged.push(`${what}: ${cause}`),
      confirmGivingUp: async () => ++this.confirmations > 0 && this.agrees,
      publish: (parts, patches) => {
        this.updates.push({ ...parts, ...patches });
        this.view = { ...this.view, ...parts, ...patchedParts(this.view, patches) };
      },
    };
    this.table = new Table(ports, `w${seed}x`, this.preferences());
    this.input = new BoardInput(this.table, {
      run: (command) => this.commands.push(command),
      post: () => undefined,
      changeSettings: (changes) => this.set(changes),
    });
  }

  get clock() {
    return this.machine.clock;
  }

  get state() {
    return this.table.state;
  }

  get attempt() {
    return this.state.currentGame!.attempt;
  }

  get snapshot() {
    return this.view.snapshot!;
  }

  /** What storage holds now. */
  standings(rules = GAMES.freecell) {
    this.store.refresh();
    return recordsView(this.store.records, rules, '2026-12-25').games.find(({ name }) => name === rules.name)!;
  }

  set(settings: Partial<Preferences>) {
    this.settings = { ...this.settings, ...settings };
    this.table.dispatch({ type: 'preferences', preferences: this.preferences() });
  }

  /** Dispatches as a command does: the event, then the tab. */
  async do(event?: Event | Event['type']) {
    if (event) this.table.dispatch(typeof event === 'string' ? ({ type: event } as Event) : event);
    if (this.state.tab !== 'visible') {
      const localTime = this.clock.time + this.hoursAhead * 3_600_000;
      this.table.dispatch({ type: 'tab', tab: 'visible' });
      this.table.dispatch({ type: 'focus', focused: true, localTime });
    }
    await settle();
    return this;
  }

  async send(intent: Intent) {
    await this.input.receive(intent);
    return this.do();
  }

  tab(tab: 'hidden' | 'closed') {
    this.table.dispatch({ type: 'tab', tab });
    return settle();
  }

  deal(number: number, rules = GAMES.freecell) {
    return this.do({ type: 'playDeal', dealt: numbered(number, rules) });
  }

  type(keys: string) {
    for (const move of moves(keys))
      this.table.dispatch({ type: 'move', intent: { type: 'typed', ...move, selected: 1 } });
    return this.do();
  }

  async win(deal: 1 | 2) {
    return (await this.deal(deal)).type(winningKeys(deal));
  }

  async resume() {
    await this.table.resume();
    return this.do('leave');
  }

  /** Goes without a last word, as a closed window does. */
  vanish() {
    this.isAlive = false;
  }

  /** The same tab after a reload, which names its attempt. */
  async reloaded(review?: string) {
    await settle();
    this.vanish();
    const world = await this.another(this.workspace);
    await world.table.restore({ attempt: this.view.attempt, bookmark: { mode: 'review', text: review } });
    return world.do();
  }

  /** A window on another folder, or with this one's `workspace` another browser tab. */
  async another(workspace = new TestMemento()) {
    const world = new World(this.settings, this.machine, workspace);
    await world.table.load();
    return world;
  }

  private preferences() {
    const settings = { autoplay: 'off', par: false, outlook: false, startupShow: false, ...this.settings };
    return readPreferences((name) => settings[name]);
  }
}
