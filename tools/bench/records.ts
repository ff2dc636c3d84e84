import { numberedDeal } from '../../src/engine/deal';
import { type Game, newGame, play } from '../../src/engine/game';
import { GAMES } from '../../src/engine/rules';
import { solveNow } from '../../src/engine/solver/solve';
import { NO_RECORDS, type Records, mergeRecords, withResult } from '../../src/extension/model/records';
import { systemClock } from '../../src/extension/storage/clock';
import { RecordStore } from '../../src/extension/storage/records';
import { report, spread } from './editor/rig';
import { fullDeals } from './fullDeals';

const RESULTS = 100_000;
const SAMPLES = 40;
const rules = GAMES.freecell;

/** The host's own time for one result, from the win to the last write, on a globalState that copies JSON as the editor's does. */
export async function benchRecords(): Promise<void> {
  const [game, began] = [wonGame(), Date.now()];
  const withWin = (records: Records, index: number, saveDeals: boolean): Records => {
    const [at, deal] = [began + index, numberedDeal(rules, index + 1)];
    const ending = { won: true, node: game.cursor, assisted: false, milliseconds: 300_000, at, date: '2026-12-25' };
    const attempt = {
      id: `a${index}`,
      deal,
      game,
      playedAt: at,
      gameSetting: rules.name,
      touched: true,
      ...ending,
      ending,
    };
    return withResult(records, attempt, { machine: 'bench', par: 87, statistics: true, saveDeals });
  };
  let records = NO_RECORDS;
  for (let index = 0; index < RESULTS; index++) records = withWin(records, index, false);
  records = mergeRecords(records, fullDeals());

  let state: Record<string, unknown> = {};
  const unused = (): never => {
    throw new Error('Nothing here is damaged or old');
  };
  const store = new RecordStore({
    globalState: {
      get: (key) => state[key],
      update: async (key, value) =>
        void (state = JSON.parse(JSON.stringify({ ...state, [key]: value })) as typeof state),
      setKeysForSync: unused,
    },
    files: { read: unused, write: unused, list: unused, remove: unused },
    trouble: { setAside: unused, newerVersion: unused, writeFailed: unused },
    clock: systemClock,
    random: Math.random,
    machineId: 'bench',
    onChange: () => undefined,
  });
  const samples: number[] = [];
  for (let index = RESULTS; samples.length <= SAMPLES; index++) {
    const start = performance.now();
    store.save((records = withWin(records, index, true)));
    await new Promise(setImmediate);
    samples.push(performance.now() - start);
  }
  report('Recording a result, with 32,000 deals and 100,000 results', spread(samples.slice(1)));
  report('globalState at that size', `${Math.round(JSON.stringify(state).length / 1024)} KB`);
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
