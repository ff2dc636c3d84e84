// Two windows on one store, driven at random, beside a model of what each player has been told.
import { isEqual } from 'es-toolkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DECK } from '../../../src/engine/card';
import { graft, moveCount, positionOf } from '../../../src/engine/game';
import { isWon } from '../../../src/engine/position';
import { encodePosition } from '../../../src/engine/positionCode';
import type { Answer, Progress, Question } from '../../../src/engine/solver/answer';
import type { Attempt } from '../../../src/extension/model/attempt';
import { isRecorded } from '../../../src/extension/model/records';
import { laterWinId, resultId } from '../../../src/extension/model/records/results';
import { allCards, legalActions } from '../../engine/support';
import { settle, think } from '../doubles';
import { World, numbered, winningKeys } from '../world';
import { runs } from '../../seed';

const COMMANDS = ['undo', 'redo', 'restart', 'hint', 'sendAllHome', 'backToWinnable', 'back', 'playOn'] as const;
const STEPS = [
  ...COMMANDS,
  ...([
    'move',
    'move',
    'move',
    'move',
    'win',
    'win',
    'deal',
    'decline',
    'shuffle',
    'demo',
    'review',
    'prove',
    'page',
  ] as const),
  ...(['wait', 'wait', 'answer', 'answer', 'answer', 'crash', 'hide', 'close', 'reload', 'reload', 'resume'] as const),
  ...(['breakRecords', 'breakWorkspace', 'breakFiles', 'mend', 'mend', 'collide', 'focus', 'focus', 'stale'] as const),
];

const searches = new Map<string, { answer: Answer; progress?: Progress }>();

/** The same few positions come up in every run. */
function recall(question: Question, onProgress?: (progress: Progress) => void) {
  const key = [question.goal === 'any', question.rules.name, encodePosition(question.position)].join();
  let progress;
  if (!searches.has(key)) searches.set(key, { answer: think(question, (latest) => (progress = latest)), progress });
  const search = searches.get(key)!;
  if (search.progress) onProgress?.(search.progress);
  return search.answer;
}

class Model {
  /** By attempt: every turn that a board has shown. */
  readonly shown = new Map<string, Attempt>();
  /** By attempt: whether it was won. */
  readonly results = new Map<string, boolean>();
  readonly wins = new Map<string, Attempt>();
  readonly windows: World[] = [];
  private readonly unanswered: { answer(): void; crash(): void }[] = [];
  /** The records before their latest write, which a colliding write of the other window would put back. */
  private earlier?: { values: Record<string, unknown>; at: number };

  async start(sharesFolder: boolean) {
    const first = this.adopt(new World({ par: true, outlook: true }));
    await first.deal(2);
    this.windows.push(first, this.adopt(await first.another(sharesFolder ? first.workspace : undefined)));
  }

  get machine() {
    return this.windows[0].machine;
  }

