// The moves of finished games, and the lines of pars. The records do not depend on them, so an unreadable one is skipped.
import * as v from 'valibot';
import { type DealId, formatDealId } from '../../engine/deal';
import { moveCount } from '../../engine/game';
import type { Rules } from '../../engine/rules';
import { type DealtGame, type EndedAttempt, hasEnded } from '../model/attempt';
import { type Par, mergePar } from '../model/par';
import { allRows, findRow } from '../model/records/dealRows';
import { type Deals, MOST_DEALS } from '../model/records/deals';
import { count, parseJson } from './formats/fields';
import { saveAttempt } from './formats/savedAttempt';
import { packMoves, unpackWin } from './formats/savedLine';
import { readAttempt } from './migrations';
import type { Files } from './ports';

/** The folders with a file for each deal. */
type DealFolder = 'best' | 'par';

/** A finished game, ready to be written. It takes far less memory than the attempt, which holds every position. */
export interface GameFile {
  readonly id: string;
  readonly game: string;
  readonly deal: DealId;
  /** Present for an unassisted win. */
  readonly winningMoves?: number;
  readonly text: string;
}

/** The tick for a game that has no journal entry. It sorts before every game that has one. */
export const BEFORE_JOURNAL = 0;
export const MOST_RESULTS = 2000;
/** Past this many files, a folder loses those of the deals that are no longer listed. */
const MOST_DEAL_FILES = MOST_DEALS + 1000;
/** Holds a copy of a best win while its file is being replaced, since a failed write leaves that file cut short. */
const SPARES = 'spare';
const savedPar = v.object({ line: v.string(), lowerBound: count });

export function gameFileOf(attempt: EndedAttempt): GameFile {
  const { id, game, deal, ending, assisted } = attempt;
  const winningMoves = ending.won && !assisted ? moveCount(game, ending.node) : undefined;
  return { id, game: game.rules.name, deal: deal.id, winningMoves, text: JSON.stringify(saveAttempt(attempt)) };
}

/** The number of the journal entry that holds a result, or 0 if the game was not played in this profile's journal. */
export function playedTick(path: string): number {
  return Number(/^results\/t(\d+)_/.exec(path)?.[1] ?? 0);
}

export class GameFiles {
  /** A file is read before it is replaced, so this window's writes go one at a time. */
  private writing: Promise<unknown> = Promise.resolve();
  /** Roughly how many files each folder has, since listing 32,000 at every win would be slow. */
  private readonly sizes: Partial<Record<DealFolder, number>> = {};

  constructor(
    private readonly files: Files,
    private readonly deals: () => Deals,
  ) {}

  /** Newest first. */
  async latest(most: number): Promise<EndedAttempt[]> {
    return this.readAll((await this.resultPaths()).slice(0, most));
  }

  async byId(id: string): Promise<EndedAttempt | undefined> {
    return (await this.readAll((await this.resultPaths()).filter((path) => idIn(path) === id)))[0];
  }

  async ids(): Promise<Set<string>> {
    return new Set((await this.resultPaths()).map(idIn));
  }

  /** A deal's best win, and its latest result if that is another. */
  async forDeal(rules: Rules, id: DealId): Promise<EndedAttempt[]> {
    const name = fileName(rules.name, id);
    const latest = (await this.resultPaths()).filter((path) => path.endsWith(`_${name}`)).slice(0, 1);
    const [first, second] = await this.readAll([`best/${name}`, ...latest]);
    return first ? [first, ...(second && second.id !== first.id ? [second] : [])] : [];
  }

  /** Returns a function that tells whether a deal has moves on file, without reading any. */
  async index(): Promise<(rules: Rules, id: DealId) => boolean> {
    const results = (await this.resultPaths()).map((path) => path.slice(path.lastIndexOf('_') + 1));
    const names = new Set([...results, ...(await this.files.list('best'))]);
    return (rules, id) => names.has(fileName(rules.name, id));
  }

  /** Newest first. A result's name is `ORDER_ID_DEAL.json`. */
  async resultPaths(): Promise<string[]> {
    return (await this.paths('results')).reverse();
  }

  bestPaths(): Promise<string[]> {
    return this.paths('best');
  }

  async read(path: string): Promise<EndedAttempt | undefined> {
    const attempt = readAttempt(parseJson(await this.files.read(path))).value;
    if (attempt && hasEnded(attempt)) return attempt;
    return path.startsWith('best/') ? this.read(path.replace('best', SPARES)) : undefined;
  }

  async par(dealt: DealtGame): Promise<Par | undefined> {
    const saved = parseJson(await this.files.read(parPath(dealt)).catch(() => undefined));
    if (!v.is(savedPar, saved)) return undefined;
    const line = unpackWin(dealt.game.rules, dealt.deal.start, saved.line);
    return line && { line, lowerBound: Math.min(saved.lowerBound, line.length) };
  }

  /** `tick` is the number of the attempt's journal entry, which orders the results. */
  async keep(attempt: EndedAttempt, tick: number): Promise<void> {
    const file = gameFileOf(attempt);
    await this.keepBest([file]);
    await this.writeResult(`t${padded(tick)}`, file);
    await this.remove((await this.resultPaths()).slice(MOST_RESULTS));
  }

