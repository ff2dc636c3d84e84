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
