import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Card, formatCard } from '../../../src/engine/card';
import { formatPosition } from '../../../src/engine/formats/exportGame';
import { importGame } from '../../../src/engine/formats/importGame';
import { positionOf } from '../../../src/engine/game';
import { type Position, isWon } from '../../../src/engine/position';
import { anyGame } from '../support';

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

/** With the least share of positions that must be read without a question. */
const LAYOUTS: [string, number, Write][] = [
  ['columns after colons', 1, inColumns((cards) => `: ${cards.join(' ')}`)],
  ['named columns', 1, inColumns((cards, number) => `Column ${number}: ${cards.join(', ') || 'empty'}`)],
  ['numbered columns', 0.6, inColumns((cards, number) => `${number}: ${cards.join(' ')}`)],
  ['bare columns', 0.5, inColumns((cards) => cards.join(' '), withTen)],
  ['columns with a dash for an empty one', 0.5, inColumns((cards) => cards.join(' ') || '-')],
  ['rows with dashes', 0.9, inRows((cells) => cells.map((cell) => cell || '--').join(' '), withTen)],
  ['aligned rows', 0.4, inRows((cells) => aligned(cells).trimEnd())],
  ['rows under a heading', 0.7, headed],
  ['rows aligned right', 0.4, inRows((cells) => cells.map((cell) => cell.padStart(4)).join(''), withTen)],
  ['rows aligned left', 0.4, inRows((cells) => cells.map((cell) => cell.padEnd(4)).join(''), withTen)],
  ['rows with tabs', 0.4, inRows((cells) => cells.join('\t'), withTen)],
  ['rows with commas', 0.4, inRows((cells) => cells.join(','))],
  ['rows in a table', 0.4, inRows((cells) => `| ${cells.map((cell) => cell.padEnd(2)).join(' | ')} |`)],
  ['rows with a space for a gap', 0.4, inRows((cells) => cells.join(' '))],
];

describe.each([true, false])('any position, with its game named: %s', (isNamed) => {
  const games = fc.sample(anyGame, { numRuns: 200, seed: 16 }).map(({ game }) => game);

  it.each(LAYOUTS)('in %s is read as it is or not at all, never as another', (_, share, write) => {
    const positions = games.filter((game) => !isWon(positionOf(game)));
    const taken = positions.filter((game) => {
      const position = positionOf(game);
      const top = formatPosition(position).split('\n').slice(0, 2);
      const text = [...(isNamed ? [`Game: ${game.rules.title}`] : []), ...top, ...write(position.columns), ''].join(
        '\n',
      );
      const readings = importGame(text, game.rules);
      if (!readings.ok || readings.value.length > 1) return false;
      expect(readings.value[0]!.deal.start, text).toEqual(position);
      return true;
    });
    expect(taken.length / positions.length).toBeGreaterThanOrEqual(share);
  });
});
