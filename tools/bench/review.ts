// Reviews and very long games, on the real table with the solver in this thread. Times are CPU time.
import { meanBy } from 'es-toolkit';
import { numberedDeal } from '../../src/engine/deal';
import { MAX_MOVES } from '../../src/engine/formats/size';
import { type Game, moveCount, newGame, play, positionOf } from '../../src/engine/game';
import { type Move, legalMoves, stepAll } from '../../src/engine/move';
import { isWon } from '../../src/engine/position';
import { GAMES } from '../../src/engine/rules';
import { seededRandom } from '../../src/engine/shuffle';
import { BUDGETS } from '../../src/engine/solver/budgets';
import { solveNow } from '../../src/engine/solver/solve';
import { advise } from '../../src/extension/analysis/advice';
import { emptyBook, lineIn, withAnswer } from '../../src/extension/analysis/book';
import type { Solver } from '../../src/extension/analysis/client';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import type { DealtGame } from '../../src/extension/model/attempt';
import { Store } from '../../src/extension/storage';
import type { Memento } from '../../src/extension/storage/ports';
import type { Event } from '../../src/extension/table/events';
import { Table } from '../../src/extension/table/table';
import { readPreferences } from '../../src/extension/vscode/readPreferences';
import type { View } from '../../src/protocol';
import { patchedParts } from '../../src/protocol/patch';
import type { ReviewIntent, ReviewView } from '../../src/protocol/review';
import { report, spread } from './editor/rig';
import { playSimply } from './simplePlayer';

const rules = GAMES.freecell;
const FIRST_DEAL = 2001;
const GAMES_OF_EACH_KIND = 15;
/** The wins that are timed have about 120 moves. */
const WIN_LENGTH = { least: 110, most: 130 };
/** How often the player of those games makes a move without looking ahead. */
const CARELESSNESS = 0.3;
const SAMPLES = 100;

export async function benchReviews(): Promise<void> {
  const games = { won: [] as DealtGame[], lost: [] as DealtGame[] };
  for (let number = FIRST_DEAL; Math.min(games.won.length, games.lost.length) < GAMES_OF_EACH_KIND; number++) {
    const dealt = carelessGame(number);
    const moves = moveCount(dealt.game);
    if (!isWon(positionOf(dealt.game))) games.lost.push(dealt);
    else if (moves >= WIN_LENGTH.least && moves <= WIN_LENGTH.most) games.won.push(dealt);
  }
  await benchGames('a win of about 120 moves', games.won.slice(0, GAMES_OF_EACH_KIND));
  await benchGames('a lost game', games.lost.slice(0, GAMES_OF_EACH_KIND));
  for (const moves of [MAX_MOVES / 10, MAX_MOVES]) await benchLongGame(longGame(moves));
}

async function benchGames(kind: string, games: readonly DealtGame[]): Promise<void> {
  const whole: number[] = [];
  const first: number[] = [];
  const found: number[] = [];
  for (const dealt of games) {
    const rig = await TableRig.open();
    const start = cpuTime();
    rig.table.dispatch(openReview(dealt));
    await rig.table.until(() => rig.review.canLearn || !rig.review.isBusy);
    if (rig.review.canLearn) first.push(cpuTime() - start);
    await rig.table.until(() => !rig.review.isBusy);
    whole.push(cpuTime() - start);
    found.push(rig.review.highlights.length);
  }
  report(`A review of ${kind}`, `${spread(whole)}, with ${meanBy(found, Number).toFixed(1)} moves picked out`);
  report('Its first turning point', spread(first));
}

async function benchLongGame(dealt: DealtGame): Promise<void> {
  const { game } = dealt;
  const length = game.turns.length.toLocaleString('en');
  const rig = await TableRig.open();
  const act = (intent: Omit<ReviewIntent, 'type'>): Event =>
    ({ type: 'inMode', kind: 'review', event: { type: 'review', ...intent } }) as Event;
  const untilIdle = async (event: Event): Promise<string> => {
    const [start, bytes] = [cpuTime(), rig.bytes];
    rig.table.dispatch(event);
    await rig.table.until(() => !rig.review.isBusy);
    return `${((cpuTime() - start) / 1000).toFixed(1)} s, ${((rig.bytes - bytes) / 1e6).toFixed(2)} MB posted`;
  };
  const repeated = async (eventAt: (index: number) => Event): Promise<string> => {
    const bytes = rig.bytes;
    const times: number[] = [];
    for (let index = 0; index < SAMPLES; index++) {
      const event = eventAt(index);
      const start = cpuTime();
      rig.table.dispatch(event);
      await rig.store.settled();
      times.push(cpuTime() - start);
    }
    return `${spread(times)}, ${Math.round((rig.bytes - bytes) / SAMPLES)} bytes posted`;
  };
  report(`A review of ${length} moves`, await untilIdle(openReview(dealt)));
  report('A step in it', await repeated(() => act({ act: 'next' })));
  const note = (index: number): Event => act({ act: 'note', node: 1, text: 'x'.repeat(index + 1) } as ReviewIntent);
  report('A key typed into a note, and its save', await repeated(note));
  report('Its costs against par', await untilIdle(act({ act: 'switchMeasure' })));

  await rig.table.start({ type: 'import', dealt });
  const random = seededRandom(1);
  const move = (): Event => {
    const { from, to } = reversibleMove(rig.table.state.currentGame!.attempt.game, random);
    return { type: 'move', intent: { type: 'typed', from, to, selected: 1 } };
  };
  report(`A move and its save, in a game of ${length}`, await repeated(move));
}

