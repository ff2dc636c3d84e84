// Stand-ins for what surrounds the table.
import { memoize } from 'es-toolkit';
import type { Puzzle } from '../../src/engine/exercises/puzzle';
import type { Answer, Progress, Question } from '../../src/engine/solver/answer';
import { solve } from '../../src/engine/solver/solve';
import { performNow } from '../../src/extension/analysis/worker/tasks';

/** Lets every promise that is ready run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export class TestClock {
  time = Date.UTC(2026, 11, 25, 12);
  timers: { at: number; call: () => void }[] = [];

  now = () => this.time;

  after(milliseconds: number, call: () => void) {
    const timer = { at: this.time + Math.max(0, milliseconds), call };
    this.timers = [...this.timers, timer].sort((first, second) => first.at - second.at);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  async advance(milliseconds: number) {
    const end = this.time + milliseconds;
    for (await settle(); this.timers[0] && this.timers[0].at <= end; await settle()) {
      const timer = this.timers.shift()!;
      this.time = Math.max(this.time, timer.at);
      timer.call();
    }
    this.time = end;
  }
}

/** Holds JSON, as globalState and workspaceState do. */
export class TestMemento {
  writes = 0;
  failing = false;

  constructor(public values: Record<string, unknown> = {}) {}

  get = (key: string) => this.values[key];

  update = async (key: string, value: unknown) => {
    if (this.failing) throw new Error('Disk full');
    this.writes++;
    const changed = Object.entries({ ...this.values, [key]: value && JSON.parse(JSON.stringify(value)) });
    this.values = Object.fromEntries(changed.filter(([, held]) => held !== undefined));
  };
}

export class TestFiles {
  texts = new Map<string, string>();
  delay?: Promise<unknown>;
  failing = false;

  read = async (path: string) => this.texts.get(path);
  remove = async (path: string) => void this.texts.delete(path);
  list = async (folder: string) => this.names(folder);

  write = async (path: string, text: string) => {
    if (this.delay) await this.delay;
    // A failed write can leave part of a file.
    this.texts.set(path, this.failing ? text.slice(0, text.length / 2) : text);
    if (this.failing) throw new Error('Disk full');
  };

  names(folder: string) {
    const inside = [...this.texts.keys()].filter((path) => path.startsWith(`${folder}/`));
    return [...new Set(inside.map((path) => path.slice(folder.length + 1).split('/')[0]))];
  }
}

export class TestTrouble {
  files: unknown[] = [];
  newer = 0;
  failures: string[] = [];

  setAside = async (_name: string, data: unknown) => void this.files.push(data);
  newerVersion = () => void this.newer++;
  writeFailed = (error: unknown) => void this.failures.push(String(error));
}

/** Enough for a line that is not the shortest, so that tests are quick. */
const MOST_REFINING = 3000;

/** The real searches. Their clock jumps at every glance, so they report progress as often as they can. */
export function think(question: Question, onProgress?: (progress: Progress) => void): Answer {
  const run = (asked: Question) => {
    let time = 0;
    const slices = solve(asked, () => (time += 1000));
    for (let slice = slices.next(); ; slice = slices.next()) {
      if (slice.done) return slice.value;
      onProgress?.(slice.value);
    }
  };
  const first = run({ ...question, goal: 'any', budget: Infinity });
  if (question.goal === 'any' || first.verdict !== 'winnable') return first;
  return run({ ...question, known: first.moves, budget: MOST_REFINING });
}

/** A task always gives the same answer, so the slow ones are done once for all tests. */
const SLOW_TASKS = ['puzzle', 'chances', 'dealInBand'];
const performOnce = memoize((task: string) => performNow(...JSON.parse(task)));

export const puzzleOf = (number: number): Puzzle => performOnce(JSON.stringify(['puzzle', number]));

export class TestSolver {
  asked: { question: Question; signal: AbortSignal; isOpen: boolean }[] = [];
  answer: (question: Question, onProgress?: (progress: Progress) => void) => Answer | Promise<Answer> = think;

  /** The questions that are neither answered nor withdrawn. */
  get open() {
    return this.asked.filter(({ signal, isOpen }) => isOpen && !signal.aborted).map(({ question }) => question);
  }

  /** An answer to a withdrawn question is still given, as one that was already on its way would be. */
  async ask(question: Question, signal: AbortSignal, onProgress?: (progress: Progress) => void) {
    if (signal.aborted) throw new Error('Withdrawn');
    const asked = { question, signal, isOpen: true };
    this.asked.push(asked);
    try {
      await Promise.resolve();
      return await this.answer(question, onProgress);
    } finally {
      asked.isOpen = false;
    }
  }

  perform = async (name, input) =>
    SLOW_TASKS.includes(name) ? performOnce(JSON.stringify([name, input])) : performNow(name, input);
  release = () => undefined;
}
