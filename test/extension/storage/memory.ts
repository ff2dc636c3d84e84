// Stores that live in memory and answer at once.
import type { Clock, StorePorts } from '../../../src/extension/storage/ports';
import { TestClock, TestFiles, TestMemento, TestTrouble } from '../doubles';

let sessions = 0;

export function memoryPorts<Overrides extends Partial<StorePorts>>(clock?: Clock, overrides?: Overrides) {
  const ports = {
    globalState: new TestMemento(),
    workspaceState: new TestMemento(),
    files: new TestFiles(),
    trouble: new TestTrouble(),
    clock: clock ?? new TestClock(),
    writer: 'home',
    session: `w${++sessions}`,
  };
  return { ...ports, ...overrides } as Omit<typeof ports, keyof Overrides> & Overrides;
}
