import { Store } from '../../../src/extension/storage';
import { TestClock, TestMemento, TestTrouble } from '../doubles';
import { shown } from '../records/support';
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
