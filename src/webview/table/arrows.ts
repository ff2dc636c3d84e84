// A rank and its suit fill the left of a card's top strip, or all of it in large print. Arrows keep clear of them: they
// run up and down near the edge of the cards, and across only over cards that nothing covers.
import { type Position, cellsOf, isColumn, sourcesOf, topCard } from '../../engine/position';
import type { Pointer } from '../../protocol/moves';
import type { Box, Point } from '../geometry';
import { type Layout, cardBox, landing, slotBox } from './layout';

export interface Route {
  readonly pointer: Pointer;
  readonly target: Box;
  /** From tail to tip, with a right angle at each point between. */
  readonly points: readonly Point[];
}

/** In card widths from a card's top left corner. A second arrow has its own track, so that two never merge. */
const TRACKS = [
  { x: 0.74, largePrintX: 1.03, y: 0.72 },
  { x: 0.9, largePrintX: -0.03, y: 1.05 },
] as const;
const BEND = 0.32;
const HEAD = { length: 0.2, halfWidth: 0.095, leastPixels: 11 };

export function routeArrows(layout: Layout, position: Position, pointers: readonly Pointer[]): Route[] {
  const drawn = pointers.flatMap((pointer) => (pointer.to ? [{ pointer, to: pointer.to }] : []));
  return drawn.map(({ pointer, to }, index) => {
    const { card, from } = pointer;
    const isMade = layout.places[card]!.pile !== from;
    const source = isMade ? landing(layout, position, card, from) : cardBox(layout, card);
    const target = layout.places[card]!.pile === to ? cardBox(layout, card) : landing(layout, position, card, to);
    const track = TRACKS[index % TRACKS.length]!;
    const isLow = layout.arrangement === 'beside' || (isColumn(from) && isColumn(to));
    const top = isLow
      ? lowestBetween(layout, position, source, target)
      : slotBox(layout, cellsOf(position)[0] ?? 'F').y;
    const lane = top + track.y * layout.card.width;
    if (!layout.isLargePrint) return { pointer, target, points: route(source, target, lane, track.x) };
    const end = landing(layout, position, card, to);
    return { pointer, target, points: turnInto(end, route(source, end, lane, track.largePrintX)) };
  });
}

/** The top of the lowest card from one place across to another, which no card covers. */
function lowestBetween(layout: Layout, position: Position, source: Box, target: Box): number {
  const left = Math.min(source.x, target.x);
  const right = Math.max(source.x, target.x);
  const ends = sourcesOf(position).map((pile) => {
    const last = topCard(position, pile);
    return last === undefined ? slotBox(layout, pile) : cardBox(layout, last);
  });
  return Math.max(...[...ends, ...layout.wells].filter(({ x }) => x >= left && x <= right).map(({ y }) => y));
}

function route(source: Box, target: Box, lane: number, track: number): Point[] {
  /** From a card to the lane: one point if the lane crosses the card, else two. */
  const leg = ({ x, y, width, height }: Box): Point[] =>
    lane > y + 0.35 * width && lane < y + height - 0.1 * width
      ? [{ x: x + width / 2, y: lane }]
      : [y + 0.6 * width, lane].map((level) => ({ x: x + track * width, y: level }));
  const out = leg(source);
  const back = leg(target).reverse();
  // A step across that is too short to show is left out, unless the arrow would then miss its target.
  const isOnTarget = ({ x }: Point): boolean => x > target.x && x < target.x + target.width;
  const wouldMiss = isOnTarget(back[0]!) && !isOnTarget(out.at(-1)!);
  if (wouldMiss || Math.abs(out.at(-1)!.x - back[0]!.x) > 0.45 * source.width) return [...out, ...back];
  if (out.length === 1) return back;
  return back.length === 1 ? out : [out[0]!, { x: out[0]!.x, y: back[1]!.y }];
}

/** An arrow that ended between two piles would point at both. */
function turnInto({ x, y, width }: Box, points: readonly Point[]): Point[] {
  const tip = points.at(-1)!;
  if (tip.x > x && tip.x < x + width) return [...points];
  const level = y + 0.9 * width;
  return [...points.slice(0, -1), { x: tip.x, y: level }, { x: x + (tip.x < x ? 0.7 : 0.3) * width, y: level }];
}

/** SVG paths for a route, with its corners rounded. `unit` is a card's width. */
export function arrowPaths(points: readonly Point[], unit: number): { shaft: string; head: string } {
  const text = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const tip = points.at(-1)!;
  const behind = points.at(-2)!;
  const neck = towards(tip, behind, Math.max(HEAD.leastPixels, HEAD.length * unit));
  const corners = points.slice(1, -1).map((corner, index) => {
    const before = points[index]!;
    const after = points[index + 2]!;
    const radius = Math.min(BEND * unit, distance(corner, before) / 2, distance(corner, after) / 2);
    return `L${text(towards(corner, before, radius))}Q${text(corner)} ${text(towards(corner, after, radius))}`;
  });
  const barb = (side: number): Point => {
    const spread = (side * HEAD.halfWidth) / HEAD.length;
    return { x: neck.x + (tip.y - neck.y) * spread, y: neck.y - (tip.x - neck.x) * spread };
  };
  return {
    shaft: `M${text(points[0]!)}${corners.join('')}L${text(neck)}`,
    head: `M${text(barb(1))}L${text(tip)}L${text(barb(-1))}Z`,
  };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