  async run(step: (typeof STEPS)[number], index: number, choice: number) {
    const world = this.windows[index];
    const before = { values: this.machine.global.values, at: world.clock.time };
    const other = this.windows[1 - index];
    const actions: Record<string, () => unknown> = {
      move: () => this.move(world, choice),
      win: async () => (await (await world.do('restart')).do('back')).type(winningKeys(2)),
      deal: () => Object.assign(world, { agrees: true }).deal(2),
      decline: () => Object.assign(world, { agrees: false }).deal(2),
      shuffle: () => world.do('dailyDeal'),
      demo: () => world.do({ type: 'open', kind: 'demo', opening: { ownDeals: choice % 2 === 0 } }),
      review: async () =>
        (await world.do()).state.currentGame &&
        world.do({ type: 'open', kind: 'review', opening: { kind: 'text', dealt: numbered(2) } }),
      prove: () => world.do({ type: 'inPlay', event: { type: 'proof', status: choice % 2 ? 'running' : 'cancelled' } }),
      page: () => world.do({ type: 'page', page: choice % 4 ? undefined : 'scores' }),
      wait: () => world.clock.advance(choice % 4000),
      answer: () => this.unanswered.splice(0, 1 + (choice % 8)).forEach(({ answer }) => answer()),
      crash: () => this.unanswered.pop()?.crash(),
      hide: () => world.state.tab === 'visible' && world.tab('hidden'),
      close: () => world.tab('closed'),
      focus: () =>
        [false, true].forEach((focused) =>
          world.table.dispatch({ type: 'focus', focused, localTime: world.clock.time }),
        ),
      // The other window gives up its copy of this game, which is then won here before anything has caught up.
      stale: async () => {
        await (await (await (await world.do('leave')).do('restart')).do('back')).type(winningKeys(2, 0, 1));
        await Object.assign(await other.resume(), { agrees: true }).do('giveUp');
        await world.type(winningKeys(2, 1));
      },
      resume: () => world.resume(),
      reload: () => this.reload(index),
      breakRecords: () => (this.machine.global.failing = true),
      breakWorkspace: () => (world.workspace.failing = true),
      breakFiles: () => (this.machine.files.failing = true),
      mend: () => this.mend(),
      collide: () => this.earlier?.at === world.clock.time && (this.machine.global.values = this.earlier.values),
    };
    await (actions[step] ?? (() => world.do(step as (typeof COMMANDS)[number])))();
    await settle();
    this.earlier = before.values === this.machine.global.values || step === 'collide' ? undefined : before;
    for (const each of [this.windows[index], other]) this.check(each);
  }

  /** After a quiet spell, a new window finds every result once, and every move of each game that has none. */
  async finish() {
    await this.mend();
    const last = await this.windows[0].another();
    await last.clock.advance(10_000);
    const records = last.store.records;
    for (const id of this.results.keys()) expect(isRecorded(records, id), id).toBe(true);
    const recordedWins = records.results.filter(({ outcome }) => outcome !== 'lost');
    for (const { id, game, ending } of this.wins.values()) {
      const ids = [resultId(id), laterWinId(resultId(id), moveCount(game, ending.node))];
      expect(
        recordedWins.some((result) => ids.includes(result.id)),
        `the win of ${id}`,
      ).toBe(true);
    }
    expect(recordedWins.length).toBeLessThanOrEqual(this.wins.size);
    // A deal counts only until it is first won, so later results add nothing.
    const { played, won } = last.standings().statistics;
    expect(played).toBeLessThanOrEqual(this.results.size + this.wins.size);
    expect(won).toBeLessThanOrEqual(new Set(recordedWins.map(({ deal }) => deal)).size);
    expect([played > 0, won > 0]).toEqual([this.results.size > 0, [...this.results.values()].includes(true)]);
    const waiting = await last.table.catchUp();
    for (const [id, { game }] of this.shown) {
      if (this.results.has(id)) continue;
      const kept = waiting.find((attempt) => attempt.id === id)!.game;
      expect(graft(kept, game).game, id).toBe(kept);
    }
    for (const world of [...this.windows, last]) await world.tab('closed');
    await last.clock.advance(60_000);
    expect(last.clock.timers).toEqual([]);
  }

  private adopt(world: World) {
    world.solver.answer = (question, onProgress) =>
      new Promise((resolve, reject) => {
        this.unanswered.push({
          answer: () => world.isAlive && resolve(recall(question, onProgress)),
          crash: () => world.isAlive && reject(new Error('Crash')),
        });
      });
    world.table.watch(({ currentGame, writes }) => {
      for (const write of writes) if (write.kind === 'result') this.noteResult(write.attempt);
      if (currentGame) this.note(currentGame.attempt);
    });
    return world;
  }

  private noteResult(attempt: Attempt) {
    if (attempt.ending?.won) this.wins.set(`${attempt.id} ${attempt.ending.node}`, attempt);
    this.note(attempt);
  }

