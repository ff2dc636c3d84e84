import { writeNote } from '../../../src/extension/model/review';
import { Store } from '../../../src/extension/storage';
import { SYNC_KEYS } from '../../../src/extension/storage/syncKeys';
import { moves } from '../../engine/support';
import { WINNING_KEYS } from '../../games';
import { TestClock, TestMemento, TestTrouble } from '../doubles';
import { OPTIONS, TODAY, dealt, ended, shown, underWay } from '../records/support';
import { memoryPorts } from './memory';

/** One window, on stores that hold what is given. */
export async function open({ globalState = {}, workspaceState = {}, files = {} } = {}, writer = 'home') {
  const ports = memoryPorts(new TestClock(), {
    globalState: new TestMemento(structuredClone(globalState)),
    workspaceState: new TestMemento(structuredClone(workspaceState)),
    writer,
  });
  ports.files.texts = new Map(Object.entries(files));
  return windowOn(ports);
}

async function windowOn(ports) {
  const store = new Store(ports);
  const loaded = await store.load();
  const { globalState, workspaceState, files, clock, writer } = ports;
  return {
    ...ports,
    ...loaded,
    store,
    page: () => shown(store.records),
    /** Lets every write, retry and check happen. */
    rest: () => clock.advance(60_000),
    /** Another window on the same folder. */
    another: () =>
      windowOn(memoryPorts(clock, { globalState, workspaceState, files, writer, trouble: new TestTrouble() })),
    /** A window on what is stored now, as after a crash. */
    restarted: (changes = {}) =>
      open(
        {
          globalState: globalState.values,
          workspaceState: workspaceState.values,
          files: Object.fromEntries(files.texts),
          ...changes,
        },
        writer,
      ),
  };
}

export const NO_TROUBLE = { files: [], newer: 0, failures: [] };

export const exported = async (store) => new TextDecoder().decode(await store.exportBackup());
export const imported = (store, text: string) => store.importBackup(new TextEncoder().encode(text));

export const syncedOf = ({ globalState }) =>
  Object.entries(globalState.values).filter(([key]) => SYNC_KEYS.includes(key));

export const bestWins = async ({ games }) => Promise.all((await games.bestPaths()).map((path) => games.read(path)));

/** A window with a game of deal 2 won, its par, a review, a puzzle, a lesson and a game under way. */
export async function veteran() {
  const window = await open();
  const { store } = window;
  const win = ended({ id: 'win', deal: 2, daily: TODAY, strict: true, difficulty: 'easy' });
  store.finish(win, OPTIONS);
  store.savePar(dealt(2), PAR);
  store.record({ kind: 'puzzle', number: 4, rating: 900, outcome: 'solved', source: 'next', date: TODAY });
  store.record({ kind: 'lesson', id: 'runs' });
  store.reviews.save(writeNote(reviewOf(win), 1, 'mine', 'me'));
  store.save(underWay('1A 2B', { id: 'open' }, 5));
  await window.rest();
  return window;
}

export const PAR = { line: moves(WINNING_KEYS['freecell 2']), lowerBound: 70 };

export const reviewOf = ({ id, deal, game }) => ({ id, dealt: { deal, game }, played: game.cursor, solverNodes: [] });
export const notesOf = async ({ reviews }, id = 'win') =>
  (await reviews.open(id)).dealt.game.turns.flatMap(({ note }) => note ?? []);
