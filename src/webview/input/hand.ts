// What the player holds and points at.
import { batch, computed, signal } from '@preact/signals';
import type { Card, Suit } from '../../engine/card';
import { isWon } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import { isHostSilent, post } from '../host';
import { playLift } from '../sound';
import { announce, screen, snapshot } from '../state';
import type { Cursor } from './cursor';
import { expectedAfter } from './expected';
import { type Gesture, IDLE, type Interaction, heldCards, interact } from './interaction';
import { describeHand } from './speech';

/** The snapshot after a move that the host has yet to answer. Drawing it at once hides the round trip. */
const expected = signal<Snapshot | undefined>(undefined);
/** What the player sees and acts on. */
export const board = computed(() => (isHostSilent.value ? undefined : expected.value) ?? snapshot.value);

export const interaction = signal<Interaction>(IDLE);
/** The keyboard's cursor, once a key has called it up. */
export const cursor = signal<Cursor | undefined>(undefined);
export const hovered = signal<Card | undefined>(undefined);
export const hoveredFoundation = signal<Suit | undefined>(undefined);
/** A key that ended a move without naming a pile. */
export const strayKey = signal<string | undefined>(undefined);

let movesSent = 0;

/** True if the gesture asked for a move that the rules do not refuse, as far as the board can tell. */
export function dispatch(gesture: Gesture): boolean {
  const before = interaction.value;
  const shown = board.value;
  const { state, intent } = interact(before, gesture);
  const after = intent && shown ? expectedAfter(shown, intent) : undefined;
  batch(() => {
    if (intent) {
      // After an unanswered move, autoplay may have sent cards home that the board has not heard of.
      if (isUpToDate() && !screen.value.isWatched) expected.value = after;
      movesSent++;
      post(intent);
    }
    interaction.value = state;
    if (gesture.type === 'snapshot') return;
    strayKey.value = undefined;
    if (shown && !intent && state !== before && state.kind !== 'dragging' && before.kind !== 'dragging')
      announce(describeHand(state, shown));
  });
  if (before.kind === 'idle' && shown && heldCards(state, shown).length > 0) playLift();
  return after !== undefined;
}

/** False while the host has not answered every move that was sent. */
export function isUpToDate(): boolean {
  return (snapshot.value?.answered ?? 0) >= movesSent;
}

/** Brings the hand up to date with a snapshot. `isNewScene` means another deal, game or mode. */
export function followSnapshot(before: Snapshot | null, next: Snapshot, isNewScene: boolean): void {
  const changed = next.change.serial !== before?.change.serial;
  const isAnswer = next.answered !== before?.answered;
  if (changed || isAnswer || isNewScene) expected.value = undefined;
  dispatch({ type: 'snapshot', position: board.value!.position, isNewScene });
  // Keep the warning about a stray key if this snapshot only answers a move that was typed before that key.
  const isNews = changed || next.notice?.serial !== before?.notice?.serial;
  if (isNews && !isAnswer) strayKey.value = undefined;
  if (!changed && !isNewScene) return;
  hovered.value = undefined;
  const keepsCursor = !screen.value.isWatched && !screen.value.key && !isWon(next.position) && !isNewScene;
  cursor.value = keepsCursor && cursor.value ? { ...cursor.value, depth: 0 } : undefined;
}