  /** Imported results sort before those that were played here. `age` is 0 for the latest of an import. */
  keepImported(file: GameFile, tick: number, age: number): Promise<void> {
    return this.writeResult(`i${padded(tick)}-${padded(MOST_RESULTS - age)}`, file);
  }

  /** A failed import can leave a file cut short, whose name would keep the next import from writing that game. */
  async removeTornImports(): Promise<void> {
    for (const path of (await this.resultPaths()).filter((each) => each.startsWith('results/i')))
      if (parseJson(await this.files.read(path)) === undefined) await this.files.remove(path);
  }

  /** Writes each win that is better than its deal's best, and returns how many were. The deals must all differ. */
  keepBest(wins: readonly GameFile[]): Promise<number> {
    return this.inTurn(async () => {
      await this.makeRoom('best');
      // Every write must be over before the next turn begins, also when one of them fails.
      const writes = wins.map((win) => this.keepIfBest(win));
      await Promise.allSettled(writes);
      return (await Promise.all(writes)).filter(Boolean).length;
    });
  }

  keepPar(dealt: DealtGame, found: Par): Promise<void> {
    return this.inTurn(async () => {
      const old = await this.par(dealt);
      const par = mergePar(old, found);
      if (par === old) return;
      await this.makeRoom('par');
      await this.files.write(parPath(dealt), JSON.stringify({ ...par, line: packMoves(par.line) }));
      if (!old) this.sizes.par!++;
    });
  }

  /** Removes what Clear Previous Deals erased at `tick`, and leaves what has been played or imported since. */
  clear(tick: number): Promise<void> {
    const tickIn = (path: string): number => Number(/^results\/[it](\d{9})/.exec(path)?.[1] ?? 0);
    return this.inTurn(async () => {
      await this.remove((await this.resultPaths()).filter((path) => tickIn(path) < tick));
      for (const folder of ['best', SPARES, 'par'] as const) await this.removeUnlisted(folder);
    });
  }

  async settled(): Promise<void> {
    await this.writing;
  }

  private async keepIfBest({ game, deal, winningMoves, text }: GameFile): Promise<boolean> {
    if (winningMoves === undefined) return false;
    const name = fileName(game, deal);
    const oldText = await this.files.read(`best/${name}`);
    if (oldText === text) return false;
    const oldAttempt = oldText === undefined ? undefined : await this.read(`best/${name}`);
    const old = oldAttempt && gameFileOf(oldAttempt);
    if (old?.winningMoves !== undefined && old.winningMoves <= winningMoves) {
      // A file that is better than the deal's row is left over from before the deals were cleared.
      if (old.winningMoves >= (findRow(this.deals().rows[game], deal)?.best ?? 0)) return false;
    }
    // If the file is cut short already, `old` came from the spare, which must then not be written over.
    if (old && parseJson(oldText) !== undefined) await this.files.write(`${SPARES}/${name}`, old.text);
    await this.files.write(`best/${name}`, text);
    if (old) await this.files.remove(`${SPARES}/${name}`);
    if (oldText === undefined) this.sizes.best!++;
    return true;
  }

  private writeResult(order: string, { id, game, deal, text }: GameFile): Promise<void> {
    return this.files.write(`results/${order}_${id}_${fileName(game, deal)}`, text);
  }

  private async makeRoom(folder: DealFolder): Promise<void> {
    this.sizes[folder] ??= (await this.files.list(folder)).length;
    if (this.sizes[folder] >= MOST_DEAL_FILES) await this.removeUnlisted(folder);
  }

  private async removeUnlisted(folder: DealFolder | typeof SPARES): Promise<void> {
    const paths = await this.paths(folder);
    const listed = Object.entries(this.deals().rows).flatMap(([game, rows]) =>
      allRows(rows).flatMap(({ id, best }) => (folder === 'par' || best ? `${folder}/${fileName(game, id)}` : [])),
    );
    const kept = new Set(listed);
    const unlisted = paths.filter((path) => !kept.has(path));
    await this.remove(unlisted);
    if (folder !== SPARES) this.sizes[folder] = paths.length - unlisted.length;
  }

  private async remove(paths: readonly string[]): Promise<void> {
    for (const path of paths) await this.files.remove(path);
  }

  private async paths(folder: string): Promise<string[]> {
    return (await this.files.list(folder)).sort().map((name) => `${folder}/${name}`);
  }

  private async readAll(paths: readonly string[]): Promise<EndedAttempt[]> {
    const attempts: (EndedAttempt | undefined)[] = [];
    for (const path of paths) attempts.push(await this.read(path));
    return attempts.filter((attempt) => attempt !== undefined);
  }

  private inTurn<Value>(write: () => Promise<Value>): Promise<Value> {
    const done = this.writing.then(write);
    this.writing = done.catch(() => undefined);
    return done;
  }
}

function padded(number: number): string {
  return String(number).padStart(9, '0');
}

function idIn(path: string): string {
  return path.slice(path.indexOf('_') + 1, path.lastIndexOf('_'));
}

function parPath({ game, deal }: DealtGame): string {
  return `par/${fileName(game.rules.name, deal.id)}`;
}

function fileName(game: string, id: DealId): string {
  return `${game}-${formatDealId(id).replace('#', '')}.json`;
}
