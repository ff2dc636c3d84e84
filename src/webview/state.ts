import { batch, computed, signal } from '@preact/signals';
import { type Card, type Suit, cardLabel } from '../engine/card';
import { counted } from '../engine/wording';
import type { Preferences } from '../preferences';
import type { ClockView, Page, Snapshot, Update, View } from '../protocol';
import { post, reportFocus } from './host';
import type { Cursor } from './input/cursor';
import { type Gesture, IDLE, type Interaction, drawnOf, heldCards, interact } from './input/interaction';
import { playFor } from './sound';

// The parts of the host's view.
export const preferences = signal<Preferences | undefined>(undefined);
export const snapshot = signal<Snapshot | null>(null);
/** `at` is when it arrived, by `performance.now()`. */
export const clock = signal<ClockView & { readonly at: number }>({ milliseconds: 0, running: false, at: 0 });
export const page = signal<Page | null>(null);
export const study = signal<View['study']>(null);
export const areKeysLive = signal(false);

export const interaction = signal<Interaction>(IDLE);
export const drawn = computed(() => drawnOf(interaction.value));
/** The keyboard's cursor, once a key has called it up. */
export const cursor = signal<Cursor | undefined>(undefined);
export const hovered = signal<Card | undefined>(undefined);
export const hoveredFoundation = signal<Suit | undefined>(undefined);
/** A key that ended a typed move without naming a pile. */
export const strayKey = signal<string | undefined>(undefined);
/** The change whose win screen has been closed. */
export const dismissedWin = signal<number | undefined>(undefined);
/** For screen readers. A new object is read out even if its text is the same. */
export const announcement = signal({ serial: 0, text: '' });

let movesSent = 0;

export function dispatch(gesture: Gesture): void {
  const before = interaction.value;
  const { state, intent } = interact(before, gesture);
  if (intent) {
    movesSent++;
    post(intent);
  }
  interaction.value = state;
  if (gesture.type !== 'snapshot') strayKey.value = undefined;
  const [first, ...rest] = snapshot.value ? heldCards(state, snapshot.value) : [];
  if (first !== undefined && state !== before && (state.kind === 'typed' || state.kind === 'selected'))
    announce(`Picked up ${cardLabel(first)}${rest.length > 0 ? ` and ${counted(rest.length, 'more card')}` : ''}.`);
}

/** False while keys have outrun the snapshots. */
export function isUpToDate(): boolean {
  return (snapshot.value?.answered ?? 0) >= movesSent;
}

/** Hides the page at once, and tells the host, whose state it is. */
export function closePage(): void {
  page.value = null;
  post({ type: 'closePage' });
}

export function isStartUpShowOn(): boolean {
  return page.value?.kind === 'show';
}

export function isWinShown(): boolean {
  const shown = snapshot.value;
  return shown?.mode.kind === 'play' && !!shown.mode.win && dismissedWin.value !== shown.change.serial;
}

export function receive(update: Update): void {
  if (update.type === 'view') batch(() => merge(update.parts));
  else if (update.type === 'keyTaken') dispatch({ type: 'cancel' });
  else if (update.type === 'askFocus') reportFocus();
  else areKeysLive.value = update.live && document.hasFocus();
}

function merge(parts: Partial<View>): void {
  const before = { snapshot: snapshot.value, preferences: preferences.value };
  if (parts.preferences) preferences.value = parts.preferences;
  if (parts.clock) clock.value = { ...parts.clock, at: performance.now() };
  if (parts.page !== undefined) page.value = parts.page;
  if (parts.study !== undefined) study.value = parts.study;
  if (parts.snapshot !== undefined) snapshot.value = parts.snapshot;
  if (parts.snapshot) follow(before.snapshot, parts.snapshot);
  playFor(before, { snapshot: snapshot.value, preferences: preferences.value }, isStartUpShowOn());
}

/** Brings what the player holds and points at up to date with a snapshot. */
function follow(before: Snapshot | null, next: Snapshot): void {
  const { change, mode, position } = next;
  const changed = change.serial !== before?.change.serial;
  const isNewDeal = changed && (change.kind === 'deal' || next.deal !== before?.deal);
  const isNewScene = before !== null && (isNewDeal || sceneOf(next) !== sceneOf(before));
  dispatch({ type: 'snapshot', position, isNewScene, allAnswered: isUpToDate() });
  // The answer to a move that was typed before a slip does not make the slip old news.
  const isNews = changed || next.notice?.serial !== before?.notice?.serial;
  if (isNews && next.answered === before?.answered) strayKey.value = undefined;
  if (!changed && !isNewScene) return;
  hovered.value = undefined;
  const goesOn = mode.kind === 'play' && !mode.win && !isNewScene;
  cursor.value = goesOn && cursor.value ? { ...cursor.value, depth: 0 } : undefined;
  if (changed) announce(change.spoken);
}

function sceneOf({ mode, rules }: Snapshot): string {
  return [rules.name, mode.kind, mode.kind === 'demo' && mode.stopped].join();
}

function announce(text: string): void {
  announcement.value = { serial: announcement.value.serial + 1, text };
}
