/** Runs in the webview. Lists whatever is cut off or overlaps, in the topmost page or on the board. */
export function layoutFaults(): string[] {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('.page');
  const faults = [];
  const nameOf = (element) => element.textContent.slice(0, 40) || element.outerHTML.slice(0, 60);
  const isShown = (element) => element.checkVisibility() && !element.closest('.unseen');

  /** The part of a box that scrolling has in view. What no scrolling would bring into view is a fault. */
  function inView(element, box, name) {
    let { left, top, right, bottom } = box;
    for (let parent = element; parent; parent = parent.parentElement) {
      const { overflowY } = getComputedStyle(parent);
      if (overflowY === 'visible') continue;
      const [limit, scrolls] = [parent.getBoundingClientRect(), overflowY === 'auto' || overflowY === 'scroll'];
      const isCutDown = !scrolls && (top < limit.top - 1 || bottom > limit.bottom + 1);
      if (left < limit.left - 1 || right > limit.right + 1 || isCutDown) faults.push(`cut off: ${name}`);
      [left, right] = [Math.max(left, limit.left), Math.min(right, limit.right)];
      [top, bottom] = [Math.max(top, limit.top), Math.min(bottom, limit.bottom)];
      if (bottom <= top) return [];
    }
    return [{ element, name, left, top, right, bottom }];
  }

  const boxes = [...root.querySelectorAll('button, .table, textarea')]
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
  for (const [index, one] of boxes.entries())
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isNested = one.element.matches('button, .table') && one.element.contains(other.element);
      if (across > 1 && down > 1 && !isNested) faults.push(`overlap: ${one.name} / ${other.name}`);
    }

  const table = document.querySelector('.table').getBoundingClientRect();
  for (const element of document.querySelectorAll('[data-card], [data-slot], .slot-label, .arrow path')) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < table.left || top < table.top || right > table.right || bottom > table.bottom)
      faults.push(`off the table: ${element.outerHTML.slice(0, 80)}`);
  }
  return faults;
}
