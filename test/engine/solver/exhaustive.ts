import { type Card, DECK, KING, rankOf, suitOf } from '../../../src/engine/card';
import { stacksOn } from '../../../src/engine/move';
import type { Endgame } from './endgames';

/** An oracle that shares nothing with the solver: every single-card move is tried, and none is automatic. */
interface State {
  readonly columns: readonly (readonly Card[])[];
  readonly held: readonly Card[];
}

class TooLarge extends Error {}

function* successors({ rules }: Endgame, { columns, held }: State): Generator<State> {
  const inPlay = new Set([...columns.flat(), ...held]);
  const lifted: [Card, State][] = held.map((card) => [card, { columns, held: held.filter((each) => each !== card) }]);
  for (const from of columns) {
    const rest = columns.map((cards) => (cards === from ? cards.slice(0, -1) : cards));
    lifted.push([from.at(-1)!, { columns: rest.filter((cards) => cards.length > 0), held }]);
  }
  for (const [card, rest] of lifted) if (!inPlay.has(card - 4)) yield rest;
  for (const [card, rest] of lifted) {
    for (const to of rest.columns) {
      if (!stacksOn(rules, card, to.at(-1)!)) continue;
      yield { ...rest, columns: rest.columns.map((cards) => (cards === to ? [...cards, card] : cards)) };
    }
    const mayStart = rules.emptyColumn === 'any' || rankOf(card) === KING;
    if (mayStart && rest.columns.length < rules.columns) yield { ...rest, columns: [...rest.columns, [card]] };
    if (rest.held.length < rules.cells) yield { ...rest, held: [...rest.held, card] };
  }
}

function keyOf({ columns, held }: State): string {
  const text = (cards: readonly Card[]): string => String.fromCharCode(...cards.map((card) => card + DECK.length));
  return `${columns.map(text).sort().join()}/${text([...held].sort())}`;
}

/** Every card goes home, and one that lies above a lower card of its suit must first go elsewhere. */
function evidentMoves({ columns, held }: State): number {
  const blocks = (card: Card, index: number, cards: readonly Card[]): boolean =>
    cards.slice(0, index).some((lower) => suitOf(lower) === suitOf(card) && lower < card);
  return columns.reduce((moves, cards) => moves + cards.length + cards.filter(blocks).length, held.length);
}

/** Whether some line of at most `moves` wins; `undefined` if finding out takes more than `patience` positions. */
export function winsWithin(endgame: Endgame, moves: number, patience: number): boolean | undefined {
  const searched = new Map<string, number>();
  const wins = (state: State, left: number): boolean => {
    const needed = evidentMoves(state);
    if (needed === 0 || needed > left) return needed <= left;
    const key = keyOf(state);
    if ((searched.get(key) ?? -1) >= left) return false;
    searched.set(key, left);
    if (--patience < 0) throw new TooLarge();
    for (const next of successors(endgame, state)) if (wins(next, left - 1)) return true;
    return false;
  };
  const { columns, cells } = endgame.position;
  try {
    return wins(
      { columns: columns.filter((cards) => cards.length > 0), held: cells.filter((card) => card !== null) },
      moves,
    );
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}
