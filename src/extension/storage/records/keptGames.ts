// Lines, in files. Losing these loses no score, so one that cannot be read is passed over.
import * as v from 'valibot';
import { type DealId, formatDealId } from '../../../engine/deal';
import { moveCount } from '../../../engine/game';
import type { Rules } from '../../../engine/rules';
import { type DealtGame, type EndedAttempt, hasEnded } from '../../model/attempt';
import { type Par, mergePar } from '../../model/par';
import type { Files } from '../files';
import { count, loadAttempt, saveAttempt } from '../savedAttempt';
import { packMoves, unpackWin } from '../savedLine';

export const KEPT_RESULTS = 2000;
const json = v.pipe(v.string(), v.parseJson());
const savedPar = v.pipe(json, v.object({ line: v.string(), lowerBound: count }));

/** The latest results, and each deal's best win and par. */
export class KeptGames {
  /** A file is read before it is replaced, so this window's writes go one at a time. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly files: Files) {}

  keep(attempt: EndedAttempt): Promise<void> {
    return this.inTurn(async () => {
      const name = `${attempt.ending.at.toString(36).padStart(10, '0')}_${attempt.id}_${fileOf(attempt)}`;
      await this.files.write(`results/${name}`, JSON.stringify(saveAttempt(attempt)));
      await this.writeIfBest(attempt);
      const names = await this.newestResults();
      const outdated = names.filter((other) => other < name && other.includes(`_${attempt.id}_`));
      const current = names.filter((other) => !outdated.includes(other));
      for (const old of [...outdated, ...current.slice(KEPT_RESULTS)]) await this.files.remove(`results/${old}`);
    });
  }

  keepIfBest(attempt: EndedAttempt): Promise<void> {
    return this.inTurn(() => this.writeIfBest(attempt));
  }

  keepPar(dealt: DealtGame, found: Par): Promise<void> {
    return this.inTurn(async () => {
      const old = await this.par(dealt);
      const par = mergePar(old, found);
      if (par === old) return;
      await this.files.write(`par/${fileOf(dealt)}`, JSON.stringify({ ...par, line: packMoves(par.line) }));
    });
  }

  async par(dealt: DealtGame): Promise<Par | undefined> {
    const saved = v.safeParse(savedPar, await this.files.read(`par/${fileOf(dealt)}`).catch(() => undefined));
    const line = saved.success ? unpackWin(dealt.game.rules, dealt.deal.start, saved.output.line) : undefined;
    return saved.success && line ? { line, lowerBound: Math.min(saved.output.lowerBound, line.length) } : undefined;
  }

  /** Newest first. */
  async latest(most: number): Promise<EndedAttempt[]> {
    return this.readAll((await this.newestResults()).slice(0, most).map((name) => `results/${name}`));
  }

  async last(): Promise<EndedAttempt | undefined> {
    return (await this.latest(1))[0];
  }

  /** A deal's best win, and its latest result if that is another. */
  async forDeal(rules: Rules, id: DealId): Promise<EndedAttempt[]> {
    const file = fileName(rules, id);
    const latest = (await this.newestResults()).filter((name) => name.endsWith(`_${file}`)).slice(0, 1);
    const [first, second] = await this.readAll([`best/${file}`, ...latest.map((name) => `results/${name}`)]);
    return first ? [first, ...(second && second.id !== first.id ? [second] : [])] : [];
  }

  /** Tells which deals have a line, without reading any. */
  async index(): Promise<(rules: Rules, id: DealId) => boolean> {
    const results = (await this.newestResults()).map((name) => name.slice(name.lastIndexOf('_') + 1));
    const names = new Set([...results, ...(await this.files.list('best'))]);
    return (rules, id) => names.has(fileName(rules, id));
  }

  async bestWins(): Promise<EndedAttempt[]> {
    return this.readAll((await this.files.list('best')).sort().map((name) => `best/${name}`));
  }

  private async writeIfBest(attempt: EndedAttempt): Promise<void> {
    if (!attempt.ending.won || attempt.ending.assisted) return;
    const path = `best/${fileOf(attempt)}`;
    const [old] = await this.readAll([path]);
    if (!old || lengthOf(attempt) < lengthOf(old)) await this.files.write(path, JSON.stringify(saveAttempt(attempt)));
  }

  private async newestResults(): Promise<string[]> {
    return (await this.files.list('results')).sort().reverse();
  }

  private async readAll(paths: readonly string[]): Promise<EndedAttempt[]> {
    const attempts: EndedAttempt[] = [];
    for (const path of paths) {
      const saved = v.safeParse(json, await this.files.read(path));
      const attempt = saved.success ? loadAttempt(saved.output).value : undefined;
      if (attempt && hasEnded(attempt)) attempts.push(attempt);
    }
    return attempts;
  }

  private inTurn(write: () => Promise<void>): Promise<void> {
    const done = this.writing.then(write, write);
    this.writing = done;
    return done;
  }
}

function lengthOf({ game, ending }: EndedAttempt): number {
  return moveCount(game, ending.node);
}

function fileOf({ game, deal }: DealtGame): string {
  return fileName(game.rules, deal.id);
}

function fileName(rules: Rules, id: DealId): string {
  return `${rules.name}-${formatDealId(id).replace('#', '')}.json`;
}
