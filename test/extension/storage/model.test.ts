// Random histories of three synced machines with two windows each, checked against a list of what happened.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isAlreadyWon, recordsView } from '../../../src/extension/model/records';
import { haveSyncKeysPiledUp } from '../../../src/extension/storage/syncKeys';
import { GAMES } from '../../../src/engine/rules';
import { OPTIONS, TODAY, dealt, ended } from '../records/support';
import { Machine, Network, Window } from './network';
import { exported, imported } from './support';
import { runs } from '../../seed';

type Part = 'scores' | 'statistics';

interface Game {
  how: 'perfect' | 'close' | 'long' | 'lost' | 'puzzle';
  milliseconds: number;
  deal: number;
}

/** A game enters each part of the records as a copy. A reset erases the copies that it sees, and an import makes new ones. */
type Happening =
  | { kind: 'copy'; part: Part; game: Game }
  | { kind: 'reset'; saw: Set<Happening> }
  | { kind: 'loss'; saw: Set<Game> };

const MOVES = { perfect: 75, close: 76, long: 90 };
const YEAR = 365 * 86_400_000;

/** What a machine must show, given what it has heard of. */
class Oracle {
  constructor(public known = new Set<Happening>()) {}

  copies(part: Part) {
    const all = [...this.known];
    const isErased = (copy) => all.some((each) => each.kind === 'reset' && each.saw.has(copy));
    return all.filter((each) => each.kind === 'copy' && each.part === part && !isErased(each));
  }

  games(part: Part): Game[] {
    return [...new Set(this.copies(part).map(({ game }) => game))];
  }

  play(game: Game) {
    const seen = [...this.known].flatMap((each) => (each.kind === 'copy' ? each.game : []));
    if (game.how === 'lost') this.known.add({ kind: 'loss', saw: new Set(seen) });
    for (const part of ['scores', 'statistics'] as const) this.known.add({ kind: 'copy', part, game });
  }

  import(backup: Oracle) {
    for (const part of ['scores', 'statistics'] as const) {
      const own = this.games(part);
      for (const game of backup.games(part)) if (!own.includes(game)) this.known.add({ kind: 'copy', part, game });
    }
    for (const each of backup.known) if (each.kind === 'loss') this.known.add(each);
  }

  expected() {
    const all = this.games('statistics');
    const wins = all.filter(({ how }) => how in MOVES);
    const isEnded = (win) => [...this.known].some((each) => each.kind === 'loss' && each.saw.has(win));
    const scores = this.games('scores').flatMap(({ how }) => MOVES[how] ?? []);
    return {
      played: all.filter(({ how }) => how !== 'puzzle').length,
      won: wins.length,
      streak: wins.filter((win) => !isEnded(win)).length,
      bestMilliseconds: wins.length > 0 ? Math.min(...wins.map(({ milliseconds }) => milliseconds)) : undefined,
      scores: scores.sort().slice(0, 10),
      wonDeals: wins.map(({ deal }) => deal).sort(),
      puzzles: all.filter(({ how }) => how === 'puzzle').length,
    };
  }
}

class Scene {
  readonly network: Network;
  readonly machines: { machine: Machine; oracle: Oracle }[];
  readonly backups: { text: string; oracle: Oracle }[] = [];
  readonly inCloud = new Set<Happening>();
  /** Which of a win and a loss came first is undecided when two windows race, and then so is the streak. */
  hasRaced = false;
  games = 0;

  constructor(seed: number) {
    this.network = new Network(seed);
    this.machines = [0, 1, 2].map(() => this.opened(new Machine(this.network), new Oracle()));
  }

  opened(machine: Machine, oracle: Oracle) {
    new Window(machine);
    new Window(machine);
    return { machine, oracle };
  }

  async whenDone<Value>(promise: Promise<Value>): Promise<Value> {
    let isDone = false;
    void promise.finally(() => (isDone = true));
    while (!isDone) await this.network.clock.advance(500);
    return promise;
  }

  /** The disk works again, the player looks at one window, and all writing comes to an end. */
  async calm(at: number) {
    const { machine } = this.machines[at];
    for (const each of this.machines) each.machine.failing = 0;
    await this.network.clock.advance(60_000);
    await this.whenDone(machine.windows[0].store.load());
    await this.network.clock.advance(60_000);
    expect(this.network.clock.timers).toEqual([]);
    for (const window of machine.windows) window.store.refresh();
  }

  async sync(at: number) {
    const { machine, oracle } = this.machines[at];
    // What a clash has displaced goes with the next sync, under another key.
    do await this.calm(at);
    while (machine.sync());
    for (const each of oracle.known) this.inCloud.add(each);
    oracle.known = new Set(this.inCloud);
    await this.calm(at);
  }

