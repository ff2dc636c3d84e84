// Reads the records of version 1, which kept totals and tables in place of facts.
import * as v from 'valibot';
import { type DealId, parseDealId } from '../../../engine/deal';
import { winningScore } from '../../../engine/score';
import { hashText } from '../../../engine/shuffle';
import { NO_RECORDS, type Records, mergeRecords } from '../../model/records';
import { type DealRow, OUTCOMES, packRows, stampOf } from '../../model/records/dealRows';
import { resultId } from '../../model/records/facts';
import type { GameResult, Totals } from '../../model/records/results';
import type { Score } from '../../model/records/scores';
import { count } from '../savedAttempt';
import type { Salvage } from './salvage';
import * as schemas from './schemas';

const GAMES = ['freecell', 'bakers'] as const;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** Of the ids of recorded games, those that another window may still hold as under way. */
const REMEMBERED_IDS = 200;

const statistics = v.pipe(
  v.object({
    played: count,
    won: count,
    streak: count,
    bestStreak: count,
    bestMilliseconds: v.nullable(count),
    overPar: v.array(count),
  }),
  v.check(({ won, played }) => won <= played),
);

/** `tally` names the totals. It comes from the data, so that two windows that migrate at once make one tally. */
export function readVersion1(stored: unknown, salvage: Salvage): { records: Records; tally: string } {
  const root = salvage.object(stored);
  const standings = salvage.object(root.standings);
  const ids = salvage.list(v.string(), root.edits).filter((id) => /^\w+$/.test(id));
  const [totals, scores]: [Totals[], Score[]] = [[], []];
  // Times were not kept, so these facts are numbered in their order, from the first moment of 1970.
  const old = { moves: 0, milliseconds: 0 };
  const history = ids
    .slice(-REMEMBERED_IDS)
    .map((id): GameResult => ({ id: resultId(id), at: 1, kind: 'won', ...old }));
  for (const game of GAMES) {
    const found = salvage.object(standings[game]);
    const rows = salvage.list(v.looseObject({}), found.scores);
    scores.push(
      ...salvage.list(
        schemas.score,
        rows.map((row, index) => ({ ...row, game, at: index + 1, era: 0 })),
      ),
    );
    const figures = salvage.part(statistics, found.statistics, undefined);
    if (!figures?.played) continue;
    const { played, won, streak, bestStreak, bestMilliseconds } = figures;
    totals.push({
      game,
      played,
      won,
      streak,
      streakFrom: 0,
      lastLoss: 0,
      bestStreak,
      bestMilliseconds: bestMilliseconds ?? undefined,
    });
    history.push(
      ...figures.overPar.map(
        (overPar, index) => ({ id: game + index, at: index + 2, game, kind: 'won', ...old, overPar }) as const,
      ),
    );
  }
  const tally = `first-${hashText(ids[0] ?? JSON.stringify(totals)).toString(36)}`;
  const boards = salvage.list(v.tuple([v.string(), v.string()]), root.boards);
  const found: Records = {
    ...NO_RECORDS,
    tallies: totals.length > 0 ? { [tally]: { through: 0, since: 0, totals, results: [] } } : {},
    history,
    scores,
    deals: {
      cleared: 0,
      rows: readRows(salvage.part(v.string(), root.deals, ''), scores, salvage),
      boards: salvage.list(
        schemas.board,
        boards.map(([deal, code], stamp) => ({ deal, code, stamp })),
      ),
    },
  };
  return { records: mergeRecords(NO_RECORDS, found), tally };
}

/** Nine digits a row, oldest first: six for the deal and its game, and three for its date and outcome. */
function readRows(text: string, scores: readonly Score[], salvage: Salvage): Record<string, string> {
  const readable = (text.match(/[^]{9}/g) ?? []).filter((row) => /^[A-Za-f][\w-]{8}$/.test(row));
  salvage.isDamaged ||= readable.length * 9 !== text.length;
  const valueOf = (digits: string): number => [...digits].reduce((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0);
  const [rows, places]: [DealRow[][], Map<number, number>] = [GAMES.map(() => []), new Map()];
  for (const row of readable) {
    const [name, rest] = [valueOf(row.slice(0, 6)), valueOf(row.slice(6))];
    const [day, id] = [rest >> 2, idOf(Math.floor(name / 2))];
    places.set(day, (places.get(day) ?? -1) + 1);
    rows[name % 2]!.push({ id, outcome: OUTCOMES[rest % 4]!, stamp: stampOf(day, places.get(day)), isProved: false });
  }
  const packed = GAMES.map((game, index) => [game, packRows(withBestMoves(rows[index]!, game, scores))] as const);
  return Object.fromEntries(packed.filter(([, each]) => each !== ''));
}

/** The high scores know the fewest moves of a few deals. */
function withBestMoves(rows: readonly DealRow[], game: string, scores: readonly Score[]): DealRow[] {
  const wins = scores.filter((score) => score.game === game && score.score === winningScore(score.moves));
  const known = wins.flatMap(({ deal, moves }) => {
    const id = parseDealId(deal);
    const row = id.ok && rows.find((each) => each.id.value === id.value.value && each.id.kind === id.value.kind);
    return row ? [{ ...row, best: moves }] : [];
  });
  return [...rows, ...known];
}

function idOf(value: number): DealId {
  if (value >= 3 * 2 ** 32) return { kind: 'board', value: value - 3 * 2 ** 32 };
  return value >= 2 ** 33 ? { kind: 'riffled', value: value - 2 ** 33 } : { kind: 'numbered', value };
}
