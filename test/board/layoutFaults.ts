/** Runs in the webview. Lists whatever is cut off or overlaps, in the topmost page or on the board. */
export function layoutFaults(): string[] {
  const root = document.querySelector('dialog.sheet') ?? document.querySelector('.page');
  const faults = [];
  const nameOf = (element) => element.textContent.slice(0, 40) || element.outerHTML.slice(0, 60);
  const isOnlyHeard = (element) =>
    element && (getComputedStyle(element).clipPath === 'inset(50%)' || isOnlyHeard(element.parentElement));
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !isOnlyHeard(element);

  /** The part of a box that scrolling has in view. What no scrolling would bring into view is a fault. */
  function inView(element, box, name) {
    let { left, top, right, bottom } = box;
    for (let parent = element; parent; parent = parent.parentElement) {
      const { overflowY, textOverflow } = getComputedStyle(parent);
      if (overflowY === 'visible') continue;
      const limit = parent.getBoundingClientRect();
      const scrolls = overflowY === 'auto' || overflowY === 'scroll';
      const isCutAcross = textOverflow !== 'ellipsis' && (left < limit.left - 1 || right > limit.right + 1);
      const isCutDown = !scrolls && (top < limit.top - 1 || bottom > limit.bottom + 1);
      if (isCutAcross || isCutDown) faults.push(`cut off: ${name}`);
      left = Math.max(left, limit.left);
      right = Math.min(right, limit.right);
      top = Math.max(top, limit.top);
      bottom = Math.min(bottom, limit.bottom);
      if (bottom <= top) return [];
    }
    return [{ element, name, left, top, right, bottom }];
  }

  const boxes = [...root.querySelectorAll('button, .table, textarea, input[type=text]')]
    .filter(isShown)
    .flatMap((element) => inView(element, element.getBoundingClientRect(), nameOf(element)));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.data.trim() || !isShown(text.parentElement)) continue;
    const range = new Range();
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects())
      // A line's box is taller than its letters.
      boxes.push(
        ...inView(text.parentElement, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, text.data),
      );
  }
  const isOnEmptyTable = (...pair) =>
    ['.table', '.overlay'].every((part) => pair.some(({ element }) => element.closest(part)));
  for (const [index, one] of boxes.entries())
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isNested = one.element.matches('button, .table') && one.element.contains(other.element);
      if (across > 1 && down > 1 && one.element !== other.element && !isNested && !isOnEmptyTable(one, other))
        faults.push(`overlap: ${one.name} / ${other.name}`);
    }

  const table = document.querySelector('.table').getBoundingClientRect();
  for (const element of document.querySelectorAll('[data-card], [data-slot], .slot-label, .arrow path')) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < table.left || top < table.top || right > table.right || bottom > table.bottom)
      faults.push(`off the table: ${element.outerHTML.slice(0, 80)}`);
  }
  return faults;
}

/** Runs in the webview. Makes each word 40% longer, as German is, until the next call. */
export function toggleLongWords(): void {
  const originals = window.shortTexts;
  window.shortTexts = originals ? undefined : new Map();
  if (originals) return originals.forEach((data, text) => (text.data = data));
  const texts = document.createTreeWalker(document.querySelector('.app'), NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    // Names of games and keys are not translated.
    if (text.parentElement.closest('kbd, .options > .radio-row .radios')) continue;
    window.shortTexts.set(text, text.data);
    text.data = text.data.replace(/[A-Z]?[a-z]{2,}/g, (word) => word + word.slice(-Math.round(word.length * 0.4)));
  }
}
