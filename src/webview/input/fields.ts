// Keys in a text field. The editor implements Copy, Paste and Undo in a webview's fields with its own keybindings, so
// those keys must reach it. The host turns the board's keybindings off while a field has the focus.
import { focusTable, isTextField } from '../focus';
import { reportFocus, run } from '../host';
import { areKeysLive, closePage, page } from '../state';
import { latinKey } from './keys';

/** With Ctrl or Cmd, these are Undo, Redo and Paste Game on the board. */
const BOARD_SHORTCUTS = ['Z', 'Y', 'V'];

export function watchFields(): void {
  // While the focus is moving, no element has it.
  const report = ({ target }: FocusEvent): void => void (isTextField(target) && setTimeout(() => reportFocus()));
  document.addEventListener('focusin', report);
  document.addEventListener('focusout', report);

  // On Linux a middle click pastes the selection, wherever it falls.
  let isMiddleClick = false;
  window.addEventListener('mousedown', ({ button }) => (isMiddleClick = button === 1), true);
  window.addEventListener('keydown', () => (isMiddleClick = false), true);
  // In a browser, the editor leaves Ctrl+V to the page. On a desktop it takes the key, and this event never comes.
  document.addEventListener('paste', ({ target }) => isMiddleClick || isTextField(target) || run('pasteGame'));
}

/** `endsChord` is true for the key after Ctrl+K. */
export function typeInField(event: KeyboardEvent, endsChord: boolean): void {
  if (endsChord) return event.preventDefault();
  if (!isForEditor(event)) event.stopPropagation();
  if (event.key !== 'Escape' || event.isComposing) return;
  event.preventDefault();
  if (page.value) closePage();
  else focusTable();
}

function isForEditor(event: KeyboardEvent): boolean {
  if (/^F\d+$/.test(event.key)) return true;
  // AltGr types characters, and Windows reports it as Ctrl+Alt.
  if (!(event.ctrlKey || event.metaKey) || event.getModifierState('AltGraph')) return false;
  // The board's keybindings stay on for one round trip after a field gets the focus.
  return !(areKeysLive.value && BOARD_SHORTCUTS.includes(latinKey(event) ?? ''));
}