  /** Until a whole round changes nothing, which must be soon. */
  async syncAll() {
    for (let round = 0, before; before !== JSON.stringify(this.network.synced) || round < 2; round++) {
      expect(round).toBeLessThan(7);
      before = JSON.stringify(this.network.synced);
      for (const at of [0, 1, 2]) await this.sync(at);
    }
  }

  async play(at: number, side: number, how: Game['how'], isRace: boolean) {
    const { machine, oracle } = this.machines[at];
    const { store } = machine.windows[side];
    const number = ++this.games;
    const game = { how, deal: 1000 + number, milliseconds: 1000 + Math.floor(this.network.random() * 1e6) };
    const isOrdered = how === 'lost' && !isRace;
    this.hasRaced ||= how === 'lost' && isRace;
    if (isOrdered) await this.calm(at);
    const date = new Date(this.network.clock.time + this.network.skew).toISOString().slice(0, 10);
    if (how === 'puzzle')
      store.record({ kind: 'puzzle', number, rating: 900, outcome: 'solved', source: 'next', date });
    else store.finish(ended({ ...game, how, date, id: `a${number}` }), OPTIONS);
    oracle.play(game);
    if (isOrdered) await this.calm(at);
  }

  /** The window goes as soon as its facts are on disk, whatever globalState has taken. */
  async reload(at: number, side: number) {
    const { machine } = this.machines[at];
    const window = machine.windows[side];
    while (!window.store['recordStore'].isDurable) await this.network.clock.advance(50);
    window.close();
    new Window(machine);
  }

  async reset(at: number, side: number, part: Part) {
    const { machine, oracle } = this.machines[at];
    await this.calm(at);
    await this.whenDone(machine.windows[side].store.reset(part));
    oracle.known.add({ kind: 'reset', saw: new Set(oracle.copies(part)) });
  }

  async export(at: number) {
    const { machine, oracle } = this.machines[at];
    await this.calm(at);
    const text = await this.whenDone(exported(machine.windows[0].store));
    this.backups.push({ text, oracle: new Oracle(new Set(oracle.known)) });
  }

  async import(at: number, side: number, which: number) {
    const backup = this.backups[which % this.backups.length];
    if (!backup) return;
    // Two imports of one game that have not met are one to a reset, which the oracle would tell apart.
    await this.syncAll();
    const { machine, oracle } = this.machines[at];
    expect((await this.whenDone(imported(machine.windows[side].store, backup.text))).ok).toBe(true);
    oracle.import(backup.oracle);
  }

  /** The editor is closed, and globalState's records are damaged or lost before it opens again. */
  async scramble(at: number, records: unknown) {
    const { machine, oracle } = this.machines[at];
    await this.calm(at);
    for (const window of [...machine.windows]) window.close();
    machine.state = { ...machine.state, records };
    this.opened(machine, oracle);
    await this.calm(at);
  }

  /** The extension is uninstalled and installed again, and has only what Settings Sync brings. */
  async reinstall(at: number) {
    await this.syncAll();
    for (const window of [...this.machines[at].machine.windows]) window.close();
    this.machines[at] = this.opened(new Machine(this.network), new Oracle());
    await this.sync(at);
  }

  /** A machine syncs for the last time, and a copy of another's profile takes its place. */
  async replace(at: number) {
    const original = (at + 1) % 3;
    await this.syncAll();
    for (const window of [...this.machines[at].machine.windows]) window.close();
    const { machine, oracle } = this.machines[original];
    this.machines[at] = this.opened(machine.copy(), new Oracle(new Set(oracle.known)));
  }

  check() {
    for (const { machine, oracle } of this.machines)
      for (const { store, trouble } of machine.windows) {
        const { games, puzzles } = recordsView(store.records, GAMES.freecell, TODAY);
        const { played, won, streak, bestMilliseconds } = games[0].statistics;
        const scores = games[0].scores.map(({ moves }) => moves);
        const deals = Array.from({ length: this.games }, (_, index) => 1001 + index);
        const wonDeals = deals.filter((deal) => isAlreadyWon(store.records, GAMES.freecell, dealt(deal).deal.id));
        const found = { played, won, streak, bestMilliseconds, scores, wonDeals, puzzles: puzzles.tried };
        expect(found).toEqual({ ...oracle.expected(), ...(this.hasRaced && { streak }) });
        expect([trouble.files.filter((data) => data !== 'scrambled'), trouble.newer]).toEqual([[], 0]);
      }
  }
}

const at = fc.nat(2);
const side = fc.nat(1);
const how = fc.constantFrom('perfect', 'close', 'long', 'lost', 'puzzle');
const step = (weight, name, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...args) });
const steps = fc.oneof(
  step(20, 'play', at, side, how),
  step(6, 'wait', fc.nat(400)),
  step(3, 'fail', at),
  step(4, 'reload', at, side),
  step(4, 'sync', at),
  step(2, 'jump', fc.constantFrom(-YEAR, YEAR, 0)),
  step(2, 'reset', at, side, fc.constantFrom('scores', 'statistics')),
  step(2, 'export', at),
  step(1, 'import', at, side, fc.nat()),
  step(1, 'replace', at),
  step(1, 'reinstall', at),
  step(2, 'scramble', at, fc.constantFrom('scrambled', undefined)),
);

