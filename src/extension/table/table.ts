import type { Preferences } from '../../preferences';
import type { View } from '../../protocol';
import { t } from '../../words/t';
import type { Attempt } from '../model/attempt';
import type { Store } from '../storage';
import type { Event } from './events';
import { isOpen, openGames, setAsideFor } from './state/games';
import { JobRunner, type RunnerPorts } from './jobRunner';
import { type JobPorts, jobsOf } from './jobs';
import { reduce } from './reduce';
import { type State, type Write, initialState } from './state';
import { reopenMode, saveMode } from './modes';
import { type Post, Publisher } from './publisher';
import { viewOf } from './view';

export interface TablePorts extends RunnerPorts {
  readonly store: Store;
  confirmGivingUp(attempt: Attempt): Promise<boolean>;
  readonly publish: Post;
}

/** Holds the state. After each event it derives the writes, the view and the jobs from the new state. */
export class Table {
  private current: State;
  private readonly runner: JobRunner<Event>;
  private readonly jobPorts: JobPorts;
  private readonly watchers = new Set<(state: State) => void>();
  private readonly publisher: Publisher;

  constructor(
    private readonly ports: TablePorts,
    seed: string,
    preferences: Preferences,
  ) {
    const { store, clock } = ports;
    this.current = initialState({ now: clock.now(), seed, preferences, records: store.records });
    this.publisher = new Publisher(ports.publish);
    this.runner = new JobRunner(ports, (event) => this.dispatch(event));
    this.jobPorts = {
      storedPar: (dealt) => store.par(dealt),
      latestGames: (most) => store.games.latest(most),
      confirmGivingUp: (game) => ports.confirmGivingUp(game),
    };
    store.onChange((records) => records !== this.current.records && this.dispatch({ type: 'records', records }));
  }

  get state(): State {
    return this.current;
  }

  dispatch(event: Event): void {
    const { store, clock, solver } = this.ports;
    const before = this.current;
    const reduced = reduce({ ...before, records: store.records }, event, clock.now());
    for (const write of reduced.writes) this.write(write, reduced.preferences);
    // The view of a win needs the records that hold it.
    const state = (this.current = { ...reduced, records: store.records });
    const hasNewPage = event.type === 'ready' || (state.tab === 'opening' && before.tab !== 'opening');
    if (hasNewPage || state.tab === 'closed') this.publisher.forget();
    if (state.tab !== 'closed') this.publisher.publish(viewOf(state));
    if (state.currentGame) store.save(state.currentGame.attempt);
    if (state.activeMode) saveMode(before.activeMode, state.activeMode, store);
    this.runner.sync(jobsOf(state, this.jobPorts));
    if (state.tab === 'closed') solver.release();
    for (const watcher of this.watchers) watcher(state);
    // Another window may have played on meanwhile, and a stale strict game would be an undo. The editor's window gets no
    // event when the focus goes straight into the board, so the board's own focus counts too.
    if (hasOpened(state) && (!hasOpened(before) || (state.isFocused && !before.isFocused)))
      this.catchUp().catch((cause) => this.ports.log('Loading failed', cause));
  }

  /** Dispatches an event that asks for a game, and waits for the outcome. False if the current game stayed. */
  async start(event: Event): Promise<boolean> {
    // A strict game that waits in another window must be finished first.
    if (event.type === 'shuffle' && event.strict) await this.catchUp();
    const before = this.current.currentGame?.attempt.id;
    this.dispatch(event);
    const { currentGame } = await this.until(({ request }) => !request);
    return currentGame?.attempt.id !== before;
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

  /** Puts the workspace's last game on the table. */
  async load(): Promise<void> {
    this.dispatch({ type: 'loaded', ...(await this.ports.store.load()), resumes: true });
    const state = this.current;
    const attempt = state.currentGame?.attempt;
    if (isOpen(state, attempt) && !setAsideFor(state, attempt) && openGames(state).length > 1)
      this.dispatch({ type: 'say', text: t('Another game is under way too: Resume Another Game… brings it here.') });
  }

  /** Merges in what other windows have stored, and resumes `id` if it is given. Returns the waiting games. */
  async catchUp(id?: string): Promise<Attempt[]> {
    const stored = await this.ports.store.load(id ?? this.current.currentGame?.attempt.id);
    this.dispatch({ type: 'loaded', ...stored, resumes: id !== undefined });
    return [...this.current.waitingGames].sort((first, second) => second.playedAt - first.playedAt);
  }

  /** Resumes the latest waiting game, unless one is under way here. */
  async resume(): Promise<void> {
    const [latest] = await this.catchUp();
    if (latest && !isOpen(this.current, this.current.currentGame?.attempt)) await this.catchUp(latest.id);
  }

  /** Restores the attempt and the mode that are saved in a tab's state, unless a command opens the board first. */
  async restore(tabState: unknown): Promise<void> {
    const isAlreadyOpen = (): boolean => this.current.tab !== 'closed';
    const { attempt, bookmark } = (tabState ?? {}) as { attempt?: unknown; bookmark?: View['bookmark'] };
    // Two browser tabs on one folder share the workspace's game, so each must name its own.
    if (typeof attempt === 'string' && attempt !== this.current.currentGame?.attempt.id) {
      const stored = await this.ports.store.load(attempt);
      this.dispatch({ type: 'loaded', ...stored, resumes: !isAlreadyOpen() });
    }
    if (typeof bookmark?.text !== 'string' || this.current.activeMode) return;
    const event = await reopenMode(bookmark.mode, bookmark.text, this.ports.store);
    if (event && !isAlreadyOpen()) this.dispatch(event);
  }

  private write(write: Write, { statistics, saveDeals }: Preferences): void {
    const { store } = this.ports;
    if (write.kind === 'result') store.finish(write.attempt, { par: write.par, statistics, saveDeals });
    else if (write.kind === 'dropped') store.drop(write.id);
    else if (write.kind === 'par') store.savePar(write.dealt, write.par);
    else store.record(write.fact);
  }
}

function hasOpened({ tab }: State): boolean {
  return tab === 'visible' || tab === 'hidden';
}
