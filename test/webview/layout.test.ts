import fc from 'fast-check';
import { expect, it } from 'vitest';
import { leadCard } from '../../src/engine/action';
import { DECK } from '../../src/engine/card';
import { numberedDeal } from '../../src/engine/deal';
import { positionOf } from '../../src/engine/game';
import { cardsIn, columnsOf, sourcesOf } from '../../src/engine/position';
import { GAMES } from '../../src/engine/rules';
import { routeArrows } from '../../src/webview/table/arrows';
import { dropPile, foundationAt, targetAt } from '../../src/webview/table/hitTest';
import { cardBox, layOut, slotBox } from '../../src/webview/table/layout';
import { anyGame, card, legalActions } from '../engine/support';

const anySize = fc.record({ width: fc.integer({ min: 280, max: 3840 }), height: fc.integer({ min: 280, max: 2160 }) });
const anyTable = fc.tuple(anySize, anyGame).map(([size, { game }]) => {
  const position = positionOf(game);
  return { size, rules: game.rules, position, layout: layOut(size, position) };
});
const SEEDED = { seed: 12, numRuns: 50 };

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
          const { x, y, width } = cardBox(layout, each);
          const lowInStrip = { x: x + 1, y: y + Math.max(0, Math.floor(width * 0.27) - 2) };
          expect(targetAt(layout, position, lowInStrip)).toEqual({ pile, card: each });
        }
    }),
    SEEDED,
  );
});

it('keeps the piles and the deck apart, in every game', () => {
  fc.assert(
    fc.property(anyTable, ({ size, position, layout }) => {
      const piles = sourcesOf(position).map((pile) => slotBox(layout, pile));
      const boxes = [...piles, ...layout.wells, ...(layout.hasRoomForDeck ? [layout.deck] : [])];
      expect(boxes.filter((box) => !isWithin(box, size))).toEqual([]);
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
      const indices = DECK.map((each) => ({ ...cardBox(layout, each), width: 0.57 * unit, height: 0.27 * unit }));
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

it('spreads the columns down a tall table, and gives the depots the room of the deck', () => {
  const tall = layOut({ width: 380, height: 720 }, start);
  expect(tall.places[card('KD')].y - tall.places[card('JD')].y).toBeGreaterThan(tall.card.width);
  expect([tall.card.width, tall.hasRoomForDeck]).toEqual([43, false]);
});

const layout = layOut({ width: 1000, height: 700 }, start);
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
