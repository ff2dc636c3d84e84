// The moves of finished games, and the lines of pars. Losing one loses no record, so one that cannot be read is passed over.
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
type ByDeal = 'best' | 'par';

const MOST_RESULTS = 2000;
/** Past this, a folder loses the files of deals that are no longer listed. */
const MOST_BY_DEAL = MOST_DEALS + 1000;
const savedPar = v.object({ line: v.string(), lowerBound: count });

export class GameFiles {
  /** A file is read before it is replaced, so this window's writes go one at a time. */
  private writing: Promise<unknown> = Promise.resolve();
  /** Roughly how many files each folder has, since listing 32,000 at every win would be slow. */
  private readonly sizes: Partial<Record<ByDeal, number>> = {};

  constructor(
    private readonly files: Files,
    private readonly deals: () => Deals,
  ) {}

  /** Newest first. */
  async latest(most: number): Promise<EndedAttempt[]> {
    return this.readAll((await this.results()).slice(0, most).map((name) => `results/${name}`));
  }

  async byId(id: string): Promise<EndedAttempt | undefined> {
    const names = (await this.results()).filter((name) => name.includes(`_${id}_`));
    return (await this.readAll(names.map((name) => `results/${name}`)))[0];
  }

  /** A deal's best win, and its latest result if that is another. */
  async forDeal(rules: Rules, id: DealId): Promise<EndedAttempt[]> {
    const file = fileName(rules.name, id);
    const latest = (await this.results()).filter((name) => name.endsWith(`_${file}`)).slice(0, 1);
    const [first, second] = await this.readAll([`best/${file}`, ...latest.map((name) => `results/${name}`)]);
    return first ? [first, ...(second && second.id !== first.id ? [second] : [])] : [];
  }

  /** Tells which deals have moves, without reading any. */
  async index(): Promise<(rules: Rules, id: DealId) => boolean> {
    const results = (await this.results()).map((name) => name.slice(name.lastIndexOf('_') + 1));
    const names = new Set([...results, ...(await this.files.list('best'))]);
    return (rules, id) => names.has(fileName(rules.name, id));
  }

  async bestWins(): Promise<EndedAttempt[]> {
    return this.readAll((await this.files.list('best')).sort().map((name) => `best/${name}`));
  }

  async par(dealt: DealtGame): Promise<Par | undefined> {
    const saved = parseJson(await this.files.read(`par/${fileOf(dealt)}`).catch(() => undefined));
    if (!v.is(savedPar, saved)) return undefined;
    const line = unpackWin(dealt.game.rules, dealt.deal.start, saved.line);
    return line && { line, lowerBound: Math.min(saved.lowerBound, line.length) };
  }

  /** `tick` is that of the attempt's journal entry, which orders the results. */
  async keep(attempt: EndedAttempt, tick: number): Promise<void> {
    await this.keepIfBest(attempt);
    await this.files.write(`results/${prefixOf(tick)}_${attempt.id}_${fileOf(attempt)}`, textOf(attempt));
    await this.remove('results', (await this.results()).slice(MOST_RESULTS));
  }

  /** True if it is the best now, and was not before. */
  keepIfBest(attempt: EndedAttempt): Promise<boolean> {
    return this.inTurn(async () => {
      if (!attempt.ending.won || attempt.assisted) return false;
      const [old] = await this.readAll([`best/${fileOf(attempt)}`]);
      // One that is better than the records know of is left from before the deals were cleared.
      const best = findRow(this.deals().rows[attempt.game.rules.name], attempt.deal.id)?.best ?? 0;
      if (old && lengthOf(old) >= best && lengthOf(old) <= lengthOf(attempt)) return false;
      await this.writeByDeal('best', attempt, textOf(attempt));
      return true;
    });
  }

  keepPar(dealt: DealtGame, found: Par): Promise<void> {
    return this.inTurn(async () => {
      const old = await this.par(dealt);
      const par = mergePar(old, found);
      if (par !== old) await this.writeByDeal('par', dealt, JSON.stringify({ ...par, line: packMoves(par.line) }));
    });
  }

  /** Removes what Clear Previous Deals erased at `tick`, and leaves what has been played since. */
  clear(tick: number): Promise<void> {
    return this.inTurn(async () => {
      await this.remove(
        'results',
        (await this.results()).filter((name) => name < prefixOf(tick)),
      );
      await this.removeUnlisted('best');
      await this.removeUnlisted('par');
    });
  }

  async settled(): Promise<void> {
    await this.writing;
  }

  private async writeByDeal(folder: ByDeal, dealt: DealtGame, text: string): Promise<void> {
    this.sizes[folder] ??= (await this.files.list(folder)).length;
    if (++this.sizes[folder] > MOST_BY_DEAL) await this.removeUnlisted(folder);
    await this.files.write(`${folder}/${fileOf(dealt)}`, text);
  }

  private async removeUnlisted(folder: ByDeal): Promise<void> {
    const names = await this.files.list(folder);
    const listed = Object.entries(this.deals().rows).flatMap(([game, rows]) =>
      allRows(rows).flatMap(({ id, best }) => (folder === 'par' || best ? fileName(game, id) : [])),
    );
    const kept = new Set(listed);
    await this.remove(
      folder,
      names.filter((name) => !kept.has(name)),
    );
    this.sizes[folder] = undefined;
  }

  private async remove(folder: string, names: readonly string[]): Promise<void> {
    for (const name of names) await this.files.remove(`${folder}/${name}`);
  }

  /** Newest first. */
  private async results(): Promise<string[]> {
    return (await this.files.list('results')).sort().reverse();
  }

  private async readAll(paths: readonly string[]): Promise<EndedAttempt[]> {
    const attempts: EndedAttempt[] = [];
    for (const path of paths) {
      const attempt = readAttempt(parseJson(await this.files.read(path))).value;
      if (attempt && hasEnded(attempt)) attempts.push(attempt);
    }
    return attempts;
  }

  private inTurn<Value>(write: () => Promise<Value>): Promise<Value> {
    const done = this.writing.then(write);
    this.writing = done.catch(() => undefined);
    return done;
  }
}

/** The letter sorts it after the results of version 2, whose names begin with a time. */
function prefixOf(tick: number): string {
  return `t${String(tick).padStart(9, '0')}`;
}

function textOf(attempt: EndedAttempt): string {
  return JSON.stringify(saveAttempt(attempt));
}

function lengthOf({ game, ending }: EndedAttempt): number {
  return moveCount(game, ending.node);
}

function fileOf({ game, deal }: DealtGame): string {
  return fileName(game.rules.name, deal.id);
}

function fileName(game: string, id: DealId): string {
  return `${game}-${formatDealId(id).replace('#', '')}.json`;
}
