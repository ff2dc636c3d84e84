import fc from 'fast-check';
import { type Action, expand, typedAction } from '../../src/engine/action';
import { AUTOPLAY_MODES } from '../../src/engine/autoplay';
import { type Card, DECK, KING, SUITS, formatCard, parseCard, rankOf, suitOf } from '../../src/engine/card';
import { type Deal, boardDeal, numberedDeal, riffledDeal } from '../../src/engine/deal';
import { type Game, newGame, play, positionOf } from '../../src/engine/game';
import { formatMove, parseMove } from '../../src/engine/notation';
import { type Position, cardsIn, isCell, pilesOf, sourcesOf } from '../../src/engine/position';
import type { Result } from '../../src/engine/result';
import type { Move } from '../../src/engine/move';
import { LAST_DEAL_NUMBER } from '../../src/engine/shuffle';
import { COLUMN_RANGE, CELL_RANGE, GAMES, type Rules, resized } from '../../src/engine/rules';

const wordsIn = (text: string): string[] => text.split(' ').filter(Boolean);

export function card(text: string): Card {
  const parsed = parseCard(text);
  if (parsed === undefined) throw new Error(`Not a card: ${text}`);
  return parsed;
}

export const cards = (text: string): Card[] => wordsIn(text).map(card);
export const cardsText = (list: readonly Card[]): string => list.map(formatCard).join(' ');
export const move = (text: string): Move => parseMove(text)!;
export const moves = (text: string): Move[] => wordsIn(text).map(move);
export const movesText = (list: readonly Move[]): string => list.map(formatMove).join(' ');

/** `12` for one card, `12x3` for three. */
export function action(text: string): Action {
  return { ...move(text.slice(0, 2)), count: Number(text.slice(3) || 1) };
}

/**
 * `columns / cells / foundations' top cards`, as in `KS QH, 2C / - 5D / AC`. Only the cards that matter
 * are given, and piles that are left out are empty.
 */
export function position(text: string, rules = GAMES.freecell): Position {
  const [columns = '', cells = '', home = ''] = text.split('/');
  const held = wordsIn(cells).map((word) => (word === '-' ? null : card(word)));
  return {
    columns: Array.from({ length: rules.columns }, (_, index) => cards(columns.split(',')[index] ?? '')),
    cells: Array.from({ length: rules.cells }, (_, index) => held[index] ?? null),
    foundations: SUITS.map((suit) => {
      const top = cards(home).find((candidate) => suitOf(candidate) === suit);
      return top === undefined ? 0 : rankOf(top);
    }),
  };
}

export function allCards(reached: Position): Card[] {
  return pilesOf(reached)
    .flatMap((pile) => cardsIn(reached, pile))
    .sort((one, other) => one - other);
}

export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export function errorOf<Failure>(result: Result<unknown, Failure>): Failure {
  if (result.ok) throw new Error('Accepted, but should have been refused');
  return result.error;
}

export const anyRules: fc.Arbitrary<Rules> = fc.oneof(
  fc.constantFrom(...Object.values(GAMES)),
  fc
    .tuple(fc.constantFrom(GAMES.freecell, GAMES.bakers), fc.integer(COLUMN_RANGE), fc.integer(CELL_RANGE))
    .map((size) => valueOf(resized(...size))),
);
export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
export const anyDealNumber = fc.integer({ min: 1, max: LAST_DEAL_NUMBER });

const anyDealOf = (rules: Rules): fc.Arbitrary<Deal> =>
  fc.oneof(
    anyDealNumber.map((number) => numberedDeal(rules, number)),
    anySeed.map((seed) => riffledDeal(rules, seed)),
  );
export const anyDeal = anyDealOf(GAMES.freecell);

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** Any board, from untouched to won, often with the empty columns that blind play from a deal never reaches. */
const anyBoardOf = (rules: Rules): fc.Arbitrary<Deal> =>
  fc
    .record({
      deck: fc.shuffledSubarray([...DECK], { minLength: DECK.length }),
      foundations: fc.array(fc.nat(KING), { minLength: 4, maxLength: 4 }),
      taken: fc.subarray(upTo(rules.cells)),
      used: fc.shuffledSubarray(upTo(rules.columns), { minLength: 3 }),
    })
    .map(({ deck, foundations, taken, used }) => {
      const left = deck.filter((each) => rankOf(each) > foundations[suitOf(each)]!);
      const cells = upTo(rules.cells).map((cell) => (taken.includes(cell) ? (left.pop() ?? null) : null));
      const columns = upTo(rules.columns).map((column) => left.filter((_, at) => used[at % used.length] === column));
      return boardDeal({ columns, cells, foundations });
    });

/** Up to 50 legal turns of any game, from a deal or a board, under any autoplay setting. */
export const anyGame: fc.Arbitrary<{ deal: Deal; game: Game }> = anyRules
  .chain((rules) =>
    fc.tuple(
      fc.constant(rules),
      fc.oneof(anyDealOf(rules), anyBoardOf(rules)),
      fc.constantFrom(...AUTOPLAY_MODES),
      fc.array(fc.nat(), { maxLength: 50, size: 'max' }),
    ),
  )
  .map(([rules, deal, autoplay, choices]) => {
    let game = newGame(rules, deal.start);
    for (const choice of choices) {
      const actions = legalActions(rules, positionOf(game), 1 + (choice % 3));
      // Blind play fills the cells and stalls, so it mostly builds where it can.
      const building = actions.filter(({ to }) => !isCell(to));
      const pool = building.length > 0 && choice % 5 > 0 ? building : actions;
      if (pool.length > 0) game = valueOf(play(game, pool[choice % pool.length]!, autoplay));
    }
    return { deal, game };
  });

export function legalActions(rules: Rules, from: Position, selected = 1): Action[] {
  return sourcesOf(from)
    .flatMap((source) => pilesOf(from).map((to) => typedAction(rules, from, { from: source, to }, selected)))
    .filter((candidate) => expand(rules, from, candidate).ok);
}
