import type { Preferences } from '../../preferences';
import type { View } from '../../protocol';
import type { Attempt } from '../model/attempt';
import { resultOf } from '../model/records';
import type { AttemptStore } from '../storage/attemptStore';
import type { KeptGames, RecordStore } from '../storage/records';
import { loadAttempt } from '../storage/savedAttempt';
import { finalPar } from './coaching';
import type { Event } from './events';
import { JobRunner, type RunnerPorts } from './jobRunner';
import { type JobPorts, jobsOf } from './jobs';
import { dealKey, isOpen, sittings } from './queries';
import { reduce } from './reduce';
import { type State, initialState } from './state';
import { viewOf } from './view';

export interface TablePorts extends RunnerPorts, JobPorts {
  readonly records: RecordStore;
  readonly kept: KeptGames;
  readonly attempts: AttemptStore;
  publish(parts: Partial<View>): void;
}

/** Holds the one state. After each event it derives from it the view, the writes and the jobs. */
export class Table {
  private current: State;
  private readonly runner: JobRunner<Event>;
  private readonly watchers = new Set<(state: State) => void>();
  private published: Partial<View> = {};

  constructor(
    private readonly ports: TablePorts,
    seed: string,
    preferences: Preferences,
  ) {
    this.current = initialState({
      now: ports.clock.now(),
      seed,
      machine: ports.records.machine,
      preferences,
      records: ports.records.read(),
    });
    this.runner = new JobRunner(ports, (event) => this.dispatch(event));
  }

  get state(): State {
    return this.current;
  }

  dispatch(event: Event): void {
    const before = this.current;
    const state = (this.current = reduce(before, event, this.ports.clock.now()));
    if (event.type === 'ready' || state.tab === 'closed') this.published = {};
    if (state.tab !== 'closed') this.publish(viewOf(state));
    this.store(state, before);
    this.runner.sync(jobsOf(state, this.ports));
    if (state.tab === 'closed') this.ports.solver.release();
    for (const watcher of this.watchers) watcher(state);
  }

  /** Returns a function that ends the watch. */
  watch(watcher: (state: State) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Resolves to the first state, this one included, that `holds`. */
  until(holds: (state: State) => boolean): Promise<State> {
    return new Promise((resolve) => {
      const check = (state: State): void => {
        if (!holds(state)) return;
        this.watchers.delete(check);
        resolve(state);
      };
      this.watchers.add(check);
      check(this.current);
    });
  }

  /** Takes up the workspace's game, and any result that may not have reached the records. */
  async load(): Promise<void> {
    const { attempts, records } = this.ports;
    records.start();
    await this.fileCarriedOver().catch((cause) => this.ports.log('Older games could not be filed', cause));
    const { attempt: last, par } = attempts.last();
    const found = [...(await this.stored([last?.id])), ...(last ? [last] : [])];
    this.dispatch({ type: 'found', attempts: found, resume: last?.id });
    if (found.some((other) => other.id !== last?.id && isOpen(this.current, other)) && isOpen(this.current, last))
      this.dispatch({ type: 'say', text: 'Another game is under way too: Resume Another Game… brings it here' });
    if (last && par) this.dispatch({ type: 'parLine', deal: dealKey(last), par });
  }

  /** Takes in what other windows have stored, and resumes `id` if it is given. Returns the games that wait elsewhere. */
  async catchUp(id?: string): Promise<Attempt[]> {
    this.dispatch({ type: 'records', records: this.ports.records.read() });
    const found = await this.stored([id, this.current.own?.attempt.id]);
    this.dispatch({ type: 'found', attempts: found, resume: id });
    const waiting = found.filter((other) => other.id !== this.current.own?.attempt.id && isOpen(this.current, other));
    return waiting.sort((first, second) => second.playedAt - first.playedAt);
  }

  /** Takes up the latest game that waits elsewhere, unless one is under way here. */
  async resume(): Promise<void> {
    const [latest] = await this.catchUp();
    if (latest && !isOpen(this.current, this.current.own?.attempt)) await this.catchUp(latest.id);
  }

  private async stored(wanted: readonly (string | undefined)[]): Promise<Attempt[]> {
    const isOver = ({ id }: Attempt): boolean => resultOf(this.current.records, id) !== undefined;
    return this.ports.attempts.load(wanted, isOver).catch((cause) => {
      this.ports.log('The saved games could not be read', cause);
      return [];
    });
  }

  /** Version 1 kept two games among the records. */
  private async fileCarriedOver(): Promise<void> {
    const { attempts, records } = this.ports;
    const carried = records.carriedOver();
    for (const stored of carried) {
      const attempt = loadAttempt(stored).value;
      if (attempt?.touched) await attempts.add(attempt);
    }
    if (carried.length > 0) records.releaseCarriedOver();
  }

  private publish(view: View): void {
    const isNew = ([name, part]: [string, unknown]): boolean => !isSame(part, this.published[name as keyof View]);
    const parts = Object.entries(view).filter(isNew);
    this.published = view;
    if (parts.length > 0) this.ports.publish(Object.fromEntries(parts));
  }

  private store(state: State, before: State): void {
    const { attempts, records, kept, log } = this.ports;
    const copies = sittings(state).map(({ attempt, filed }) => ({ attempt, isSafe: filed?.isSafe ?? false }));
    attempts.save(state.own?.attempt, copies);
    if (state.records !== before.records) records.save(state.records);
    const oldPars = sittings(before).map(({ coaching }) => finalPar(coaching));
    for (const { attempt, coaching } of sittings(state)) {
      const par = finalPar(coaching);
      if (par && !oldPars.includes(par)) kept.keepPar(attempt, par).catch((cause) => log('A par was not kept', cause));
    }
  }
}

/** Compares plain values, and looks inside no object that both share. */
function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!(first instanceof Object && second instanceof Object)) return false;
  const [one, other] = [Object.entries(first), second as Record<string, unknown>];
  return one.length === Object.keys(other).length && one.every(([key, value]) => isSame(value, other[key]));
}
