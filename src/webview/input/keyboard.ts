// The keys that the board handles itself. The editor's forwarder, which listens on the window, takes every key that
// is not stopped here to the keybindings.
import { type Pile, hasPile } from '../../engine/position';
import { runLength } from '../../engine/sequence';
import type { Snapshot } from '../../protocol';
import { isDefaultKey } from '../defaultKeys';
import { focusTable, isTextField } from '../focus';
import { post } from '../host';
import { announce, areDetailsOpen, closePage, isStartUpShowOn, page, screen, snapshot } from '../state';
import { type Direction, FIRST_CURSOR, cursorTarget, moveCursor } from './cursor';
import { guardDoubleClicks } from './doubleClick';
import { typeInField, watchFields } from './fields';
import { board, cursor, dispatch, interaction, isUpToDate, strayKey } from './hand';
import { heldCards } from './interaction';
import { latinKey, pileForKey } from './keys';
import { PREVIEW_KEY, isPreviewing, stopPreview, togglePreview, watchPreview } from './preview';
import { describePile, describeTable } from './speech';
import { Typing } from './typing';

const CONTROL = 'button, a, summary, input';
const READ_KEY = 'R';

const typing = new Typing();

/** All the input that is not a press on the table or on a button. */
export function listenForKeys(): void {
  guardDoubleClicks();
  watchFields();
  watchPreview();
  document.addEventListener('pointerdown', ({ type }) => typing.isEnding(type, false));
  let isMidChord = false;
  document.addEventListener('keydown', (event) => {
    if (['Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) return;
    const endsChord = isMidChord;
    isMidChord = !endsChord && isChordStart(event);
    if (isTextField(event.target)) return typeInField(event, endsChord);
    const isEditors = event.ctrlKey || event.metaKey || event.altKey || endsChord;
    if (event.key === 'Escape' && !isEditors) {
      event.stopPropagation();
      event.preventDefault();
      if (!event.repeat) escape();
      return;
    }
    if (isStartUpShowOn()) closePage();
    if (isEditors) stopPreview();
    else if (page.value ? read(event) : play(event)) event.preventDefault();
  });
}

/** Ctrl+K, or Cmd+K on macOS, where Ctrl+K edits text. */
function isChordStart(event: KeyboardEvent): boolean {
  return (navigator.userAgent.includes('Mac') ? event.metaKey : event.ctrlKey) && latinKey(event) === 'K';
}

function pressesControl({ key, target }: KeyboardEvent): boolean {
  return (key === 'Enter' || key === ' ') && (target as Element).closest(CONTROL) !== null;
}

/** Each press closes one thing. With nothing open here, the host stops a search, leaves the mode, or quits. */
function escape(): void {
  if (page.value) closePage();
  else if (isPreviewing.value) stopPreview();
  else if (areDetailsOpen.value) areDetailsOpen.value = false;
  else if (snapshot.value && screen.value.closeOverlay?.(snapshot.value)) return;
  else if (interaction.value.kind !== 'idle') dispatch({ type: 'cancel' });
  else post({ type: 'escape' });
}

/** Under a page, the arrows scroll it and do not pace the demo. True if the key was used here. */
function read(event: KeyboardEvent): boolean {
  if (event.key.startsWith('Arrow') && !event.shiftKey) event.stopPropagation();
  return (event.target as Element).matches('.sheet-body') && (pressPrimary(event, '.sheet') || closeOnEnter(event));
}

function closeOnEnter({ key, repeat }: KeyboardEvent): boolean {
  if (key === 'Enter' && !repeat) closePage();
  return key === 'Enter';
}

/** True if the key was the board's. */
function play(event: KeyboardEvent): boolean {
  const { key, repeat, shiftKey } = event;
  const letter = latinKey(event);
  const held = interaction.value;
  const endsMove = typing.isEnding(key, key === 'Enter' && primaryButton('.app') !== null);
  if (letter === PREVIEW_KEY && !shiftKey) {
    if (!repeat) togglePreview();
    return true;
  }
  // A button that has the focus ends the preview by its click.
  if (isPreviewing.value && !pressesControl(event)) {
    stopPreview();
    if (key === 'Enter' || key === ' ') return true;
  }
  const pile = pileNamed(event);
  if (pile) {
    if (!repeat) typePile(pile, event);
    return true;
  }
  if (held.kind !== 'idle' && (letter === 'X' || letter === 'Q')) {
    // Give Up and Quit lie next to C and A, so in the middle of a move they are slips.
    event.stopPropagation();
    dispatch({ type: 'cancel' });
    strayKey.value = letter;
    return true;
  }
  if (letter === READ_KEY) {
    if (!repeat) readOut(shiftKey);
    return true;
  }
  if (key === 'Backspace') dispatch({ type: 'cancel' });
  if (endsMove) return true;
  if (event.defaultPrevented || pressesControl(event)) return false;
  // With cards in hand, Enter is about them.
  if (held.kind === 'idle' && pressPrimary(event, '.app')) return true;
  if (screen.value.isWatched) return !shiftKey && (screen.value.key?.(event) ?? false);
  return board.value !== null && steer(event, board.value);
}

function isCommandKey(event: KeyboardEvent): boolean {
  return event.shiftKey && isDefaultKey(`Shift+${latinKey(event)}`);
}

/** A key that also runs a command, or names a pile that this game lacks, is a pile only as a move's second key. */
function pileNamed(event: KeyboardEvent): Pile | undefined {
  const pile = pileForKey(event);
  const position = board.value?.position;
  if (!pile || interaction.value.kind !== 'idle') return pile;
  return !isCommandKey(event) && (!position || hasPile(position, pile)) ? pile : undefined;
}

/** Lets the editor handle the key first, so the host can ignore the move if the player has bound it to a command. */
function typePile(pile: Pile, event: KeyboardEvent): void {
  cursor.value = undefined;
  // The space or Enter that follows must not press a button that had the focus.
  if (document.activeElement?.matches(CONTROL)) focusTable();
  const type = (): void => {
    dispatch({ type: 'key', pile });
    typing.pileTyped(interaction.value.kind === 'idle');
  };
  // AZERTY has A in the place of Q, and an editor that has not recognised the layout would take it for Quit.
  if (event.code === 'KeyQ' || isCommandKey(event)) {
    event.stopPropagation();
    return type();
  }
  post({ type: 'keyDown' });
  const afterForwarder = (): void => {
    type();
    post({ type: 'keyDone' });
  };
  window.addEventListener('keydown', afterForwarder, { once: true });
}

/** For a screen reader: the pile at the cursor or in hand, or else the whole table. */
function readOut(isWholeTable: boolean): void {
  const held = interaction.value;
  const pile = cursor.value?.pile ?? (held.kind === 'idle' ? undefined : held.from);
  const position = board.value?.position;
  if (position) announce(pile && !isWholeTable ? describePile(position, pile) : describeTable(position));
}

function primaryButton(within: string): HTMLElement | null {
  return document.querySelector(`${within} .primary:enabled`);
}

function pressPrimary({ key, repeat, shiftKey }: KeyboardEvent, within: string): boolean {
  const button = key === 'Enter' && !shiftKey && primaryButton(within);
  if (button && !repeat) button.click();
  return Boolean(button);
}

function steer(event: KeyboardEvent, shown: Snapshot): boolean {
  const { key, repeat, shiftKey } = event;
  const { rules, position } = shown;
  const held = interaction.value;
  const at = cursor.value ?? FIRST_CURSOR;
  const direction = /^Arrow(.+)$/.exec(key)?.[1] as Direction | undefined;
  if (key === 'Enter' && (shiftKey || (held.kind === 'typed' && !cursor.value))) {
    if (!repeat) sendToBestPlace(shown);
  } else if (shiftKey) return false;
  else if (held.kind === 'typed' && (direction === 'Up' || direction === 'Down')) {
    const longest = isUpToDate() ? runLength(rules, position, held.from) : Infinity;
    dispatch({ type: 'grow', by: direction === 'Up' ? 1 : -1, longest });
  } else if (screen.value.key) return screen.value.key(event);
  else if (direction) {
    typing.isOn = false;
    cursor.value = moveCursor(at, direction, position, held.kind !== 'idle');
    focusTable();
  } else if (key === 'Enter' || key === ' ') {
    if (repeat || typing.isOn) return true;
    dispatch({ type: 'tap', target: cursorTarget(at, position) });
    cursor.value = interaction.value.kind === 'idle' ? { ...at, depth: 0 } : at;
  } else return false;
  return true;
}

/** The cards in hand, or else those at the cursor. After a pile key alone, the host decides how many cards go. */
function sendToBestPlace(shown: Snapshot): void {
  const held = interaction.value;
  if (held.kind !== 'idle') {
    const isBare = held.kind === 'typed' && (held.count === 1 || !isUpToDate());
    dispatch({ type: 'send', from: held.from, card: isBare ? undefined : heldCards(held, shown)[0] });
  } else if (cursor.value) {
    const { pile, card } = cursorTarget(cursor.value, shown.position);
    dispatch({ type: 'send', from: pile, card });
  }
}
