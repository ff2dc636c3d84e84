// The list of previous deals, and searching it.
import { type DealId, formatDealId, parseDealId } from '../../../engine/deal';
import { type Rules, parseRules } from '../../../engine/rules';
import { hashText } from '../../../engine/shuffle';
import type { Medal } from '../../../protocol/records';
import { gameTitle } from '../../../words/games';
import { t } from '../../../words/t';
import { compareTexts } from './counts';
import { dailyDates } from './dailies';
import { type DealRow, allRows, keyOf } from './dealRows';
import { MOST_ORDERED, medalOf, placesInOrder } from './deals';
import type { Records } from './records';

export interface PreviousDeal {
  readonly rules: Rules;
  readonly id: DealId;
  readonly medal?: Medal;
  /** `FreeCell · 2026-12-25 · won in 91, close to par · daily 2026-12-25` */
  readonly summary: string;
}

/** Finds the latest deals that hold every word of a query in their id or summary. An exact id comes first. */
export function dealSearch(records: Records, today: string): (query: string, limit: number) => PreviousDeal[] {
  const listed = listedDeals(records, today);
  // Cached, because there are few different outcomes, and translating one for each of 32,000 deals makes typing lag.
  const outcomes = new Map<string, string>();
  const describe = ({ rules, title, dailyDate, row }: Listed): PreviousDeal => {
    const medal = medalOf(row);
    const key = `${row.outcome} ${row.best} ${medal}`;
    if (!outcomes.has(key)) outcomes.set(key, describeOutcome(row));
    const date = dailyDate(row.id);
    const parts = [title, row.date, outcomes.get(key), ...(date ? [t('daily {date}', { date })] : [])];
    return { rules, id: row.id, medal, summary: parts.join(' · ') };
  };
  return (query, limit) => {
    const id = parseDealId(query);
    const isExact = ({ row }: Listed): boolean => id.ok && keyOf(row.id) === keyOf(id.value);
    const found = listed.filter(isExact).map(describe);
    const words = folded(query).split(/\s+/);
    for (const each of listed) {
      if (found.length >= limit) break;
      const deal = describe(each);
      const text = folded(`${formatDealId(deal.id)} ${deal.summary}`);
      if (!isExact(each) && words.every((word) => text.includes(word))) found.push(deal);
    }
    return found;
  };
}

/** Without the capitals, accents and curly apostrophes that people type differently. */
function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'");
}

interface Listed {
  readonly rules: Rules;
  readonly title: string;
  readonly dailyDate: (id: DealId) => string | undefined;
  readonly row: DealRow;
  /** How many deals of any game have been played since. All but the latest deals have the same high value. */
  readonly place: number;
  /** Orders those older deals: its date, or the date of a later deal of its game if a wrong clock made that earlier. */
  readonly notAfter: string;
}

function listedDeals({ deals, counts }: Records, today: string): Listed[] {
  const boards = new Set(deals.boards.map((board) => hashText(board)));
  const listed = Object.entries(deals.rows).flatMap(([name, rows]) => {
    const rules = parseRules(name);
    if (!rules.ok) return [];
    const title = gameTitle(rules.value);
    const dailyDate = dailyDates(counts, name, today);
    let notAfter = today;
    const places = placesInOrder(deals, name);
    return allRows(rows).flatMap((row, index) => {
      if (!row.date || (row.id.kind === 'board' && !boards.has(row.id.value))) return [];
      if (row.date < notAfter) notAfter = row.date;
      return { rules: rules.value, title, dailyDate, row, place: places[index] ?? MOST_ORDERED, notAfter };
    });
  });
  return listed.sort((first, second) => first.place - second.place || compareTexts(second.notAfter, first.notAfter));
}

function describeOutcome(row: DealRow): string {
  const { outcome, best: moves } = row;
  if (outcome === 'unfinished') return t('unfinished');
  if (outcome === 'given up') return t('given up');
  if (outcome === 'out of moves') return t('out of moves');
  if (outcome === 'won with help') return t('won with help');
  if (!moves) return t('won');
  return t(
    '{medal, select, par {won in {moves}, at par} close {won in {moves}, close to par} other {won in {moves}}}',
    {
      medal: medalOf(row)!,
      moves,
    },
  );
}