/** A game by a player who mostly sees a way to win, and now and then makes a move that only looks good. */
function carelessGame(number: number): DealtGame {
  const deal = numberedDeal(rules, number);
  const random = seededRandom(number);
  let game = newGame(rules, deal.start);
  let book = emptyBook(rules);
  while (!isWon(positionOf(game))) {
    const position = positionOf(game);
    if (!lineIn(book, position))
      book = withAnswer(book, position, solveNow({ rules, position, goal: 'short', budget: BUDGETS.hasty }));
    const advice = advise(book, position, 'safe');
    const careless = !advice || random() < CARELESSNESS ? playSimply(rules, position, random).turns : [];
    if (!advice)
      return { deal, game: careless.reduce((next, { action }) => valueOf(play(next, action, 'safe')), game) };
    game = valueOf(careless[0] ? play(game, careless[0].action, 'safe') : play(game, advice.action, advice.followUp));
  }
  return { deal, game };
}

/** Half of a win, and then moves that can be taken back, so that the game stays winnable through many positions. */
function longGame(moves: number): DealtGame {
  const deal = numberedDeal(rules, FIRST_DEAL);
  const answer = solveNow({ rules, position: deal.start, goal: 'short', budget: BUDGETS.hasty });
  const win = answer.verdict === 'winnable' ? answer.moves : [];
  const random = seededRandom(moves);
  let game = newGame(rules, deal.start);
  while (game.turns.length < moves) {
    const move = game.turns.length < win.length / 2 ? win[game.turns.length]! : reversibleMove(game, random);
    game = valueOf(play(game, { ...move, count: 1 }, 'off'));
  }
  return { deal, game };
}

function reversibleMove(game: Game, random: () => number): Move {
  const position = positionOf(game);
  const moves = legalMoves(rules, position).filter(
    (move) => stepAll(rules, position, [move, { from: move.to, to: move.from }]).ok,
  );
  return moves[Math.floor(random() * moves.length)]!;
}

function openReview(dealt: DealtGame): Event {
  return { type: 'open', kind: 'review', opening: { kind: 'game', id: 'bench', dealt } };
}

/** A visible table whose storage is in memory. It counts the bytes that it would post to the board. */
class TableRig {
  readonly store: Store;
  readonly table: Table;
  view: Partial<View> = {};
  bytes = 0;

  private constructor() {
    const clock = { now: Date.now, after: () => () => undefined };
    const fail = (cause?: unknown): never => {
      throw new Error('The table reported a fault', { cause });
    };
    const texts = new Map<string, string>();
    this.store = new Store({
      globalState: memento(),
      workspaceState: memento(),
      files: {
        read: (path) => Promise.resolve(texts.get(path)),
        write: (path, text) => Promise.resolve(void texts.set(path, text)),
        remove: (path) => Promise.resolve(void texts.delete(path)),
        list: (folder) => Promise.resolve([...texts.keys()].flatMap((path) => path.split(`${folder}/`).slice(1, 2))),
      },
      trouble: { setAside: fail, newerVersion: fail, writeFailed: fail },
      clock,
      writer: 'bench',
      session: 'bench',
    });
    const solver: Solver = {
      ask: (question) => Promise.resolve(solveNow(question)),
      perform: (name, input) => Promise.resolve(performNow(name, input)),
      release: () => undefined,
    };
    const settings: Record<string, unknown> = { autoplay: 'off', par: false, startupShow: false };
    this.table = new Table(
      {
        store: this.store,
        solver,
        clock,
        log: (_, cause) => fail(cause),
        confirmGivingUp: () => Promise.resolve(true),
        publish: (parts, patches) => {
          this.bytes += JSON.stringify({ parts, patches }).length;
          this.view = { ...this.view, ...parts, ...patchedParts(this.view, patches) };
        },
      },
      'bench',
      readPreferences((name) => settings[name]),
    );
  }

  static async open(): Promise<TableRig> {
    const rig = new TableRig();
    const deal = numberedDeal(rules, 1);
    rig.table.dispatch({ type: 'playDeal', dealt: { deal, game: newGame(rules, deal.start) } });
    rig.table.dispatch({ type: 'tab', tab: 'visible' });
    return rig;
  }

  get review(): ReviewView {
    return this.view.panel as ReviewView;
  }
}

/** It keeps JSON, as the editor does. */
function memento(): Memento {
  const values = new Map<string, string | undefined>();
  return {
    get: (key) => JSON.parse(values.get(key) ?? 'null') ?? undefined,
    update: (key, value) => Promise.resolve(void values.set(key, JSON.stringify(value))),
  };
}

function valueOf(played: ReturnType<typeof play>): Game {
  if (!played.ok) throw new Error('The benchmark made an illegal move');
  return played.value;
}

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
