// Rebuilding the records when globalState's copy is damaged or gone.
import { groupBy, mapValues } from 'es-toolkit';
import type { EndedAttempt } from '../model/attempt';
import { rowAfter, withFact } from '../model/records/apply';
import { keysOf } from '../model/records/counts';
import { packRow } from '../model/records/dealRows';
import { type Deals, NO_DEALS, mergeDeals } from '../model/records/deals';
import { type EndedFact, endedFact } from '../model/records/facts';
import { NO_RECORDS, type Records, mergeStandings } from '../model/records/records';
import { parseJson } from './formats/fields';
import { EMPTY_LEDGER, type Ledger, packLedger } from './formats/ledger';
import { type GameFiles, playedTick } from './gameFiles';
import { KEPT_ENTRIES, tickOf } from './journal';
import { readLedger } from './migrations';
import type { StorePorts } from './ports';

const FOLDER = 'snapshots';
/** Well within the journal, so that the journal always reaches back to the latest snapshot. */
const ENTRIES_BETWEEN = KEPT_ENTRIES / 2;

/** A copy of the records in a file. With the journal entries that follow it, it gives the records exactly. */
export class Snapshots {
  /** The tick of the latest snapshot that this window knows to be whole. */
  private tick?: number;
  /** A write keeps its name until it succeeds, so that its retries leave one torn file at most. */
  private nextName?: string;

  constructor(private readonly ports: Pick<StorePorts, 'files' | 'session'>) {}

  async latest(): Promise<Ledger | undefined> {
    const { files } = this.ports;
    for (const name of (await files.list(FOLDER)).sort((first, second) => tickOf(second) - tickOf(first))) {
      const stored = parseJson(await files.read(`${FOLDER}/${name}`));
      const { value, state } = readLedger(stored, () => undefined);
      if (stored !== undefined && state === 'whole') return value;
    }
    return undefined;
  }

  /** Writes a snapshot if one is due. After Clear Previous Deals one always is, since the old one lists the deals. */
  async keep(ledger: Ledger): Promise<void> {
    const { files, session } = this.ports;
    if (ledger === EMPTY_LEDGER) return;
    this.tick ??= (await this.latest())?.tick ?? -Infinity;
    if (ledger.tick < this.tick + ENTRIES_BETWEEN && ledger.clearedTick <= this.tick) return;
    const name = (this.nextName ??= `${ledger.tick}-${session}.json`);
    await files.write(`${FOLDER}/${name}`, JSON.stringify(packLedger(ledger)));
    this.nextName = undefined;
    for (const old of await files.list(FOLDER)) if (tickOf(old) < tickOf(name)) await files.remove(`${FOLDER}/${old}`);
    this.tick = ledger.tick;
  }
}

export function hasCounts({ counts }: Records): boolean {
  return keysOf(counts, 'serials').length > 0;
}

/** Without a snapshot, the files of finished games are all that is left from before the journal. */
export interface FromGameFiles {
  /** The results that were played in this profile before the journal's first entry. */
  readonly records: Records;
  /** The deals of every game that has a file. */
  readonly deals: Deals;
}

/** A file does not say whether statistics were on, or whether a reset followed, so every result counts. */
export async function readGameFiles(games: GameFiles, firstEntry: number, writer: string): Promise<FromGameFiles> {
  let records = NO_RECORDS;
  const facts: EndedFact[] = [];
  for (const path of [...(await games.bestPaths()), ...(await games.resultPaths()).reverse()]) {
    const attempt = await games.read(path);
    if (!attempt) continue;
    const fact = await factOf(attempt, games);
    facts.unshift(fact);
    if (playedTick(path) > 0 && playedTick(path) < firstEntry) records = withFact(records, fact, writer);
  }
  return { records, deals: dealsOf(facts) };
}

async function factOf(attempt: EndedAttempt, games: GameFiles): Promise<EndedFact> {
  return endedFact(attempt, { par: (await games.par(attempt))?.line.length, statistics: true, saveDeals: true });
}

/** `facts` has the latest first. */
function dealsOf(facts: readonly EndedFact[]): Deals {
  const rowOf = (fact: EndedFact): string => packRow({ ...rowAfter(undefined, fact), par: fact.par });
  const dealsIn = (some: readonly EndedFact[]): Deals => ({
    rows: mapValues(
      groupBy(some, ({ game }) => game),
      (ofGame) => ofGame.map(rowOf).join(''),
    ),
    order: [],
    boards: some.flatMap(({ board }) => board ?? []),
  });
  // A deal may have several rows here, of which a merge keeps the last. So the best win's row goes in again.
  return [facts, facts.filter(({ outcome }) => outcome === 'helped'), facts.filter(({ outcome }) => outcome === 'won')]
    .map(dealsIn)
    .reduce(mergeDeals, NO_DEALS);
}

/** All that either has. `salvaged` is what could be read of globalState. */
export function mergeRebuilt(rebuilt: Ledger, salvaged: Ledger): Ledger {
  const [own, other] = [rebuilt.records, salvaged.records];
  return {
    ...rebuilt,
    tick: Math.max(rebuilt.tick, salvaged.tick),
    applied: [...new Set([...rebuilt.applied, ...salvaged.applied])],
    records: { ...mergeStandings(own, other), deals: mergeDeals(own.deals, other.deals) },
  };
}
