// A win: the cards leave the foundations for one of several shows. At par they go on to a turning star, under
// fireworks. Only transforms and opacity change, so a busy page drops no frame of it.
import { type Card, DECK } from '../../engine/card';
import type { Size } from '../geometry';
import {
  type Pose,
  type Stage,
  TURN,
  inBounces,
  inEight,
  inFans,
  inHeart,
  inPinwheel,
  inRings,
  inRows,
  inStar,
  inWave,
} from './formations';
import type { Layout } from './layout';
import { type Motion, translate } from './motion';

export type Show = readonly Act[];

interface Act {
  /** The milliseconds that the cards take to get into the formation, and that they stay in it. */
  readonly arrival: number;
  readonly length: number;
  readonly frames: number;
  /** `progress` runs from 0 to 1 through the act. */
  readonly pose: (card: Card, progress: number, stage: Stage) => Pose;
}

/** The last card follows the first by this long. */
const LAG_MILLISECONDS = 420;
const RETURN_MILLISECONDS = 600;
export const BURSTS = 6;
export const SPARKS_PER_BURST = 16;

const FANS: Act = { arrival: 600, length: 900, frames: 4, pose: inFans };
const WAVE: Act = { arrival: 550, length: 1800, frames: 16, pose: inWave };
const HEART: Act = { arrival: 600, length: 1500, frames: 8, pose: inHeart };
const ROWS: Act = { arrival: 650, length: 1700, frames: 16, pose: inRows };
const RINGS: Act = { arrival: 650, length: 1800, frames: 12, pose: inRings };
const PINWHEEL: Act = { arrival: 600, length: 2000, frames: 16, pose: inPinwheel };
const EIGHT: Act = { arrival: 600, length: 2000, frames: 16, pose: inEight };
const BOUNCES: Act = { arrival: 600, length: 2200, frames: 24, pose: inBounces };
const STAR: Act = { arrival: 650, length: 2200, frames: 16, pose: inStar };

export const SHOWS: readonly Show[] = [
  [FANS, HEART],
  [BOUNCES, RINGS],
  [ROWS, PINWHEEL],
  [WAVE, EIGHT],
];

/** Consecutive numbers give different shows. */
export function showFor(number: number, isAtPar: boolean): Show {
  const show = SHOWS[number % SHOWS.length]!;
  return isAtPar ? [...show, STAR] : show;
}

export function lengthOf(show: Show): number {
  return show.reduce((sum, act) => sum + act.arrival + act.length, RETURN_MILLISECONDS + LAG_MILLISECONDS);
}

/** Each pose of a card, from its foundation and back, with its time. `eases` marks the start of a flight. */
export function posesOf(
  card: Card,
  layout: Layout,
  stage: Size,
  show: Show,
): { time: number; pose: Pose; eases: boolean }[] {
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
  for (const { arrival, length, frames, pose } of show) {
    time += arrival - length / frames;
    for (let frame = 0; frame <= frames; frame++) {
      time += length / frames;
      // A card that comes late joins the formation where it has got to.
      add(pose(card, frame / frames + lag / length, { table: stage, card: layout.card }), frame === frames);
    }
  }
  time += RETURN_MILLISECONDS;
  add(home, false);
  return poses;
}

/** Plays a show from `elapsed` milliseconds on. `stage` is the part of the table that is in view. */
export function celebrate(motion: Motion, layout: Layout, stage: Size, show: Show, elapsed: number): void {
  const duration = lengthOf(show);
  const { width, height } = layout.card;
  for (const card of DECK) {
    const frames = posesOf(card, layout, stage, show).map(({ time, pose: { x, y, turn, scale }, eases }) => ({
      transform: `${translate({ x: x - width / 2, y: y - height / 2 })} rotate(${turn}turn) scale(${scale})`,
      offset: Math.min(1, time / duration),
      easing: eases ? 'ease-in-out' : 'linear',
    }));
    const ends = [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
    motion.animate(card, ends, { duration, delay: -elapsed });
  }
}

/** Bursts of sparks all over the table, one after another, for as long as the cards are up. */
export function letOffFireworks(
  motion: Motion,
  sparks: readonly Element[],
  table: Size,
  show: Show,
  elapsed: number,
): void {
  const rounds = 3;
  const duration = lengthOf(show) / (rounds + 1);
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
