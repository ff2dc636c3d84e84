import { numberedDeal } from '../../src/engine/deal';
import { type Game, newGame, play } from '../../src/engine/game';
import { GAMES, GAME_NAMES } from '../../src/engine/rules';
import { solveNow } from '../../src/engine/solver/solve';
import { type EndedAttempt, newAttempt } from '../../src/extension/model/attempt';
import { NO_RECORDS, type Records, recordsView } from '../../src/extension/model/records';
import { withFact } from '../../src/extension/model/records/apply';
import { dateOf, dayOf } from '../../src/extension/model/records/days';
import { endedFact } from '../../src/extension/model/records/facts';
import { Store } from '../../src/extension/storage';
import type { StorePorts } from '../../src/extension/storage/ports';
import { packSynced } from '../../src/extension/storage/formats/synced';
import { standingsToSend } from '../../src/extension/storage/syncShare';
import { BANDS } from '../../src/protocol/records';
import { report, spread } from './editor/rig';
import { fullDeals, storedRecords } from './fullDeals';
import { FIRST_DAY, syncHistory } from './syncHistory';

const RESULTS = 100_000;
const RESULTS_A_DAY = 55;
/** Enough to fill the folder of results, which is listed at each one. */
const WARM_UP = 2100;
const SAMPLES = 100;
const LONG_GAME = 20_000;
const rules = GAMES.freecell;

/** The host's own time for one result, from the win to the last write, after five years on three machines. */
export async function benchRecords(): Promise<void> {
  const game = wonGame();
  const { ports, state, files, timers } = memory(storedRecords(history(game)));
  const store = new Store(ports);
  await store.load();
  const timed = async (act: () => void): Promise<number> => {
    const start = performance.now();
    act();
    await store.settled();
    return performance.now() - start;
  };
  const samples: number[] = [];
  const sendings: number[] = [];
  for (let index = RESULTS; samples.length < WARM_UP + SAMPLES; index++) {
    const attempt = ended(game, index);
    samples.push(await timed(() => store.finish(attempt, { par: 87, statistics: true, saveDeals: true })));
    if (samples.length <= WARM_UP) continue;
    // A game lasts longer than the checks that follow a result.
    let sending = 0;
    while (timers.length > 0) sending += await timed(() => timers.splice(0).at(-1)!());
    sendings.push(sending);
  }
  report('Recording a result, with 32,000 deals and 100,000 results', spread(samples.slice(WARM_UP)));
  report('Handing it to Settings Sync, a few seconds later', spread(sendings));
  report('globalState at that size', `${Math.round(JSON.stringify(state).length / 1024)} KB`);
  const sizes = [...files].map(([folder, { size }]) => `${size} in ${folder}/`);
  report(`Files after ${WARM_UP + SAMPLES} more results`, sizes.join(', '));
  await benchLongGame();
  for (const years of [5, 15]) reportSync(years);
}

/** The store's share of a move: the workspace's copy and the file. */
async function benchLongGame(): Promise<void> {
  const deal = numberedDeal(rules, 1);
  const moved = (game: Game): Game => {
    const [from, to] =
      game.cursor === 0 ? (['1', 'A'] as const) : game.cursor % 2 ? (['A', 'B'] as const) : (['B', 'A'] as const);
    const played = play(game, { from, to, count: 1 }, []);
    return played.ok ? played.value : game;
  };
  let game = newGame(rules, deal.start);
  for (let move = 0; move < LONG_GAME; move++) game = moved(game);
  const attempt = {
    ...newAttempt({ deal, game }, { id: 'long', playedAt: 0, gameSetting: rules.name }),
    touched: true,
  };
  const store = new Store(memory(storedRecords(NO_RECORDS)).ports);
  const samples: number[] = [];
  for (let revision = 0; revision < SAMPLES; revision++) {
    game = moved(game);
    const start = performance.now();
    store.save({ ...attempt, game, revision });
    await store.settled();
    samples.push(performance.now() - start);
  }
  report(`Saving a game of ${game.turns.length} moves`, spread(samples));
}

