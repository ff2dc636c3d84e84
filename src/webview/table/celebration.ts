// A win: the cards leave the foundations for four fans, run together into a wave, and draw a heart. At par they go on
// to a turning star, under fireworks. Only transforms and opacity change, so a busy page drops no frame of it.
import { type Card, DECK, KING, rankOf, suitOf } from '../../engine/card';
import type { Point, Size } from '../geometry';
import type { Layout } from './layout';
import { type Motion, translate } from './motion';

/** Where a card's centre is, how far it is turned, and its scale. */
interface Pose extends Point {
  readonly turn: number;
  readonly scale: number;
}

interface Act {
  /** The milliseconds that the cards take to get into the formation, and that they stay in it. */
  readonly arrival: number;
  readonly length: number;
  readonly frames: number;
  /** `progress` runs from 0 to 1 through the act. */
  readonly pose: (card: Card, progress: number, layout: Layout) => Pose;
}

const TURN = 2 * Math.PI;
/** The last card follows the first by this long. */
const LAG_MILLISECONDS = 420;
const RETURN_MILLISECONDS = 600;
export const BURSTS = 6;
export const SPARKS_PER_BURST = 16;

const FANS: Act = { arrival: 600, length: 650, frames: 4, pose: inFans };
const WAVE: Act = { arrival: 550, length: 1400, frames: 16, pose: inWave };
const HEART: Act = { arrival: 600, length: 1100, frames: 8, pose: inHeart };
const STAR: Act = { arrival: 650, length: 2200, frames: 16, pose: inStar };

function actsOf(isAtPar: boolean): Act[] {
  return isAtPar ? [FANS, WAVE, HEART, STAR] : [FANS, WAVE, HEART];
}

export function celebrationLength(isAtPar: boolean): number {
  return actsOf(isAtPar).reduce((sum, act) => sum + act.arrival + act.length, RETURN_MILLISECONDS + LAG_MILLISECONDS);
}

/** Each pose of a card, from its foundation and back, with its time. `eases` marks the start of a flight. */
export function posesOf(card: Card, layout: Layout, isAtPar: boolean): { time: number; pose: Pose; eases: boolean }[] {
  const { x, y } = layout.places[card]!;
  const home = { x: x + layout.card.width / 2, y: y + layout.card.height / 2, turn: 0, scale: 1 };
  // The kings lie on top, so they lead.
  let time = (1 - card / DECK.length) * LAG_MILLISECONDS;
  const poses = [{ time, pose: home, eases: true }];
  const add = (pose: Pose, eases: boolean): void => {
    // The nearest turn that looks the same, so that no card spins on its way.
    const turn = pose.turn + Math.round(poses.at(-1)!.pose.turn - pose.turn);
    poses.push({ time, pose: { ...pose, turn }, eases });
  };
  const lag = time;
  for (const { arrival, length, frames, pose } of actsOf(isAtPar)) {
    time += arrival - length / frames;
    for (let frame = 0; frame <= frames; frame++) {
      time += length / frames;
      // A card that comes late joins the formation where it has got to.
      add(pose(card, frame / frames + lag / length, layout), frame === frames);
    }
  }
  time += RETURN_MILLISECONDS;
  add(home, false);
  return poses;
}

/** Plays the celebration from `elapsed` milliseconds on. */
export function celebrate(motion: Motion, layout: Layout, isAtPar: boolean, elapsed: number): void {
  const duration = celebrationLength(isAtPar);
  const { width, height } = layout.card;
  for (const card of DECK) {
    const frames = posesOf(card, layout, isAtPar).map(({ time, pose: { x, y, turn, scale }, eases }) => ({
      transform: `${translate({ x: x - width / 2, y: y - height / 2 })} rotate(${turn}turn) scale(${scale})`,
      offset: Math.min(1, time / duration),
      easing: eases ? 'ease-in-out' : 'linear',
    }));
    const ends = [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
    motion.animate(card, ends, { duration, delay: -elapsed });
  }
}

/** Bursts of sparks all over the table, one after another, for as long as the cards are up. */
export function letOffFireworks(motion: Motion, sparks: readonly Element[], table: Size, elapsed: number): void {
  const rounds = 3;
  const duration = celebrationLength(true) / (rounds + 1);
  const reach = 0.17 * Math.sqrt(table.width * table.height);
  sparks.forEach((spark, index) => {
    const burst = Math.floor(index / SPARKS_PER_BURST);
    // Steps of the golden ratio scatter the bursts evenly.
    const centre = {
      x: (0.1 + 0.8 * ((burst * 0.618) % 1)) * table.width,
      y: (0.2 + 0.25 * (burst % 3)) * table.height,
    };
    const angle = (index / SPARKS_PER_BURST + burst / 5) * TURN;
    const radius = reach * (index % 2 ? 1 : 0.62);
    const at = (out: number, fall: number, scale: number): string => {
      const point = {
        x: centre.x + Math.cos(angle) * radius * out,
        y: centre.y + Math.sin(angle) * radius * out + fall,
      };
      return `${translate(point)} rotate(${angle}rad) scale(${scale})`;
    };
    const frames = [
      { transform: at(0, 0, 0.2), opacity: 1, easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)' },
      { transform: at(0.92, 0, 1), opacity: 1, offset: 0.35, easing: 'ease-in' },
      { transform: at(1, reach * 0.3, 0.3), opacity: 0, offset: 0.7 },
      { transform: at(1, reach * 0.3, 0.3), opacity: 0 },
    ];
    motion.animate(
      0,
      frames,
      { duration, iterations: rounds, delay: ((burst + 1) / BURSTS) * duration - elapsed },
      spark,
    );
  });
}

/** A hand of each suit, opening. They stand in a row on a wide table and in a square on any other. */
function inFans(card: Card, progress: number, { table, card: size }: Layout): Pose {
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
function inWave(card: Card, progress: number, { table, card: size }: Layout): Pose {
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
function onOutline({ table, card: size }: Layout, point: Point, turn: number): Pose {
  const half = Math.min(table.width, table.height) / 2;
  const scale = Math.min(1, (0.29 * half) / size.height);
  const radius = half - 0.65 * size.height * scale;
  return { x: table.width / 2 + point.x * radius, y: table.height / 2 + point.y * radius, turn, scale };
}

/** Even steps of the curve's angle would crowd the cards into its two points. */
function inHeart(card: Card, progress: number, layout: Layout): Pose {
  const even = ((card + 0.5) / DECK.length) * TURN;
  const angle = even + 0.27 * Math.sin(2 * even);
  const beat = 0.94 + 0.06 * Math.cos(2 * progress * TURN);
  const rise = 13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle);
  const point = { x: beat * Math.sin(angle) ** 3, y: (-beat * (rise + 2.5)) / 16 };
  return onOutline(layout, point, 0.04 * point.x);
}

function inStar(card: Card, progress: number, layout: Layout): Pose {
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
  return onOutline(layout, point, spin + Math.ceil(side / 2) / 5);
}
