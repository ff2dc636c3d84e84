// Boards as programs print them, and what mail and forums do to them.
import { type Card, SUITS, cardOf, formatCard } from '../../../src/engine/card';
import { formatPosition } from '../../../src/engine/formats/exportGame';
import type { Position } from '../../../src/engine/position';

type Write = (columns: Position['columns']) => string[];

const withTen = (card: Card) => formatCard(card).replace('T', '10');

const inColumns =
  (line: (cards: string[], number: number) => string, name = formatCard): Write =>
  (columns) =>
    columns.map((cards, index) => line(cards.map(name), index + 1));

const inRows =
  (line: (cells: string[]) => string, name = formatCard): Write =>
  (columns) =>
    Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
      line(columns.map((cards) => (row < cards.length ? name(cards[row]!) : ''))),
    );

const aligned = (cells: string[]) => cells.map((cell) => cell.padEnd(2)).join(' ');
const headed: Write = (columns) => [
  aligned(columns.map((_, index) => `${(index + 1) % 10}`)),
  ...inRows(aligned)(columns),
];

/** With the least share of positions that must be read without doubt. */
export const LAYOUTS: [string, number, Write][] = [
  ['columns after colons', 1, inColumns((cards) => `: ${cards.join(' ')}`)],
  ['named columns', 1, inColumns((cards, number) => `Column ${number}: ${cards.join(', ') || 'empty'}`)],
  ['numbered columns', 0.9, inColumns((cards, number) => `${number}: ${cards.join(' ')}`)],
  ['columns after a word', 1, inColumns((cards) => `cascade: ${cards.join(' ')}`)],
  ['bare columns', 0.6, inColumns((cards) => cards.join(' '), withTen)],
  ['columns with a dash for an empty one', 0.6, inColumns((cards) => cards.join(' ') || '-')],
  ['rows with dashes', 0.85, inRows((cells) => cells.map((cell) => cell || '--').join(' '), withTen)],
  ['aligned rows', 0.6, inRows((cells) => aligned(cells).trimEnd())],
  ['rows under a heading', 0.9, headed],
  ['rows aligned right', 0.6, inRows((cells) => cells.map((cell) => cell.padStart(4)).join(''), withTen)],
  ['rows aligned left', 0.6, inRows((cells) => cells.map((cell) => cell.padEnd(4)).join(''), withTen)],
  ['rows with tabs', 0.6, inRows((cells) => cells.join('\t'), withTen)],
  ['rows with commas', 0.6, inRows((cells) => cells.join(','))],
  ['rows in a table', 0.6, inRows((cells) => `| ${cells.map((cell) => cell.padEnd(2)).join(' | ')} |`)],
  ['rows with a space for a gap', 0.6, inRows((cells) => cells.join(' '))],
];

const labelled = (position: Position) => formatPosition(position).split('\n').slice(0, 2);

const onScreen = (bar: string, rule: string, gap: string) => (position: Position) => {
  const cell = (card: Card | null) => (card === null ? gap : formatCard(card)).padEnd(4);
  const homes = SUITS.map((suit) => (position.foundations[suit] ? cardOf(position.foundations[suit], suit) : null));
  const top = position.cells.map(cell).join('') + bar + homes.map(cell).join('');
  return [top, rule, ...inRows((cells) => cells.map((each) => each.padEnd(4)).join(''))(position.columns)];
};

export const SHAPES: [string, (position: Position) => string[]][] = [
  ...LAYOUTS.map(([name, , write]): (typeof SHAPES)[number] => [
    name,
    (position) => [...labelled(position), ...write(position.columns)],
  ]),
  ['both labels on one line', (position) => [labelled(position).join('  '), ...headed(position.columns)]],
  ['a top row with bars', onScreen('|| ', '-'.repeat(32), '..')],
  ['a top row over a rule', onScreen('', '='.repeat(32), '--')],
  ['a top row over a blank line', onScreen('  ', '', '__')],
];

/** Each may lose what tells one board from another. */
export const DAMAGES: Record<string, (text: string) => string> = {
  'spaces collapsed': (text) => text.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, ''),
  'line ends trimmed': (text) => text.replace(/[ \t]+$/gm, ''),
  'text trimmed': (text) => text.trim(),
  'blank lines dropped': (text) => text.replace(/\n+/g, '\n'),
  'tabs expanded': (text) => text.replace(/([^\t\n]*)\t/g, (_, cell: string) => cell.padEnd((cell.length | 7) + 1)),
  'lines wrapped': (text) => text.replace(/^(?!Game|F)(.{30,40}) (?=.{3,}$)/gm, '$1\n'),
  'a line of cards lost': (text) => text.replace(/^.*Q[CDHS].*\n/m, ''),
  'a line break lost': (text) => text.replace(/^((?!Game|F).*K[CDHS].*)\n/m, '$1 '),
  'an empty column left out': (text) => text.replace(/^(?:: ?|cascade: ?|-)\n/m, ''),
  indented: (text) => text.replace(/^(?=.)/gm, '    '),
};

/** These lose nothing. */
export const WRAPPINGS: Record<string, (text: string) => string> = {
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  quoted: (text) => text.replace(/^(?=.|\n)/gm, '> '),
  'in a letter': (text) => `Hello all,\n${text}\nThanks\nPat\n`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
};
