// One gesture, one action: the second click of a double-click acts only on what the first was aimed at.
import type { Point } from '../geometry';

/** What the systems take for a double-click, unless the player has changed it. */
export const DOUBLE_CLICK_MILLISECONDS = 500;
/** From card to card, players click on purpose at a pace that would be a double-click elsewhere. */
const CARD_TO_CARD_MILLISECONDS = 280;
const NEAR_PIXELS = { mouse: 6, finger: 24 };
const CONTROL = 'button, a, label, input, select, textarea, summary, [role=button], [role=option], [role=tab]';

export interface Press extends Point {
  readonly time: number;
  readonly byFinger: boolean;
  /** The control that was pressed. None means the table. */
  readonly control?: Element;
  /** A control's label, or a card's name. None means that the press has already changed what lay there. */
  readonly name?: string;
}

/** Whether `second` completes a double-click, on something that has appeared since `first`. */
export function isStray(first: Press, second: Press): boolean {
  const limit = first.control || second.control ? DOUBLE_CLICK_MILLISECONDS : CARD_TO_CARD_MILLISECONDS;
  const isNear =
    Math.hypot(second.x - first.x, second.y - first.y) <= NEAR_PIXELS[second.byFinger ? 'finger' : 'mouse'];
  const isSame = first.control === second.control && first.name === second.name;
  return second.time - first.time < limit && isNear && !isSame;
}

let last: Press | undefined;

/** Notes a press, unless it is stray. The table calls this itself, since only it knows which card is meant. */
export function acceptPress(event: PointerEvent, name: string, control?: Element): boolean {
  const { clientX: x, clientY: y, timeStamp: time, pointerType } = event;
  const press = { x, y, time, byFinger: pointerType === 'touch', control, name };
  if (last && isStray(last, press)) return false;
  last = press;
  return true;
}

/** Marks the last press as having moved a card, so a second click there is dropped even before the host answers. */
export function spendPress(): void {
  last &&= { ...last, name: undefined };
}

/** Applies the rule to everything around the table. */
export function guardDoubleClicks(): void {
  let isDropped = false;
  const judge = (event: PointerEvent): void => {
    const target = event.target as Element;
    isDropped = false;
    if (event.button !== 0 || target.closest('#table')) return;
    const control = target.closest(CONTROL);
    const label = control?.getAttribute('aria-label') ?? control?.textContent ?? '';
    isDropped = !acceptPress(event, label, control ?? target);
  };
  const drop = (event: MouseEvent): void => {
    // A click that comes from a key or a screen reader belongs to no press.
    if (!isDropped || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('pointerdown', judge, true);
  for (const type of ['pointerdown', 'mousedown', 'click', 'dblclick'] as const)
    window.addEventListener(type, drop, true);
}
