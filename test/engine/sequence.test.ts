import { describe, expect, it } from 'vitest';
import { KING, cardOf } from '../../src/engine/card';
import { type Position, cardsIn } from '../../src/engine/position';
import { stepAll } from '../../src/engine/move';
import { expandRun, runCapacity, runLength } from '../../src/engine/sequence';
import { GAMES } from '../../src/engine/rules';
import { card, move, movesText, position, valueOf } from './support';

describe('a run', () => {
  it.each([
    ['', 0, 0],
    ['5H', 1, 1],
    ['KD 9S 8H 7C', 3, 1],
    ['9S 8H 7H 6H', 1, 3],
    ['9S 8H 2C', 1, 1],
  ])('in "%s" has %i cards in FreeCell and %i in Baker’s Game', (column, freecell, bakers) => {
    expect(runLength(GAMES.freecell, position(column), '1')).toBe(freecell);
    expect(runLength(GAMES.bakers, position(column), '1')).toBe(bakers);
  });

  it.each([
    [0, 0, false, 1],
    [4, 0, false, 5],
    [4, 0, true, 5],
    [0, 1, false, 2],
    [2, 2, true, 12],
    [1, 3, false, 16],
  ])('with %i cells and %i spare columns (to an empty one: %s) may have %i cards', (cells, spares, toIsEmpty, most) => {
    expect(runCapacity(GAMES.freecell, layOut({ count: 1, cells, spares, toIsEmpty, emptiesFrom: false }), '2')).toBe(
      most,
    );
  });
});

describe('expanding a run', () => {
  it('parks cards in the cells and fetches them back', () => {
    expect(movesText(expandRun(GAMES.freecell, position('KD 9S 8H 7C, TD / - 2C'), move('12'), 3))).toBe(
      '1A 1C 12 C2 A2',
    );
  });

  it('moves six cards through four cells and one spare column in 11 moves', () => {
    const start = layOut({ count: 6, cells: 4, spares: 1, toIsEmpty: false, emptiesFrom: false });
    expect(expandRun(GAMES.freecell, start, move('12'), 6)).toHaveLength(11);
  });

  it('is legal, and moves nothing but the run, for every run that has room', () => {
    for (const task of tasks(12, 4)) {
      const start = layOut(task);
      const source = cardsIn(start, '1');
      const columns = [source.slice(0, -task.count), [...cardsIn(start, '2'), ...source.slice(-task.count)]];
      expect(valueOf(stepAll(GAMES.bakers, start, expandRun(GAMES.freecell, start, move('12'), task.count)))).toEqual({
        ...start,
        columns: [...columns, ...start.columns.slice(2)],
      });
    }
  });

  it('takes as few moves as a breadth-first search', () => {
    const longer = tasks(7, 2).filter(
      (task) => expandRun(GAMES.freecell, layOut(task), move('12'), task.count).length !== fewestMoves(task),
    );
    expect(longer).toEqual([]);
  });
});

/** Moving `count` cards from column 1 to column 2. */
interface Task {
  count: number;
  cells: number;
  spares: number;
  toIsEmpty: boolean;
  emptiesFrom: boolean;
}

function tasks(longest: number, mostSpares: number): Task[] {
  const all: Task[] = [];
  for (let cells = 0; cells <= 4; cells++)
    for (let spares = 0; spares <= mostSpares; spares++)
      for (let count = 1; count <= Math.min(longest, (cells + 1) * 2 ** spares); count++)
        for (const toIsEmpty of [false, true])
          for (const emptiesFrom of [false, true]) all.push({ count, cells, spares, toIsEmpty, emptiesFrom });
  return all;
}

/** A run of clubs from the queen down, with every pile that is not free blocked by the same king. */
function layOut({ count, cells, spares, toIsEmpty, emptiesFrom }: Task): Position {
  const blocker = card('KS');
  const run = Array.from({ length: count }, (_, index) => cardOf(KING - 1 - index, 0));
  return {
    columns: [
      emptiesFrom ? run : [blocker, ...run],
      toIsEmpty ? [] : [card('KC')],
      ...Array.from({ length: 6 }, (_, index) => (index < spares ? [] : [blocker])),
    ],
    cells: Array.from({ length: 4 }, (_, index) => (index < cells ? null : blocker)),
    foundations: [0, 0, 0, 0],
  };
}

/**
 * A search that shares no code with the engine. A card is a letter and lies on the letter before it;
 * the piles are the source, the destination, the spare columns and the cells.
 */
function fewestMoves({ count, cells, spares, toIsEmpty, emptiesFrom }: Task): number {
  const run = 'bcdefghijklm'.slice(0, count);
  const [source, destination] = [emptiesFrom ? '' : '#', toIsEmpty ? '' : 'a'];
  const firstCell = 2 + spares;
  const keyOf = (piles: string[]): string =>
    [piles[0], piles[1], piles.slice(2, firstCell).sort(), piles.slice(firstCell).sort()].join();
  const seen = new Set<string>();
  let frontier = [[source + run, destination, ...Array<string>(spares + cells).fill('')]];
  for (let distance = 0; frontier.length > 0; distance++) {
    if (frontier.some((piles) => piles[1] === destination + run)) return distance;
    const next: string[][] = [];
    for (const piles of frontier)
      for (const [from, giver] of piles.entries())
        for (const [to, taker] of piles.entries()) {
          const top = giver.at(-1) ?? '#';
          const fits = taker === '' || (to < firstCell && taker.charCodeAt(taker.length - 1) === top.charCodeAt(0) - 1);
          if (top < 'b' || !fits) continue;
          const after = piles.map((pile, index) =>
            index === from ? pile.slice(0, -1) : index === to ? pile + top : pile,
          );
          const key = keyOf(after);
          if (!seen.has(key)) next.push(after);
          seen.add(key);
        }
    frontier = next;
  }
  return Infinity;
}
