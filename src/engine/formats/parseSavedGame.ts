// The grammar of a `.freecell` file, which docs/reference.md gives. It skips nothing and infers nothing.
import { type Deal, boardDeal, dealOf, formatDealId, parseDealId } from '../deal';
import { isWon } from '../position';
import { ok } from '../result';
import type { Rules } from '../rules';
import { checkDeck } from './cards';
import { DIALECTS, DIALECT_NAMES } from './dialect';
import { gameNamedIn } from './games';
import { type Line, partOf } from './lines';
import { readMoveList } from './moveList';
import type { Outline } from './outline';
import type { Parsed } from './script';

/** A text that strays from the grammar is left to the other parsers, which name what they skip or cannot read. */
export function* parseSavedGame(outline: Outline): Parsed {
  const lines = outline.lines.filter(({ text }) => !text.startsWith('#'));
  const title = valueOf(lines[0], 'Game:')?.text ?? '';
  const named = gameNamedIn(title);
  const idText = valueOf(lines[1], 'Deal:');
  const id = parseDealId(idText?.text.slice(0, 20) ?? '');
  if (!named.ok || named.value?.rules.title !== title || !idText || !id.ok) return undefined;
  const { rules } = named.value;
  const end = id.value.kind === 'board' ? 4 + rules.columns : 2;
  const deal = dealOf(rules, id.value) ?? boardIn(rules, lines.slice(2, end));
  const dialect = DIALECTS.find((each) => DIALECT_NAMES[each] === valueOf(lines[end], 'Dialect:')?.text);
  if (!deal || formatDealId(deal.id) !== idText.text || !dialect || lines[end + 1]?.text !== 'Moves:') return undefined;
  const moves = yield* readMoveList(lines.slice(end + 2));
  if (moves.faults.length > 0 || moves.skipped.length > 0) return undefined;
  return ok({ ...moves, first: idText, setups: [{ rules, deal, certainty: 'exact' }], others: [], dialect });
}

function boardIn(rules: Rules, [homeLine, cellLine, ...columnLines]: readonly Line[]): Deal | undefined {
  const foundations = valueOf(homeLine, 'Foundations:')?.words;
  const cells = valueOf(cellLine, 'Freecells:')?.fields.map((field) => (field.text === '-' ? undefined : field));
  const columns = columnLines.flatMap((line) => valueOf(line, ':') ?? []).map(({ words }) => words);
  if (!foundations || cells?.length !== rules.cells || columns.length !== rules.columns) return undefined;
  const position = checkDeck({ foundations, cells }, columns, homeLine!);
  return position.ok && !isWon(position.value) ? boardDeal(position.value) : undefined;
}

function valueOf(line: Line | undefined, label: string): Line | undefined {
  return line?.text.startsWith(label) ? partOf(line, label.length) : undefined;
}
