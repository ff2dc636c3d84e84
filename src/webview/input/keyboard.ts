// The keys that the board handles itself. The editor's forwarder, which listens on the window, takes every key that
// is not stopped here to the keybindings.
import { type Pile, hasPile } from '../../engine/position';
import { runLength } from '../../engine/sequence';
import type { Snapshot } from '../../protocol';
import { isDefaultKey } from '../defaultKeys';
import { focusTable } from '../focus';
import { post, run } from '../host';
import {
  closePage,
  cursor,
  dismissedWin,
  dispatch,
  interaction,
  isStartUpShowOn,
  isUpToDate,
  isWinShown,
  page,
  snapshot,
  strayKey,
} from '../state';
import { studyKey } from '../study/keys';
import { type Direction, FIRST_CURSOR, cursorTarget, moveCursor } from './cursor';
import { heldCards } from './interaction';
import { latinKey, pileForKey } from './keys';

const TEXT_FIELD = 'textarea, input:not([type=range], [type=checkbox], [type=radio])';
const CONTROL = 'button, a, select, summary, input';

/** People end typed moves with a space or Enter, which must not pick up a card. An arrow key ends this. */
let isTyping = false;
/** Whether the last key completed a typed move, and whether Enter followed the typed move before it. */
let [hasJustMoved, endsMovesWithEnter] = [false, false];

export function listenForKeys(): void {
  // In a browser, the editor leaves Ctrl+V to the page. On a desktop it takes the key, and this event never comes.
  document.addEventListener('paste', (event) => isIn(event, TEXT_FIELD) || run('pasteGame'));
  document.addEventListener('pointerdown', () => (hasJustMoved = false));
  let isMidChord = false;
  document.addEventListener('keydown', (event) => {
    if (['Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) return;
    if (isIn(event, TEXT_FIELD)) return keepInField(event);
    const isEditors = event.ctrlKey || event.metaKey || event.altKey || isMidChord;
    isMidChord = !isMidChord && (event.ctrlKey || event.metaKey) && latinKey(event) === 'K';
    if (event.key === 'Escape' && !isEditors) {
      event.stopPropagation();
      event.preventDefault();
      if (!event.repeat) escape();
      return;
    }
    if (isStartUpShowOn()) closePage();
    if (!isEditors && (page.value ? read(event) : play(event))) event.preventDefault();
  });
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function keepInField(event: KeyboardEvent): void {
  if (!/^F\d+$/.test(event.key)) event.stopPropagation();
  if (event.key === 'Escape') focusTable();
}

/** One step a press. The host takes the last ones: a search, the demo, a study, then Quit. */
function escape(): void {
  if (page.value) closePage();
  else if (isWinShown()) dismissedWin.value = snapshot.value?.change.serial;
  else if (interaction.value.kind !== 'idle') dispatch({ type: 'cancel' });
  else post({ type: 'escape' });
}

/** Under a page, the arrows scroll it and do not pace the demo. True if the key was used here. */
function read(event: KeyboardEvent): boolean {
  if (event.key.startsWith('Arrow') && !event.shiftKey) event.stopPropagation();
  return (event.target as Element).matches('.sheet-body') && pressPrimary(event, '.sheet');
}

/** True if the key was the board's. */
function play(event: KeyboardEvent): boolean {
  const [pile, shown, held] = [pileNamed(event), snapshot.value, interaction.value];
  const endsMove = hasJustMoved && event.key === 'Enter';
  const isHabit = endsMove && endsMovesWithEnter;
  if (hasJustMoved) [hasJustMoved, endsMovesWithEnter] = [false, endsMove];
  if (pile) {
    if (!event.repeat) typePile(pile, event);
    return true;
  }
  const letter = latinKey(event);
  if (held.kind === 'typed' && (letter === 'X' || letter === 'Q')) {
    // Give Up and Quit lie next to C and A, so in the middle of a move they are slips.
    event.stopPropagation();
    dispatch({ type: 'cancel' });
    strayKey.value = letter;
    return true;
  }
  if (event.key === 'Backspace') dispatch({ type: 'cancel' });
  if (event.defaultPrevented || (isIn(event, CONTROL) && (event.key === 'Enter' || event.key === ' '))) return false;
  if (isHabit || (held.kind !== 'typed' && pressPrimary(event, '.app'))) return true;
  return shown !== null && shown.mode.kind !== 'demo' && steer(event, shown);
}

/** A pile that this game lacks counts only as a destination, for the host to say so. */
function pileNamed(event: KeyboardEvent): Pile | undefined {
  const [pile, position] = [pileForKey(event), snapshot.value?.position];
  if (!pile || (event.shiftKey && isDefaultKey(`Shift+${latinKey(event)}`))) return undefined;
  return !position || hasPile(position, pile) || interaction.value.kind !== 'idle' ? pile : undefined;
}

/** The editor has the key first, so that the host can ignore the move if the player has bound it to a command. */
function typePile(pile: Pile, event: KeyboardEvent): void {
  isTyping = true;
  cursor.value = undefined;
  // The space or Enter that follows must not press a button that had the focus.
  if (document.activeElement?.matches(CONTROL)) focusTable();
  const type = (): void => {
    dispatch({ type: 'key', pile });
    hasJustMoved = interaction.value.kind === 'idle';
  };
  // AZERTY has A in the place of Q, and an editor that has not recognised the layout would take it for Quit.
  if (event.code === 'KeyQ' && !event.shiftKey) {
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

function pressPrimary({ key, repeat, shiftKey }: KeyboardEvent, within: string): boolean {
  const button = key === 'Enter' && !shiftKey && document.querySelector<HTMLElement>(`${within} .primary:enabled`);
  if (button && !repeat) button.click();
  return Boolean(button);
}

function steer(event: KeyboardEvent, shown: Snapshot): boolean {
  const [{ key, repeat, shiftKey }, { rules, position, mode }] = [event, shown];
  const [held, at] = [interaction.value, cursor.value ?? FIRST_CURSOR];
  const direction = /^Arrow(.+)$/.exec(key)?.[1] as Direction | undefined;
  if (key === 'Enter' && (shiftKey || (held.kind === 'typed' && !cursor.value))) {
    if (!repeat) sendToBestPlace(shown);
  } else if (shiftKey) return false;
  else if (held.kind === 'typed' && (direction === 'Up' || direction === 'Down')) {
    const longest = isUpToDate() ? runLength(rules, position, held.from) : Infinity;
    dispatch({ type: 'grow', by: direction === 'Up' ? 1 : -1, longest });
  } else if (mode.kind === 'study') return studyKey(event);
  else if (direction) {
    isTyping = false;
    cursor.value = moveCursor(at, direction, position, held.kind !== 'idle');
    focusTable();
  } else if (key === 'Enter' || key === ' ') {
    if (repeat || isTyping) return true;
    dispatch({ type: 'tap', target: cursorTarget(at, position) });
    cursor.value = interaction.value.kind === 'idle' ? { ...at, depth: 0 } : at;
  } else return false;
  return true;
}

/** The cards in hand, or else those at the cursor. A bare pile key leaves it to the host how much of the run goes. */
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
