import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../../engine/card';
import { isWon } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { closePage } from '../state';
import { SHOW_MILLISECONDS, celebrate, startUpShow } from './flourish';
import type { Layout, Place } from './layout';
import { Motion, speedOf } from './motion';

interface Frame {
  readonly snapshot: Snapshot;
  readonly layout: Layout;
  /** The layout's places, with dragged cards under the pointer. */
  readonly places: readonly Place[];
  readonly dragged: readonly Card[];
  readonly isShowOn: boolean;
  readonly animation: Preferences['animation'];
}

/** Animates the difference between each frame of the table and the one before. */
export function useMotion(container: RefObject<HTMLElement | null>, frame: Frame): void {
  const motion = useRef<Motion | undefined>(undefined);
  const previous = useRef<Frame | undefined>(undefined);

  useLayoutEffect(() => {
    motion.current ??= new Motion([...container.current!.querySelectorAll<HTMLElement>('[data-card]')]);
    motion.current.speed = speedOf(frame.animation);
    if (motion.current.speed > 0) animate(motion.current, previous.current, frame);
    previous.current = frame;
  });

  useLayoutEffect(() => {
    if (!frame.isShowOn) return undefined;
    const speed = speedOf(frame.animation);
    const timer = setTimeout(closePage, speed && SHOW_MILLISECONDS / speed);
    return () => clearTimeout(timer);
  }, [frame.isShowOn]);
}

function animate(motion: Motion, before: Frame | undefined, frame: Frame): void {
  const { snapshot, layout, places, dragged, isShowOn } = frame;
  const { change, position, mode } = snapshot;
  const isNew = change.serial !== before?.snapshot.change.serial;
  const wasWon = before !== undefined && isWon(before.snapshot.position);
  if (isShowOn) {
    if (before?.isShowOn && before.layout.table === layout.table) return;
    motion.stop();
    return startUpShow(motion, layout);
  }
  if (isNew && change.kind === 'deal') return motion.deal(layout);
  if (!before) return;
  if (before.isShowOn || (isNew && wasWon) || (!isNew && before.layout.table !== layout.table)) motion.stop();
  if (!isNew && before.layout.table !== layout.table) return;
  motion.stop(dragged);
  const resting = before.places.map((place, card) => (dragged.includes(card) ? places[card]! : place));
  const landed = motion.glide(resting, places, isNew ? change.waves : []);
  if (isNew && change.kind === 'forward' && isWon(position) && mode.kind !== 'study') celebrate(motion, layout, landed);
}
