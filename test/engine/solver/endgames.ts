import fc from 'fast-check';
import { type Card, DECK, KING, rankOf, suitOf } from '../../../src/engine/card';
import type { Position } from '../../../src/engine/position';
import { COLUMN_RANGE, CELL_RANGE, GAMES, type Rules } from '../../../src/engine/rules';

export interface Endgame {
  readonly rules: Rules;
  readonly position: Position;
}

/** Every mix of rules, also those that no game has. */
const anyRules = fc
  .record({
    columns: fc.integer(COLUMN_RANGE),
    cells: fc.integer(CELL_RANGE),
    building: fc.constantFrom('colour', 'suit'),
    emptyColumn: fc.constantFrom('any', 'kings'),
  })
  .map((rules): Rules => ({ ...GAMES.freecell, ...rules }));

/** Shuffled positions with so many cards of each suit in play, that leave so many cells and columns empty. */
function endgames(
  cardsOfSuit: fc.IntegerConstraints,
  emptyCells: fc.IntegerConstraints,
  emptyColumns: fc.IntegerConstraints,
) {
  return fc
    .record({
      rules: fc.oneof(
        { arbitrary: anyRules, weight: 3 },
        { arbitrary: fc.constantFrom(...Object.values(GAMES)), weight: 1 },
      ),
      inPlay: fc.array(fc.integer(cardsOfSuit), { minLength: 4, maxLength: 4 }),
      deck: fc.shuffledSubarray([...DECK], { minLength: DECK.length }),
      freeCells: fc.integer(emptyCells),
      freeColumns: fc.integer(emptyColumns),
    })
    .map(({ rules, inPlay, deck, freeCells, freeColumns }): Endgame => {
      const foundations = inPlay.map((count) => KING - count);
      const cards = deck.filter((card) => rankOf(card) > foundations[suitOf(card)]!);
      const held = cards.splice(0, Math.max(0, rules.cells - freeCells));
      const columnsUsed = Math.max(1, rules.columns - freeColumns);
      const column = (index: number): Card[] => cards.filter((_, place) => place % columnsUsed === index);
      return {
        rules,
        position: {
          columns: Array.from({ length: rules.columns }, (_, index) => column(index)),
          cells: Array.from({ length: rules.cells }, (_, index) => held[index] ?? null),
          foundations,
        },
      };
    });
}

/** A few tall columns, and room to spare. */
export const roomyEndgames = fc.noBias(endgames({ min: 0, max: 4 }, { min: 0, max: 8 }, { min: 4, max: 9 }));

/** Hardly a free pile, so that cards must move twice. */
export const crampedEndgames = fc.noBias(endgames({ min: 4, max: 8 }, { min: 0, max: 1 }, { min: 0, max: 1 }));

/** More cards and fewer free piles, so that many games are lost. */
export const jammedEndgames = fc.noBias(endgames({ min: 8, max: 12 }, { min: 0, max: 1 }, { min: 0, max: 0 }));
