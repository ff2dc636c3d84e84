const TEXT_FIELD = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio])';

/** Whether letters and digits are text here, and no moves. */
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_FIELD);
}

/** Moves focus within the board. It never takes focus from elsewhere in the editor. */
export function focusGently(element: HTMLElement | null | undefined): void {
  if (document.hasFocus()) element?.focus({ preventScroll: true });
}

export function focusTable(): void {
  focusGently(document.getElementById('table'));
}

/** For a panel that is closing. The table may be inert until that render is done. */
export function returnFocusToTable(): void {
  queueMicrotask(() => document.activeElement === document.body && focusTable());
}
