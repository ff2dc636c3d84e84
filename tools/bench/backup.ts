import { mkdir, mkdtemp, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { numberedDeal } from '../../src/engine/deal';
import { newGame, play } from '../../src/engine/game';
import { GAMES } from '../../src/engine/rules';
import { solveNow } from '../../src/engine/solver/solve';
import { type EndedAttempt, newAttempt } from '../../src/extension/model/attempt';
import { NO_RECORDS } from '../../src/extension/model/records';
import { packRow } from '../../src/extension/model/records/dealRows';
import { MOST_DEALS, NO_DEALS } from '../../src/extension/model/records/deals';
import { Store } from '../../src/extension/storage';
import { MOST_RESULTS, gameFileOf } from '../../src/extension/storage/gameFiles';
import { type Files, systemClock } from '../../src/extension/storage/ports';
import { type Progress, pacedProgress } from '../../src/extension/storage/progress';
import { report } from './editor/rig';
import { storedRecords } from './fullDeals';

const rules = GAMES.freecell;

/** Export and import of a profile that has won 32,000 deals, on the real disk. */
export async function benchBackup(): Promise<void> {
  const root = await mkdtemp(join(tmpdir(), 'freecell-backup-'));
  try {
    const first = await fullProfile(filesIn(join(root, 'first')));
    const bytes = await measured('Export of 32,000 best wins', (progress) => first.exportBackup(progress));
    report('Its file', `${Math.round(bytes.length / 2 ** 20)} MB`);
    const second = await storeOn(filesIn(join(root, 'second')));
    for (const name of ['Import into a new profile', 'The same import again']) {
      const imported = await measured(name, (progress) => second.importBackup(bytes, progress));
      report('It added', imported.ok ? `${imported.value.bestWins} best wins` : imported.error.code);
    }
    const junk = Buffer.from(`{"format":"freecell-records","version":4,"deals":{},"counts":[${'{},'.repeat(31e6)}0]}`);
    const refused = await measured('Refusing 90 MB of junk', (progress) => second.importBackup(junk, progress));
    report('Its cause', refused.ok ? 'none' : refused.error.code);
  } finally {
    await rm(root, { recursive: true });
  }
}

/** A block is measured in the processor time between two turns of the event loop, which other programs do not lengthen. */
async function measured<Value>(name: string, work: (progress: Progress) => Promise<Value>): Promise<Value> {
  const processorTime = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
  const start = { time: performance.now(), processor: processorTime(), memory: process.memoryUsage() };
  const most = { block: 0, memory: 0 };
  let last = start;
  const sample = (): void => {
    const now = { time: performance.now(), processor: processorTime(), memory: process.memoryUsage() };
    most.block = Math.max(most.block, Math.min(now.time - last.time, now.processor - last.processor));
    // An earlier step may have grown the process already, so the live data is watched too.
    const live = ({ heapUsed, external }: NodeJS.MemoryUsage): number => heapUsed + external;
    most.memory = Math.max(most.memory, now.memory.rss - start.memory.rss, live(now.memory) - live(start.memory));
    last = now;
  };
  const timer = setInterval(sample, 1);
  const value = await work(pacedProgress(new AbortController().signal, () => undefined));
  sample();
  clearInterval(timer);
  const seconds = (last.processor - start.processor) / 1000;
  const memory = `${Math.round(most.memory / 2 ** 20)} MB more memory`;
  report(name, `${seconds.toFixed(1)} s of processor time, longest block ${Math.round(most.block)} ms, ${memory}`);
  return value;
}

async function fullProfile(files: Files): Promise<Store> {
  const rows: string[] = [];
  for (let number = 1; rows.length < MOST_DEALS; number++) {
    const attempt = won(number);
    if (!attempt) continue;
    const { id, deal, winningMoves, text } = gameFileOf(attempt);
    rows.push(packRow({ id: deal, outcome: 'won', date: '2026-01-01', tries: 1, best: winningMoves, isProved: false }));
    await files.write(`best/freecell-${number}.json`, text);
    if (number <= MOST_RESULTS) await files.write(`results/t000000000_${id}_freecell-${number}.json`, text);
  }
  const deals = { ...NO_DEALS, rows: { freecell: rows.join('') } };
  return storeOn(files, storedRecords({ ...NO_RECORDS, deals }));
}

function won(number: number): EndedAttempt | undefined {
  const deal = numberedDeal(rules, number);
  const answer = solveNow({ rules, position: deal.start, goal: 'any', budget: Infinity });
  if (answer.verdict !== 'winnable') return undefined;
  let game = newGame(rules, deal.start);
  for (const move of answer.moves) {
    const played = play(game, { ...move, count: 1 }, []);
    if (played.ok) game = played.value;
  }
  const attempt = newAttempt({ deal, game }, { id: `a${number}`, playedAt: 0, gameSetting: rules.name });
  return { ...attempt, touched: true, ending: { won: true, node: game.cursor, at: 1, date: '2026-01-01' } };
}

async function storeOn(files: Files, records?: object): Promise<Store> {
  const state: Record<string, unknown> = { records };
  const fail = (cause?: unknown): never => {
    throw new Error('Nothing here is damaged or fails', { cause });
  };
  const store = new Store({
    globalState: {
      get: (key) => state[key],
      update: async (key, value) => void (state[key] = value && (JSON.parse(JSON.stringify(value)) as unknown)),
    },
    workspaceState: { get: () => undefined, update: fail },
    trouble: { setAside: fail, newerVersion: fail, writeFailed: fail },
    ...{ files, clock: systemClock, writer: 'bench', session: 'bench' },
  });
  await store.load();
  await store.settled();
  return store;
}

function filesIn(root: string): Files {
  return {
    read: (path) => readFile(join(root, path), 'utf8').catch(() => undefined),
    list: (folder) => readdir(join(root, folder)).catch(() => []),
    remove: (path) => rm(join(root, path), { force: true }),
    async write(path, text) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), text);
    },
  };
}