function reportSync(years: number): void {
  const days = Math.floor(years * 365.25);
  const share = standingsToSend(syncHistory(days));
  const { games } = recordsView({ ...NO_RECORDS, ...share }, rules, dateOf(FIRST_DAY + days - 1));
  const sent = games.map(({ statistics, dailyStreak, scores }) => `${statistics.won}/${dailyStreak}/${scores.length}`);
  const size = `${JSON.stringify(packSynced(share)).length} characters`;
  report(`Settings Sync after ${days} days of five dailies`, `${size}; wins/daily run/high scores ${sent.join(' ')}`);
}

/** Every tenth result is of another game than FreeCell, and the first of each day is its daily deal. */
function history(game: Game): Records {
  let records = NO_RECORDS;
  for (let index = 0; index < RESULTS; index++) {
    const fact = endedFact(ended(game, index), { par: 87, statistics: true, saveDeals: false });
    const name = GAME_NAMES[index % 10 === 0 ? (index / 10) % GAME_NAMES.length : 0]!;
    const daily = index % RESULTS_A_DAY === 1 ? fact.date : undefined;
    const writer = `machine${Math.floor(index / RESULTS_A_DAY) % 3}`;
    records = withFact({ ...records, deals: NO_RECORDS.deals }, { ...fact, game: name, daily }, writer);
  }
  return { ...records, deals: fullDeals().deals };
}

/** Four in five are won. All have the moves of one deal, which the records never replay. */
function ended(game: Game, index: number): EndedAttempt {
  const deal = numberedDeal(rules, index + 1);
  const attempt = newAttempt({ deal, game }, { id: `a${index}`, playedAt: 0, gameSetting: rules.name });
  const date = dateOf(dayOf('2022-01-01') + Math.floor(index / RESULTS_A_DAY));
  const won = index % 5 !== 3;
  const ending = { won, node: won ? game.cursor : 20, at: 1, date, difficulty: BANDS[index % BANDS.length] };
  return {
    ...attempt,
    touched: true,
    startedPartWay: false,
    milliseconds: 200_000 + ((index * 7919) % 100_000),
    ending,
  };
}

/** As the editor's does, this globalState copies the value, and turns all its keys into one text at each update. */
function memory(records: object): {
  ports: StorePorts;
  state: Record<string, unknown>;
  files: Map<string, Map<string, string>>;
  timers: (() => void)[];
} {
  const timers: (() => void)[] = [];
  const state: Record<string, unknown> = { records };
  const files = new Map<string, Map<string, string>>();
  const folderOf = (path: string): Map<string, string> => {
    const name = path.split('/')[0]!;
    return files.get(name) ?? files.set(name, new Map()).get(name)!;
  };
  const nameOf = (path: string): string => path.split('/')[1]!;
  const unexpected = (cause?: unknown): never => {
    throw new Error('Nothing here is damaged or fails', { cause });
  };
  const ports: StorePorts = {
    globalState: {
      get: (key) => state[key],
      update: async (key, value) => {
        state[key] = value && (JSON.parse(JSON.stringify(value)) as unknown);
        JSON.stringify(state);
      },
    },
    workspaceState: { get: () => undefined, update: async (_, value) => void JSON.stringify(value) },
    files: {
      read: async (path) => folderOf(path).get(nameOf(path)),
      write: async (path, text) => void folderOf(path).set(nameOf(path), text),
      list: async (folder) => [...folderOf(folder).keys()],
      remove: async (path) => void folderOf(path).delete(nameOf(path)),
    },
    trouble: { setAside: unexpected, newerVersion: unexpected, writeFailed: unexpected },
    clock: {
      now: () => 0,
      after: (_, call) => {
        timers.push(call);
        return () => undefined;
      },
    },
    writer: 'machine0',
    session: 'bench',
  };
  return { ports, state, files, timers };
}

function wonGame(): Game {
  const { start } = numberedDeal(rules, 1);
  const answer = solveNow({ rules, position: start, goal: 'any', budget: Infinity });
  return (answer.verdict === 'winnable' ? answer.moves : []).reduce(
    (game, move) => {
      const played = play(game, { ...move, count: 1 }, []);
      return played.ok ? played.value : game;
    },
    newGame(rules, start),
  );
}
