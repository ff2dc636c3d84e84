import { type DealId, formatDealId, parseDealId } from '../../../engine/deal';
import { type Rules, parseRules } from '../../../engine/rules';
import type { Medal } from '../../../protocol/records';
import { dailyDates } from './dailies';
import { dateOf } from './days';
import { type DealRow, dayOfStamp, findRow, rowAt, rowCount, stampAt } from './dealRows';
import { medalOf } from './queries';
import type { Records } from './records';

export interface PreviousDeal {
  readonly rules: Rules;
  readonly id: DealId;
  readonly medal?: Medal;
  /** `FreeCell · 2026-12-25 · won in 91, close to par · daily 2026-12-25` */
  readonly summary: string;
}

const MEDAL_WORDS: Readonly<Record<Medal, string>> = { won: '', close: ', close to par', par: ', at par' };
/** More than any game has rows, so that a row's stamp, game and index make one number. */
const SPAN = { rows: 2 ** 15, games: 2 ** 7 } as const;

/** Finds the newest deals that hold every word of a query in their id or summary. An exact id comes first. */
export function dealSearch(
  { deals, dailies }: Records,
  today: string,
): (query: string, limit: number) => PreviousDeal[] {
  const boards = new Set(deals.boards.map(({ deal }) => deal));
  const games = Object.entries(deals.rows).flatMap(([name, rows]) => {
    const rules = parseRules(name);
    return rules.ok ? [{ rules: rules.value, rows, dailyDate: dailyDates(dailies, name, today) }] : [];
  });
  const keys = games.flatMap(({ rows }, game) =>
    Array.from(
      { length: rowCount(rows) },
      (_, index) => (stampAt(rows, index) * SPAN.games + game) * SPAN.rows + index,
    ),
  );
  const newestFirst = Float64Array.from(keys).sort().reverse();

  const describe = ({ rules, dailyDate }: (typeof games)[number], row: DealRow | undefined): PreviousDeal[] => {
    if (!row || (row.id.kind === 'board' && !boards.has(formatDealId(row.id)))) return [];
    const [medal, daily] = [medalOf(row), dailyDate(row.id)];
    const outcome = medal && row.best ? `won in ${row.best}${MEDAL_WORDS[medal]}` : row.outcome;
    const parts = [rules.title, dateOf(dayOfStamp(row.stamp)), outcome, ...(daily ? [`daily ${daily}`] : [])];
    return [{ rules, id: row.id, medal, summary: parts.join(' · ') }];
  };

  return (query, limit) => {
    const id = parseDealId(query);
    const found = id.ok ? games.flatMap((game) => describe(game, findRow(game.rows, id.value))) : [];
    const exact = found[0] && formatDealId(found[0].id);
    const words = query.toLowerCase().replace(/’/g, "'").split(/\s+/);
    for (const key of newestFirst) {
      if (found.length >= limit) break;
      const game = games[Math.floor(key / SPAN.rows) % SPAN.games]!;
      const [deal] = describe(game, rowAt(game.rows, key % SPAN.rows));
      const name = deal && formatDealId(deal.id);
      const text = `${name} ${deal?.summary}`.toLowerCase();
      if (deal && name !== exact && words.every((word) => text.includes(word))) found.push(deal);
    }
    return found;
  };
}
