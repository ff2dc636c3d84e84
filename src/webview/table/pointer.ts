import { type Card, parseCard } from '../../engine/card';
import { isPile, topCard } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import type { Point } from '../geometry';
import { DOUBLE_CLICK_MILLISECONDS, acceptPress, spendPress } from '../input/doubleClick';
import { cursor, dispatch, hovered, hoveredFoundation, interaction } from '../input/hand';
import { type Target, destinations } from '../input/interaction';
import { isPreviewing, stopPreview } from '../input/preview';
import { isStartUpShowOn, screen } from '../state';
import { dropPile, foundationAt, plainDropPile, targetAt } from './hitTest';
import type { Layout } from './layout';

const DRAG_PIXELS = 5;

interface Press {
  readonly pointerId: number;
  readonly byFinger: boolean;
  readonly at: Point;
  readonly target?: Target;
  dragged: boolean;
}

type Handlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel' | 'Leave'}`, (event: PointerEvent) => void> &
  Record<'onClick' | 'onContextMenu', (event: MouseEvent) => void>;

let press: Press | undefined;
/** The last tap, if it moved nothing and so may be the first half of a double-click. */
let firstTap: { readonly card?: Card; readonly time: number } | undefined;

/** For a release that will never be seen: the tab was hidden, or the system took the pointer. */
export function abandonPress(): void {
  if (interaction.value.kind === 'dragging') dispatch({ type: 'cancel' });
  press = undefined;
}

/** In strict play a click only picks up, since a move cannot be taken back. */
export function isOneClickPlay(snapshot: Snapshot | null, { click }: Preferences): boolean {
  return click === 'move' && !snapshot?.counting?.isStrict;
}

/** Mouse and touch on the table. They aim at where the cards are going, so an animation never swallows a click. */
export function pointerHandlers(snapshot: Snapshot, preferences: Preferences, layout: Layout): Handlers {
  const { position } = snapshot;
  const isStrict = snapshot.counting?.isStrict;
  const aim = (event: MouseEvent): Target | undefined =>
    preferences.mouse ? targetAt(layout, position, pointOf(event)) : undefined;

  function hover(point: Point | undefined): void {
    hovered.value = point && preferences.mouse ? targetAt(layout, position, point)?.card : undefined;
    hoveredFoundation.value = point && preferences.mouse ? foundationAt(layout, point) : undefined;
  }

  function drag(current: Press, { x, y }: Point): void {
    const offset = { x: x - current.at.x, y: y - current.at.y };
    const { pile, card } = current.target ?? {};
    if (card === undefined || !pile || pile === 'F' || screen.value.isWatched) return;
    // Esc or a new position ends a drag while the button is still down.
    const goesOn = current.dragged
      ? interaction.value.kind === 'dragging'
      : Math.hypot(offset.x, offset.y) > DRAG_PIXELS;
    if (!goesOn) return;
    current.dragged = true;
    dispatch({ type: 'drag', from: pile, card, offset });
  }

  function drop(): void {
    const held = interaction.value;
    if (held.kind !== 'dragging') return;
    const to = isStrict ? plainDropPile(layout, held) : dropPile(layout, held, destinations(held, snapshot));
    dispatch(to ? { type: 'drop', to } : { type: 'cancel' });
  }

  function tap(target: Target | undefined, time: number): void {
    const first = firstTap;
    firstTap = undefined;
    if (!target) return void dispatch({ type: 'cancel' });
    const { pile, card } = target;
    const sends = isOneClickPlay(snapshot, preferences);
    const isDouble = card !== undefined && card === first?.card && time - first.time < DOUBLE_CLICK_MILLISECONDS;
    if (isDouble && preferences.doubleClick && !sends) {
      dispatch({ type: 'send', from: pile, card });
      return spendPress();
    }
    // A click on a covered card may be meant to pick that card up, and strict play cannot undo a wrong guess.
    const held = interaction.value;
    const isCovered = card !== undefined && pile !== 'F' && card !== topCard(position, pile);
    if (isStrict && isCovered && held.kind !== 'idle' && held.from !== pile) dispatch({ type: 'cancel' });
    if (dispatch({ type: 'tap', target, sends })) spendPress();
    else firstTap = { card, time };
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const target = aim(event);
      if (!acceptPress(event, `${target?.pile} ${target?.card}`)) return;
      // During the start-up show or a preview the cards are not in their real places, so a press only ends it.
      if (isStartUpShowOn() || isPreviewing.value) {
        spendPress();
        return stopPreview();
      }
      if (!preferences.mouse) return;
      const { pointerId, pointerType } = event;
      press = { pointerId, byFinger: pointerType === 'touch', at: pointOf(event), target, dragged: false };
      cursor.value = undefined;
      hover(press.at);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (press?.pointerId !== event.pointerId) hover(pointOf(event));
      else if (event.buttons === 0) abandonPress();
      else drag(press, pointOf(event));
    },
    onPointerUp(event) {
      if (press?.pointerId !== event.pointerId) return;
      if (press.dragged) drop();
      else tap(press.target, event.timeStamp);
      press = undefined;
    },
    onPointerCancel: abandonPress,
    onPointerLeave: () => hover(undefined),
    onContextMenu(event) {
      event.preventDefault();
      if (isPreviewing.value) return stopPreview();
      const { pile, card } = aim(event) ?? {};
      // A finger that rests on a covered card is peeking.
      if (press?.dragged || (press?.byFinger && (!pile || card !== topCard(position, pile)))) return;
      // On macOS, Ctrl+click begins as a press of the main button.
      press = undefined;
      if (pile && card !== undefined) dispatch({ type: 'send', from: pile, card });
    },
    // Assistive technology clicks an element without pressing anywhere.
    onClick({ detail, target }) {
      const { slot, pile = slot, card } = (target as Element).closest<HTMLElement>('[role=button]')?.dataset ?? {};
      if (detail === 0 && pile && isPile(pile) && !isPreviewing.value)
        dispatch({ type: 'tap', target: { pile, card: card ? parseCard(card) : topCard(position, pile) } });
    },
  };
}

function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
