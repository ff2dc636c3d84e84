// The shapes that the cards make after a win. Each gives a card's pose, for a `progress` from 0 to a little over 1.
import { type Card, DECK, KING, SUITS, isRed, rankOf, suitOf } from '../../engine/card';
import type { Point, Size } from '../geometry';

/** Where a card's centre is, how far it is turned, and its scale. */
export interface Pose extends Point {
  readonly turn: number;
  readonly scale: number;
}

/** The part of the table that is in view, from its top left corner, and the size of a card. */
export interface Stage {
  readonly table: Size;
  readonly card: Size;
}

export const TURN = 2 * Math.PI;

/** A hand of each suit, opening. They stand in a row on a wide table and in a square on any other. */
export function inFans(card: Card, progress: number, { table, card: size }: Stage): Pose {
  const columns = table.width > 2.2 * table.height ? 4 : 2;
  const cell = { width: table.width / columns, height: table.height / (4 / columns) };
  const scale = Math.min(1, cell.width / (2.9 * size.height), cell.height / (1.8 * size.height));
  const radius = 0.85 * size.height * scale;
  const turn = ((rankOf(card) - 1) / (KING - 1) - 0.5) * (0.3 + 0.1 * Math.min(1, progress));
  const suit = suitOf(card);
  return {
    x: ((suit % columns) + 0.5) * cell.width + Math.sin(turn * TURN) * radius,
    y: (Math.floor(suit / columns) + 0.5) * cell.height + (0.72 - Math.cos(turn * TURN)) * radius,
    turn,
    scale,
  };
}

/** A ribbon along the table's longer side. */
export function inWave(card: Card, progress: number, { table, card: size }: Stage): Pose {
  const isUpright = table.height > table.width;
  const long = Math.max(table.width, table.height);
  const short = Math.min(table.width, table.height);
  const scale = Math.min(1, short / (3.2 * size.height));
  const edge = 0.65 * size.height * scale;
  const share = card / (DECK.length - 1);
  const phase = (1.5 * share - progress) * TURN;
  const length = long - 2 * edge;
  const swing = Math.min(short / 2 - edge, length / 6);
  const along = edge + share * length;
  const aside = short / 2 + Math.sin(phase) * swing;
  const slope = Math.atan((Math.cos(phase) * swing * 1.5 * TURN) / length) / TURN;
  return isUpright ? { x: aside, y: along, turn: -slope, scale } : { x: along, y: aside, turn: slope, scale };
}

/** An outline whose points lie within 1 of the centre, drawn in small cards. */
function onOutline({ table, card: size }: Stage, point: Point, turn: number): Pose {
  const half = Math.min(table.width, table.height) / 2;
  const scale = Math.min(1, (0.29 * half) / size.height);
  const radius = half - 0.65 * size.height * scale;
  return { x: table.width / 2 + point.x * radius, y: table.height / 2 + point.y * radius, turn, scale };
}

/** Even steps of the curve's angle would crowd the cards into its two points. */
export function inHeart(card: Card, progress: number, stage: Stage): Pose {
  const even = ((card + 0.5) / DECK.length) * TURN;
  const angle = even + 0.27 * Math.sin(2 * even);
  const beat = 0.94 + 0.06 * Math.cos(2 * progress * TURN);
  const rise = 13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle);
  const point = { x: beat * Math.sin(angle) ** 3, y: (-beat * (rise + 2.5)) / 16 };
  return onOutline(stage, point, 0.04 * point.x);
}

export function inStar(card: Card, progress: number, stage: Stage): Pose {
  const spin = 0.3 * progress;
  const corner = (index: number): Point => {
    const radius = index % 2 ? 0.46 : 1;
    return { x: radius * Math.sin((index / 10 + spin) * TURN), y: -radius * Math.cos((index / 10 + spin) * TURN) };
  };
  // Five cards make a side, and the last two lie on the first.
  const side = Math.floor(card / 5);
  const share = (card % 5) / 5;
  const from = corner(side);
  const to = corner(side + 1);
  const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return onOutline(stage, point, spin + Math.ceil(side / 2) / 5);
}

/** The whole pack in order, a suit to a row, with a ripple running through it. */
export function inRows(card: Card, progress: number, { table, card: size }: Stage): Pose {
  const scale = Math.min(1, table.width / (8 * size.width), table.height / (5.6 * size.height));
  const height = size.height * scale;
  const step = Math.min(0.62 * size.width * scale, (table.width - 1.4 * height) / (KING - 1));
  const column = rankOf(card) - (KING + 1) / 2;
  const row = suitOf(card) - (SUITS.length - 1) / 2;
  const phase = (1.5 * progress - column / 9 - row / 7) * TURN;
  const y = table.height / 2 + (1.25 * row + 0.2 * Math.sin(phase)) * height;
  return { x: table.width / 2 + column * step, y, turn: -0.02 * Math.cos(phase), scale };
}

/** The red cards in a ring around the black ones, turning opposite ways. */
export function inRings(card: Card, progress: number, stage: Stage): Pose {
  const suit = suitOf(card);
  const place = (suit < 2 ? 0 : KING) + rankOf(card);
  const turn = place / (2 * KING) + (isRed(card) ? 0.25 : -0.4) * progress;
  const radius = isRed(card) ? 1 : 0.6;
  return onOutline(stage, { x: radius * Math.sin(turn * TURN), y: -radius * Math.cos(turn * TURN) }, turn);
}

/** A pinwheel with a curved arm for each suit. */
export function inPinwheel(card: Card, progress: number, stage: Stage): Pose {
  const radius = 0.2 + (0.8 * rankOf(card)) / KING;
  const turn = suitOf(card) / SUITS.length + 0.38 * radius - 0.55 * progress;
  return onOutline(stage, { x: radius * Math.sin(turn * TURN), y: -radius * Math.cos(turn * TURN) }, turn);
}

/** The cards run one behind the other along a figure of eight. */
export function inEight(card: Card, progress: number, { table, card: size }: Stage): Pose {
  const scale = Math.min(1, Math.min(table.width, table.height) / (5 * size.height));
  const edge = 0.65 * size.height * scale;
  const angle = (card / DECK.length + 0.45 * progress) * TURN;
  const across = table.width / 2 - edge;
  const down = Math.min(table.height / 2 - edge, 0.55 * across);
  const x = table.width / 2 + across * Math.sin(angle);
  return { x, y: table.height / 2 + down * Math.sin(2 * angle), turn: 0.06 * Math.cos(angle), scale };
}

/** The cards bounce across the table in a trail, each bounce lower than the last. */
export function inBounces(card: Card, progress: number, { table, card: size }: Stage): Pose {
  const scale = Math.min(1, Math.min(table.width, table.height) / (6 * size.height));
  const edge = 0.65 * size.height * scale;
  const along = 0.72 * (1 - card / DECK.length) + 0.22 * progress;
  const rise = Math.abs(Math.cos(3.5 * Math.PI * along)) * (1 - along) ** 1.3;
  const x = table.width - edge - along * (table.width - 2 * edge);
  return { x, y: table.height - edge - rise * (table.height - 2 * edge), turn: 0, scale };
}
