import fc from 'fast-check';
import { expect, it } from 'vitest';
import { leadCard } from '../../src/engine/action';
import { DECK } from '../../src/engine/card';
import { numberedDeal } from '../../src/engine/deal';
import { positionOf } from '../../src/engine/game';
import { cardsIn, columnsOf, sourcesOf } from '../../src/engine/position';
import { GAMES } from '../../src/engine/rules';
import { CARD_FACES } from '../../src/preferences';
import { routeArrows } from '../../src/webview/table/arrows';
import { SHOWS, lengthOf, posesOf, showFor } from '../../src/webview/table/celebration';
import { dropPile, foundationAt, plainDropPile, targetAt } from '../../src/webview/table/hitTest';
import { cardBox, layOut, slotBox } from '../../src/webview/table/layout';
import { anyGame, card, legalActions } from '../engine/support';
import { runs } from '../seed';

/** An editor of any shape, a side bar or a panel. */
const anySize = fc.oneof(
  fc.record({ width: fc.integer({ min: 280, max: 3840 }), height: fc.integer({ min: 280, max: 2160 }) }),
  fc.record({ width: fc.integer({ min: 250, max: 400 }), height: fc.integer({ min: 300, max: 1200 }) }),
  fc.record({ width: fc.integer({ min: 500, max: 2000 }), height: fc.integer({ min: 170, max: 300 }) }),
);
const anyTable = fc
  .tuple(anySize, anyGame, fc.constantFrom(...CARD_FACES), fc.integer({ min: 2, max: 14 }))
  .map(([size, { game }, faces, startLength]) => {
    const position = positionOf(game);
    return { size, rules: game.rules, position, layout: layOut(size, position, faces, startLength) };
  });
const SEEDED = { numRuns: runs(80) };

const meet = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;
const isWithin = ({ x, y, width, height }, size) =>
  Math.min(x, y) >= 0 && x + width <= size.width && y + height <= size.height;

it('keeps every card on the table, with its strip in view and in reach', () => {
  fc.assert(
    fc.property(anyTable, ({ size, position, layout }) => {
      expect(DECK.filter((each) => !isWithin(cardBox(layout, each), size))).toEqual([]);
      for (const pile of columnsOf(position))
        for (const each of cardsIn(position, pile)) {
          const { x, y } = cardBox(layout, each);
          const lowInStrip = { x: x + 1, y: y + Math.max(0, Math.floor(layout.strip) - 2) };
          expect(targetAt(layout, position, lowInStrip)).toEqual({ pile, card: each });
        }
    }),
    SEEDED,
  );
});

it('keeps the piles apart, in every game', () => {
  fc.assert(
    fc.property(anyTable, ({ size, position, layout }) => {
      const piles = sourcesOf(position).map((pile) => slotBox(layout, pile));
      const boxes = [...piles, ...layout.wells];
      expect([...boxes, layout.deck].filter((box) => !isWithin(box, size))).toEqual([]);
      expect(boxes.filter((box) => boxes.some((other) => other !== box && meet(box, other)))).toEqual([]);
      expect(layout.wells.map((well) => foundationAt(layout, well))).toEqual([0, 1, 2, 3]);
    }),
    SEEDED,
  );
});

it('routes the arrow of any move inside the table, to its target, and over no rank or suit', () => {
  fc.assert(
    fc.property(anyTable, ({ size, rules, position, layout }) => {
      const unit = layout.card.width;
      const print = layout.isLargePrint ? { left: 0.06, width: 0.89 } : { left: 0, width: 0.57 };
      const indices = DECK.map((each) => {
        const { x, y } = cardBox(layout, each);
        // Places are rounded to whole pixels.
        return { x: x + print.left * unit + 1, y, width: print.width * unit - 2, height: layout.strip };
      });
      for (const action of legalActions(rules, position)) {
        const pointer = { card: leadCard(position, action), from: action.from, to: action.to };
        const routes = routeArrows(layout, position, [
          { ...pointer, kind: 'played' },
          { ...pointer, kind: 'advised' },
        ]);
        expect(routes[0].points).not.toEqual(routes[1].points);
        for (const { points, target } of routes) {
          const strokes = points.slice(1).map((to, index) => ({
            x: Math.min(to.x, points[index].x) - 0.04 * unit,
            y: Math.min(to.y, points[index].y) - 0.04 * unit,
            width: Math.abs(to.x - points[index].x) + 0.08 * unit,
            height: Math.abs(to.y - points[index].y) + 0.08 * unit,
          }));
          const isClear = (stroke) => isWithin(stroke, size) && !indices.some((index) => meet(stroke, index));
          const isOnTarget = meet({ ...points.at(-1), width: 0, height: 0 }, target);
          expect(strokes.length > 0 && strokes.every(isClear) && isOnTarget, JSON.stringify(action)).toBe(true);
        }
      }
    }),
    SEEDED,
  );
});

