// Every way in which a board's lines can be its columns. The number of lines alone never decides.
import { type Card, DECK } from '../card';
import { type Position, dealAcross } from '../position';
import { type Result, ok } from '../result';
import { GAMES, type Rules } from '../rules';
import { counted } from '../wording';
import type { BoardText } from './boardText';
import { type Candidate, type Expectation, IN_COLUMNS, asColumns, asRows, dealtLengths, mended } from './candidates';
import type { CardLine } from './cardLine';
import { readCard } from './cardText';
import { checkDeck } from './deck';
import type { Fault } from './fault';
import { hasGaps } from './grid';
import { type Token, refuse } from './lines';

export interface Layout {
  readonly label: string;
  /** With as many depots as the text shows. */
  readonly position: Position;
  readonly doubt?: Candidate['doubt'];
}

export function readLayouts(board: BoardText, likely: Rules, widths: readonly number[]): Result<Layout[], Fault[]> {
  const top = checkDeck(board);
  if (!top.ok) return top;
  const { tableau } = board;
  const endless = tableau.find(({ cells }) => cells.length > 2 * DECK.length);
  if (endless) return refuse(endless.line, 'This line has more gaps than any board');
  // Lines are read in order, so labels that give another order must not pass unnoticed.
  const base = tableau[0]?.number === 0 ? 0 : 1;
  const stray = tableau.findIndex(({ number }, index) => number !== undefined && (number - base - index) % 10 !== 0);
  if (stray >= 0)
    return refuse(
      tableau[stray]!.line,
      `This line is labelled ${tableau[stray]!.number}, where ${base + stray} comes next`,
    );

  const [only] = tableau;
  if (tableau.length === 1 && only!.words.length === DECK.length && isPlainList(only!))
    return ok([{ label: 'The cards in the order dealt', position: dealAcross(likely, cardsOf(only!.words)) }]);

  const held = top.value.depots.filter((card) => card !== null).length;
  const isNewDeal: Expectation['isNewDeal'] = (columns) => {
    const lengths = dealtLengths(columns.length, DECK.length - held);
    const isDealt =
      held === 0 || Object.values(GAMES).some((game) => game.columns === columns.length && game.dealtToDepots === held);
    return isDealt && columns.every(({ length }, index) => length === lengths[index]);
  };
  const chosen = choose(board, { widths, isNewDeal });
  if (!chosen.ok) return chosen;
  return ok(
    chosen.value.map(({ label, columns, doubt }) => ({
      label,
      doubt,
      position: { ...top.value, columns: columns.map(cardsOf) },
    })),
  );
}

function choose(board: BoardText, expected: Expectation): Result<Candidate[], Fault[]> {
  const { tableau, first } = board;
  const { widths, isNewDeal } = expected;
  const has = (kind: CardLine['kind']): boolean => tableau.some((line) => line.kind === kind);
  const isExpectedDeal = ({ columns }: Candidate): boolean => widths.includes(columns.length) && isNewDeal(columns);
  if (has('column') || has('colon')) {
    // Some programs start each row of a new deal with a colon too.
    const rows = has('column') || widths.includes(tableau.length) ? undefined : asRows(board, expected);
    const deals = rows?.ok ? rows.value.filter(isExpectedDeal) : [];
    return ok(deals.length > 0 ? deals : [{ label: IN_COLUMNS, columns: tableau.map(({ words }) => words) }]);
  }

  const rows = asRows(board, expected);
  const inRows = rows.ok ? rows.value : [];
  const isGapped = hasGaps(tableau);
  const mayBeColumns = !board.isInRows && !has('row') && !(isGapped && inRows.some(({ doubt }) => !doubt));
  const inColumns = mayBeColumns
    ? asColumns(tableau, expected).filter((each) => !isGapped || isExpectedDeal(each))
    : [];
  const deals = [...inColumns, ...inRows].filter((each) => !each.doubt && isExpectedDeal(each));
  if (deals.length > 0) return ok(deals);
  const all = [...inColumns, ...inRows, ...(isGapped ? [] : mended(tableau, expected))];
  if (all.some(({ doubt }) => !doubt)) return ok(all);
  if (all[0]) return refuse(first, all.at(-1)!.doubt!);
  if (
    !rows.ok &&
    (isGapped || !mayBeColumns || tableau.filter(({ words }) => words.length === widths[0]).length * 2 > tableau.length)
  )
    return rows;
  return refuse(
    first,
    `${counted(tableau.length, 'line')} of cards ${tableau.length === 1 ? 'is' : 'are'} not ${widths[0]} columns: ` +
      'start each column with `:`, an empty one too',
  );
}

/** Brackets or colons within the line would be columns that have lost their line breaks. */
function isPlainList({ line, words }: CardLine): boolean {
  const between = words
    .slice(1)
    .map(({ start }, at) => line.source.visible.slice(words[at]!.start + words[at]!.text.length, start));
  return new Set(between.map((text) => text.replace(/\s/g, ''))).size === 1;
}

function cardsOf(words: readonly Token[]): Card[] {
  return words.map(({ text }) => readCard(text)!);
}
