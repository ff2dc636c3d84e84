import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../../engine/card';
import { isWon } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import type { Size } from '../geometry';
import { closePage, screen } from '../state';
import { SHOWS, celebrate, lengthOf, letOffFireworks, showFor } from './celebration';
import type { Layout, Place } from './layout';
import { Motion, speedOf } from './motion';
import { SHOW_MILLISECONDS, startUpShow } from './startUpShow';

interface Frame {
  readonly snapshot: Snapshot;
  readonly layout: Layout;
  /** The layout's places, with dragged cards under the pointer. */
  readonly places: readonly Place[];
  readonly dragged: readonly Card[];
  readonly isShowOn: boolean;
  readonly animation: Preferences['animation'];
}

/** Each win gets the next show, so that none comes twice in a row. */
let showNumber = Math.floor(Math.random() * SHOWS.length);

export function isWonAtPar(snapshot: Snapshot): boolean {
  return screen.value.celebration?.(snapshot) === 'grand';
}

/** Animates the difference between each frame of the table and the one before. */
export function useMotion(container: RefObject<HTMLElement | null>, frame: Frame): void {
  const motion = useRef<Motion | undefined>(undefined);
  const previous = useRef<Frame | undefined>(undefined);
  /** When the celebration of this position begins, by `performance.now()`. */
  const celebrationStart = useRef<number | undefined>(undefined);
  const { snapshot, layout } = frame;
  const isAtPar = isWonAtPar(snapshot);

  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = frame;
    motion.current ??= new Motion([...container.current!.querySelectorAll<HTMLElement>('[data-card]')]);
    const speed = (motion.current.speed = speedOf(frame.animation));
    if (speed === 0) motion.current.stop();
    const landed = speed > 0 ? animate(motion.current, before, frame) : 0;
    if (snapshot.change.serial === before?.snapshot.change.serial) return;
    celebrationStart.current = before && speed > 0 && isWin(snapshot) ? performance.now() + landed / speed : undefined;
    if (celebrationStart.current !== undefined) showNumber++;
  });

  // The table may be resized, and par may come late. The celebration then carries on from where it was.
  useLayoutEffect(() => {
    const start = celebrationStart.current;
    if (start === undefined) return undefined;
    const cards = motion.current!;
    const carryOn = (): void => {
      const elapsed = (performance.now() - start) * cards.speed;
      const show = showFor(showNumber, isAtPar);
      if (cards.speed === 0 || elapsed > lengthOf(show)) return;
      const stage = stageOf(container.current!, layout.table);
      cards.stop();
      celebrate(cards, layout, stage, show, elapsed);
      letOffFireworks(cards, [...container.current!.querySelectorAll('.spark')], stage, show, elapsed);
    };
    const timer = setTimeout(carryOn, start - performance.now());
    return () => clearTimeout(timer);
  }, [snapshot.change.serial, layout.table, isAtPar]);

  useLayoutEffect(() => {
    if (!frame.isShowOn) return undefined;
    const speed = speedOf(frame.animation);
    const timer = setTimeout(closePage, speed && SHOW_MILLISECONDS / speed);
    return () => clearTimeout(timer);
  }, [frame.isShowOn]);
}

/** The table above the result that stands on it. If that is only a sliver, the cards fly behind the result. */
function stageOf(cards: HTMLElement, table: Size): Size {
  const { left, top } = cards.getBoundingClientRect();
  const overlay = document.querySelector('.overlay')?.getBoundingClientRect();
  const height =
    overlay && overlay.left < left + table.width ? Math.min(table.height, overlay.top - top) : table.height;
  return { width: table.width, height: height > table.height / 3 ? height : table.height };
}

function isWin({ change, position }: Snapshot): boolean {
  return change.kind === 'forward' && isWon(position) && screen.value.celebration !== undefined;
}

/** Returns the time until the cards that glide have landed. */
function animate(motion: Motion, before: Frame | undefined, frame: Frame): number {
  const { snapshot, layout, places, dragged, isShowOn } = frame;
  const { change } = snapshot;
  const isNew = change.serial !== before?.snapshot.change.serial;
  const isResized = before?.layout.table !== layout.table;
  if (isShowOn) {
    if (!before?.isShowOn || isResized) {
      motion.stop();
      startUpShow(motion, layout);
    }
  } else if (isNew && change.kind === 'deal') motion.deal(layout);
  else if (!before || (isResized && !isNew)) motion.stop();
  else {
    if (before.isShowOn || (isNew && isWon(before.snapshot.position) && !isWon(snapshot.position))) motion.stop();
    motion.stop(dragged);
    const resting = before.places.map((place, card) => (dragged.includes(card) ? places[card]! : place));
    return motion.glide(resting, places, isNew ? change.waves : []);
  }
  return 0;
}
