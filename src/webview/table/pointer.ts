import { legalDestinations } from '../../engine/action';
import { parseCard } from '../../engine/card';
import { isPile, topCard } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import type { Point } from '../geometry';
import { cursor, dispatch, hovered, hoveredFoundation, interaction, isStartUpShowOn } from '../state';
import { dropPile, foundationAt, targetAt } from './hitTest';
import type { Layout } from './layout';
import { type Target, heldAction } from '../input/interaction';

const DRAG_PIXELS = 5;
const DOUBLE_CLICK_MILLISECONDS = 450;

interface Press {
  readonly pointerId: number;
  readonly at: Point;
  readonly target?: Target;
  dragged: boolean;
}

type Handlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel' | 'Leave'}`, (event: PointerEvent) => void> &
  Record<'onClick' | 'onContextMenu', (event: MouseEvent) => void>;

let press: Press | undefined;
let lastTap = { x: 0, y: 0, time: -Infinity };

/** For a release that will never be seen: the tab was hidden, or the system took the pointer. */
export function abandonPress(): void {
  if (interaction.value.kind === 'dragging') dispatch({ type: 'cancel' });
  press = undefined;
}

/** Mouse and touch on the table. They aim at where the cards are going, so an animation never swallows a click. */
export function pointerHandlers(snapshot: Snapshot, preferences: Preferences, layout: Layout): Handlers {
  const { position, rules } = snapshot;
  const aim = (event: MouseEvent): Target | undefined =>
    preferences.mouse ? targetAt(layout, position, pointOf(event)) : undefined;

  function hover(point: Point | undefined): void {
    hovered.value = point && preferences.mouse ? targetAt(layout, position, point)?.card : undefined;
    hoveredFoundation.value = point && preferences.mouse ? foundationAt(layout, point) : undefined;
  }

  function drag(current: Press, { x, y }: Point): void {
    const offset = { x: x - current.at.x, y: y - current.at.y };
    const { pile, card } = current.target ?? {};
    if (card === undefined || !pile || pile === 'F' || snapshot.mode.kind === 'demo') return;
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
    const legal = legalDestinations(rules, position, (to) => heldAction(held, snapshot, to));
    const to = dropPile(layout, held, legal);
    dispatch(to ? { type: 'drop', to } : { type: 'cancel' });
  }

  function tap({ target, at }: Press, time: number): void {
    const isQuick = time - lastTap.time < DOUBLE_CLICK_MILLISECONDS;
    const isRepeat = isQuick && Math.hypot(at.x - lastTap.x, at.y - lastTap.y) <= DRAG_PIXELS;
    lastTap = { ...at, time };
    if (!target) dispatch({ type: 'cancel' });
    else if (preferences.click === 'select')
      dispatch({ type: 'tap', target, sends: preferences.doubleClick && isQuick ? 'ifHeld' : undefined });
    // A double-click out of habit must not also send the card that its first click uncovered.
    else if (!isRepeat) dispatch({ type: 'tap', target, sends: 'always' });
  }

  return {
    onPointerDown(event) {
      if (isStartUpShowOn() || event.button !== 0 || !event.isPrimary || !preferences.mouse) return;
      press = { pointerId: event.pointerId, at: pointOf(event), target: aim(event), dragged: false };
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
      else tap(press, event.timeStamp);
      press = undefined;
    },
    onPointerCancel: abandonPress,
    onPointerLeave: () => hover(undefined),
    onContextMenu(event) {
      event.preventDefault();
      const { pile, card } = aim(event) ?? {};
      // A finger that rests on a covered card is peeking.
      if (!pile || card === undefined || (press && (press.dragged || card !== topCard(position, pile)))) return;
      press = undefined;
      dispatch({ type: 'send', from: pile, card });
    },
    // Assistive technology clicks an element without pressing anywhere.
    onClick({ detail, target }) {
      const { slot, pile = slot, card } = (target as Element).closest<HTMLElement>('[role=button]')?.dataset ?? {};
      if (detail === 0 && pile && isPile(pile))
        dispatch({ type: 'tap', target: { pile, card: card ? parseCard(card) : topCard(position, pile) } });
    },
  };
}

function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
