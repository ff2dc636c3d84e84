import { type Pile, type Position, cardsIn, columnsOf, cellsOf, emptyPiles } from './position';
import { type Move, stacksOn } from './move';
import type { Room } from './refusal';
import type { Rules } from './rules';

/** How many cards at the open end of a pile form a run. */
export function runLength(rules: Rules, position: Position, pile: Pile): number {
  const cards = pile === 'F' ? [] : cardsIn(position, pile);
  let length = Math.min(cards.length, 1);
  while (length < cards.length && stacksOn(rules, cards.at(-length)!, cards.at(-length - 1)!)) length++;
  return length;
}

/** The longest run that may move to `to` in one action. */
export function runCapacity(rules: Rules, position: Position, to: Pile): number {
  const { cells, columns } = roomFor(rules, position, to);
  return (cells + 1) * 2 ** columns;
}

export function roomFor(rules: Rules, position: Position, to: Pile): Room {
  const cells = emptyPiles(position, cellsOf(position)).length;
  const columns = spareColumns(rules, position, to).length;
  if (columns === emptyPiles(position, columnsOf(position)).length) return { cells, columns };
  return { cells, columns, unusable: rules.emptyColumn === 'kings' ? 'kings' : 'target' };
}

/** The fewest single-card moves that carry a legal run of `count` cards through the empty piles. */
export function expandRun(rules: Rules, position: Position, { from, to }: Move, count: number): Move[] {
  return carry({
    from,
    to,
    count,
    cells: emptyPiles(position, cellsOf(position)),
    spares: spareColumns(rules, position, to),
    toIsEmpty: cardsIn(position, to).length === 0,
    emptiesFrom: cardsIn(position, from).length === count,
  });
}

/** Where only kings start a column, an empty one can hold no part of a run. */
function spareColumns(rules: Rules, position: Position, to: Pile): Pile[] {
  if (rules.emptyColumn === 'kings') return [];
  return emptyPiles(position, columnsOf(position)).filter((column) => column !== to);
}

interface Transfer extends Move {
  readonly count: number;
  readonly cells: readonly Pile[];
  readonly spares: readonly Pile[];
  /** An empty destination is spare room until the run's base lands, and an emptied source afterwards. */
  readonly toIsEmpty: boolean;
  readonly emptiesFrom: boolean;
}

/** Each way to park the run's open end, carry the rest, and fetch what was parked. */
function splits(whole: Transfer): Transfer[][] {
  const { from, to, count, cells, spares } = whole;
  const park = (place: Pile, parked: number, left: Pick<Transfer, 'cells' | 'spares'>): Transfer[] => [
    {
      ...left,
      from,
      to: place,
      count: parked,
      toIsEmpty: true,
      emptiesFrom: false,
      spares: whole.toIsEmpty ? [...left.spares, to] : left.spares,
    },
    { ...whole, ...left, count: count - parked },
    {
      ...left,
      from: place,
      to,
      count: parked,
      toIsEmpty: false,
      emptiesFrom: true,
      spares: whole.emptiesFrom ? [...left.spares, from] : left.spares,
    },
  ];
  const ways = cells[0] ? [park(cells[0], 1, { cells: cells.slice(1), spares })] : [];
  for (let parked = 1; spares[0] && parked < count; parked++)
    ways.push(park(spares[0], parked, { cells, spares: spares.slice(1) }));
  return ways;
}

const knownCosts = new Map<string, number>();

function cost(transfer: Transfer): number {
  const { count, cells, spares, toIsEmpty, emptiesFrom } = transfer;
  if (count <= cells.length + spares.length + 1) return 2 * count - 1;
  const key = [count, cells.length, spares.length, toIsEmpty, emptiesFrom].join();
  if (!knownCosts.has(key)) knownCosts.set(key, Math.min(...splits(transfer).map(totalCost)));
  return knownCosts.get(key)!;
}

function totalCost(parts: readonly Transfer[]): number {
  return parts.reduce((sum, part) => sum + cost(part), 0);
}

function carry(transfer: Transfer): Move[] {
  if (transfer.count === 1) return [{ from: transfer.from, to: transfer.to }];
  return splits(transfer)
    .find((parts) => totalCost(parts) === cost(transfer))!
    .flatMap(carry);
}