const { start } = numberedDeal(GAMES.freecell, 1);

it('keeps every celebration on the table, and longer at par', () => {
  const won = { ...start, columns: start.columns.map(() => []), foundations: [13, 13, 13, 13] };
  fc.assert(
    fc.property(anySize, fc.nat(SHOWS.length - 1), (size, number) => {
      const laid = layOut(size, won, 'auto');
      const strays = DECK.flatMap((each) => posesOf(each, laid, size, showFor(number, true))).filter(
        ({ pose: { x, y, turn, scale } }) => {
          const cos = Math.abs(Math.cos(turn * 2 * Math.PI));
          const sin = Math.abs(Math.sin(turn * 2 * Math.PI));
          const width = scale * (laid.card.width * cos + laid.card.height * sin) - 2;
          const height = scale * (laid.card.width * sin + laid.card.height * cos) - 2;
          return !isWithin({ x: x - width / 2, y: y - height / 2, width, height }, size);
        },
      );
      expect(strays).toEqual([]);
    }),
    { ...SEEDED, numRuns: runs(30) },
  );
  expect(lengthOf(showFor(0, true))).toBeGreaterThan(lengthOf(showFor(0, false)));
});

it('spreads the columns down a side bar, in large print', () => {
  const tall = layOut({ width: 264, height: 720 }, start, 'auto');
  expect(tall.places[card('KD')].y - tall.places[card('JD')].y).toBe(24);
  expect([tall.card.width, tall.isLargePrint, Math.round(tall.strip)]).toEqual([30, true, 17]);
});

it('gives the columns the whole height of a panel', () => {
  const low = layOut({ width: 900, height: 230 }, start, 'auto');
  expect([low.arrangement, slotBox(low, '1').y]).toEqual(['beside', slotBox(low, 'A').y]);
  expect(low.card.width).toBeGreaterThan(44);
});

it.each([
  ['auto', 1000, false],
  ['large', 1000, true],
  ['standard', 264, false],
] as const)('with %s faces on a table %i px wide, large print is %s', (faces, width, isLarge) => {
  expect(layOut({ width, height: 700 }, start, faces).isLargePrint).toBe(isLarge);
});

const layout = layOut({ width: 1000, height: 700 }, start, 'auto');
const pitch = slotBox(layout, '2').x - slotBox(layout, '1').x;

it.each([
  ['the legal pile, though another is overlapped more', 1.4, ['3'], '3'],
  ['the more overlapped of two legal piles', 1.4, ['2', '3'], '2'],
  ['an illegal pile, to hear why', 1.4, [], '2'],
  ['nothing when put back', 0.3, ['2'], undefined],
  ['nothing off the table', -5, ['2'], undefined],
])('drops on %s', (_, columns, legal, pile) => {
  expect(dropPile(layout, { card: card('6S'), from: '1', offset: { x: columns * pitch, y: 0 } }, legal)).toBe(pile);
});

it.each([
  ['the pile that it lies on', 1.2, '2'],
  ['nothing between two piles', 1.45, undefined],
  ['nothing when put back', 0.1, undefined],
])('in strict play, drops on %s', (_, columns, pile) => {
  expect(plainDropPile(layout, { card: card('6S'), from: '1', offset: { x: columns * pitch, y: 0 } })).toBe(pile);
});