it('every window of every machine comes to show what happened', async () => {
  const history = fc.array(steps, { minLength: 20, maxLength: 60, size: 'max' });
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.boolean(), history, async (seed, isRace, all) => {
      const scene = new Scene(seed);
      for (const [name, ...args] of all)
        if (name === 'wait') await scene.network.clock.advance(args[0]);
        else if (name === 'fail') scene.machines[args[0]].machine.failing = 0.5;
        else if (name === 'jump') scene.network.skew = args[0];
        else await scene[name](...args, isRace);
      await scene.syncAll();
      scene.check();
      expect(Object.keys(scene.network.synced).slice(1)).toEqual([]);
    }),
    { numRuns: runs(8), endOnFailure: true },
  );
});

it('loses no game of a machine that syncs once and retires, while others claim keys at the same time', async () => {
  for (let seed = 0; seed < 6; seed++) {
    const scene = new Scene(seed);
    for (const machine of [0, 1, 2])
      for (let game = 0; game <= seed; game++) await scene.play(machine, 0, 'close', false);
    await scene.sync(seed % 3);
    const [retired] = scene.machines.splice(seed % 3, 1);
    for (const window of [...retired.machine.windows]) window.close();
    for (const machine of [0, 1, 0]) await scene.sync(machine);
    expect(scene.machines[0].oracle.expected().played).toBe(3 * (seed + 1));
    scene.check();
  }
});

it('keeps a reset that came after an import, when the journal is replayed', async () => {
  const scene = new Scene(1);
  await scene.play(1, 0, 'lost', false);
  await scene.reinstall(2);
  await scene.play(0, 0, 'long', false);
  await scene.export(0);
  await scene.import(2, 0, 0);
  await scene.reset(1, 0, 'scores');
  await scene.scramble(2, undefined);
  await scene.syncAll();
  scene.check();
});

it('lets deals count again after a reset that came before an import, when the journal is replayed', async () => {
  const scene = new Scene(950892190);
  await scene.play(0, 1, 'long', false);
  await scene.export(0);
  await scene.play(1, 1, 'close', false);
  await scene.replace(2);
  await scene.reset(0, 1, 'statistics');
  await scene.import(1, 0, 0);
  await scene.scramble(1, 'scrambled');
  await scene.syncAll();
  scene.check();
});

it('counts the puzzles of two windows that race on a new profile', async () => {
  const scene = new Scene(2147483620);
  const plays = ['0 0 close', '0 1 close', '0 0 perfect', '1 1 puzzle', '1 1 perfect', '2 0 long', '2 0 lost'];
  for (const [machine, window, kind] of plays.map((play) => play.split(' ')))
    await scene.play(Number(machine), Number(window), kind, true);
  await scene.reload(2, 0);
  for (const window of [1, 0]) await scene.play(0, window, 'puzzle', true);
  await scene.syncAll();
  scene.check();
});

it('loses no game when a machine chooses the key of one that has retired', async () => {
  const scene = new Scene(1);
  for (const machine of [0, 2]) await scene.play(machine, 0, 'close', false);
  await scene.sync(2);
  for (const window of [...scene.machines.pop()!.machine.windows]) window.close();
  const { machine } = scene.machines[0];
  const [taken] = Object.keys(scene.network.synced);
  const own = Object.keys(machine.state).find((key) => key.startsWith('sync'))!;
  machine.store({ ...machine.state, [own]: undefined, [taken]: machine.state[own] });
  await scene.calm(0);
  expect(machine.sync()).toBe(true);
  for (const at of [0, 1, 0]) await scene.sync(at);
  expect(scene.machines[1].oracle.expected().played).toBe(2);
  scene.check();
});

it.each([
  ['keeps one key if the extension has been activated', true, 1],
  ['would pile up keys if it were not', false, 12],
])('a machine on which the game is never opened %s', async (_, isActivated, keys) => {
  const scene = new Scene(1);
  const idle = new Machine(scene.network);
  if (isActivated) idle.activate();
  for (let game = 0; game < 12; game++) {
    await scene.play(0, 0, 'close', false);
    await scene.sync(0);
    idle.sync();
  }
  const memento = { get: (key) => idle.state[key] };
  expect([Object.keys(idle.state).length, haveSyncKeysPiledUp(memento)]).toEqual([keys, !isActivated]);
  new Window(idle);
  await scene.network.clock.advance(60_000);
  idle.sync();
  expect(Object.keys(scene.network.synced)).toHaveLength(1);
});