  private note(attempt: Attempt) {
    const [{ id, ending, touched }, known] = [attempt, this.shown.get(attempt.id)];
    if (ending) this.results.set(id, ending.won || this.results.get(id) === true);
    if (touched && known?.game.turns !== attempt.game.turns)
      this.shown.set(id, { ...attempt, game: known ? graft(attempt.game, known.game).game : attempt.game });
  }

  private async move(world: World, choice: number) {
    const { snapshot } = await world.do();
    const actions = snapshot ? legalActions(snapshot.rules, snapshot.position) : [];
    const { from, to } = actions[choice % actions.length] ?? { from: '1', to: '2' };
    await world.type(from + to);
  }

  /** The records may still be failing. A game that no disk would take is past saving, so the files are mended first. */
  private async reload(index: number) {
    const old = this.windows[index];
    this.machine.files.failing = false;
    await old.clock.advance(this.hasFailed(old) ? 30_000 : 0);
    const before = old.state.currentGame?.attempt;
    old.vanish();
    const world = (this.windows[index] = this.adopt(await old.another(old.workspace)));
    if (before) await world.table.catchUp(before.id);
    await world.do();
    if (!before?.touched || this.results.has(before.id)) return;
    expect([world.attempt.id, world.attempt.revision >= before.revision]).toEqual([before.id, true]);
    expect(graft(world.attempt.game, before.game).game).toBe(world.attempt.game);
  }

  private hasFailed(world: World) {
    return world.trouble.failures.length > 0;
  }

  private async mend() {
    for (const store of [this.machine.global, this.machine.files, ...this.windows.map(({ workspace }) => workspace)])
      store.failing = false;
    await this.machine.clock.advance(this.windows.some(this.hasFailed) ? 70_000 : 4000);
  }

  /** The board shows the state, and each open question has a reason in it. */
  private check({ state, solver, snapshot }: World) {
    const { tab, activeMode, currentGame: own, request, awaitingPar, upcoming, records } = state;
    if (tab !== 'closed' && own && !activeMode) {
      expect(snapshot.position).toEqual(positionOf(own.attempt.game));
      expect(allCards(snapshot.position)).toEqual(DECK);
      expect(snapshot.mode.win !== undefined).toBe(isWon(snapshot.position));
    }
    const isProving = own?.proof?.status === 'running';
    const ownGames = [own, ...awaitingPar].flatMap((play) => play?.attempt.game ?? []);
    // Some searches take a free cell away, so only the columns are compared.
    const isInOwnGame = ({ columns }) =>
      ownGames.some((game) =>
        [game.start, ...game.turns.map(({ after }) => after)].some((each) => isEqual(each.columns, columns)),
      );
    for (const { goal, position, rules } of solver.open) {
      const asked = { request, proof: isProving && isInOwnGame(position) };
      const whileVisible = {
        activeMode,
        ownGame: isInOwnGame(position),
        help: own && (own.coaching.isBackAsked || own.coaching.hintsAsked > 0 || own.attempt.hints > 0),
        upcoming: own?.analysis.parSearch === 'done' && !upcoming?.analysis,
        practice: records.results.length > records.practice.games.length,
      };
      const reasons = tab === 'closed' ? {} : tab === 'visible' ? { ...asked, ...whileVisible } : asked;
      expect(Object.values(reasons).some(Boolean), `${goal} of ${rules.name} ${encodePosition(position)}`).toBe(true);
    }
  }
}

it('loses no move or win, counts each result once, and runs no job without a reason', async () => {
  const step = fc.tuple(fc.constantFrom(...STEPS), fc.nat(1), fc.nat(9999));
  await fc.assert(
    fc.asyncProperty(fc.boolean(), fc.array(step, { maxLength: 90, size: 'max' }), async (sharesFolder, script) => {
      const model = new Model();
      await model.start(sharesFolder);
      for (const each of script) await model.run(...each);
      await model.finish();
    }),
    { numRuns: runs(12) },
  );
});
