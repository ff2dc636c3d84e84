// Reads the records of version 1, which kept totals and tables, into the shape of version 2.
import * as v from 'valibot';
import { formatDealId } from '../../../engine/deal';
import { winningScore } from '../../../engine/score';
import { hashText } from '../../../engine/shuffle';
import { idOf } from '../../model/records/dealRows';
import { dateOf } from '../../model/records/days';
import { resultId } from '../../model/records/results';
import { count, dealText, positionCode } from '../formats/fields';
import type { Salvage } from '../formats/salvage';
import { OLD_OUTCOMES, type OldRecords, type OldResult, type OldRow, oldScore, valueOf } from './version2';

const GAMES = ['freecell', 'bakers'] as const;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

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

export function readVersion1(stored: unknown, salvage: Salvage): OldRecords {
  const field = salvage.fieldsOf(stored);
  const standings = salvage.object(field('standings'));
  const games = GAMES.map((game) => ({ game, ...readGame(game, standings[game], salvage) }));
  const ids = salvage.list(v.string(), field('edits')).filter((id) => /^\w+$/.test(id));
  const totals = games.flatMap((each) => each.totals);
  const scores = games.flatMap((each) => each.scores);
  // The name is the one that version 2 gave, so that machines which came by either way count these games once.
  const machine = `first-${hashText(ids[0] ?? JSON.stringify(totals)).toString(36)}`;
  const recorded = ids.map((id): OldResult => ({ id: resultId(id), at: 1, kind: 'won', moves: 0, milliseconds: 0 }));
  const boards = salvage.list(v.tuple([dealText, positionCode]), field('boards'));
  return {
    resets: { scores: 0, statistics: 0 },
    tallies: [{ machine, through: 0, since: 0, totals, results: [] }],
    history: [...games.flatMap((each) => each.wins), ...recorded].reverse(),
    scores,
    dailies: {},
    rows: readRows(salvage.rows(field('deals'), 9), scores),
    boards: boards.map(([deal, code]) => ({ deal, code })).reverse(),
  };
}

/** Times were not kept, so facts are numbered in their order, from the first moment of 1970. */
function readGame(
  game: string,
  stored: unknown,
  salvage: Salvage,
): Pick<OldRecords, 'scores'> & { totals: OldRecords['tallies'][number]['totals']; wins: OldResult[] } {
  const found = salvage.object(stored);
  const rows = salvage
    .list(v.looseObject({}), found.scores)
    .map((row, index) => ({ ...row, game, at: index + 1, era: 0 }));
  const scores = salvage.list(oldScore, rows);
  const figures = salvage.part(statistics, found.statistics, undefined);
  if (!figures?.played) return { scores, totals: [], wins: [] };
  const { played, won, streak, bestStreak } = figures;
  const bestMilliseconds = figures.bestMilliseconds ?? undefined;
  return {
    scores,
    totals: [{ game, played, won, streak, streakFrom: 0, lastLoss: 0, bestStreak, bestMilliseconds }],
    wins: figures.overPar.map((overPar, index) => {
      return { id: game + index, at: index + 2, game, kind: 'won', moves: 0, milliseconds: 0, overPar };
    }),
  };
}

/** Nine digits a row, oldest first: six for the deal and its game, and three for its day and outcome. */
function readRows(text: string, scores: OldRecords['scores']): OldRecords['rows'] {
  // The high scores know the fewest moves of a few deals.
  const wins = scores.filter(({ score, moves }) => score === winningScore(moves));
  const best = new Map(wins.map(({ game, deal, moves }) => [`${game} ${deal}`, moves] as const).reverse());
  const rows: Record<string, OldRow[]> = {};
  for (const [order, row] of (text.match(/.{9}/g) ?? []).entries()) {
    const deal = valueOf(row.slice(0, 6), DIGITS);
    const rest = valueOf(row.slice(6), DIGITS);
    const game = GAMES[deal % 2]!;
    const id = idOf(Math.floor(deal / 2));
    const facts = { outcome: OLD_OUTCOMES[rest % 4]!, date: dateOf(rest >> 2), order, isProved: false };
    (rows[game] ??= []).push({ id, ...facts, best: best.get(`${game} ${formatDealId(id)}`) });
  }
  return rows;
}
