import { type ReadonlySignal, batch, computed, signal } from '@preact/signals';
import type { Card, Suit } from '../engine/card';
import { isWon } from '../engine/position';
import type { ClockView, Snapshot, Update, View } from '../protocol';
import { isHostSilent, post, reportFocus } from './host';
import type { Cursor } from './input/cursor';
import { expectedAfter } from './input/expected';
import { type Gesture, IDLE, type Interaction, interact } from './input/interaction';
import { playFor } from './sound';
import { describeHand } from './speech';

/** Seconds. A demo that moves faster than this would leave a screen reader no time to finish a sentence. */
const SPOKEN_DEMO_DELAY = 2;

const view = signal<Partial<View>>({});

/** A part of the host's view, or null while it is absent. */
export function viewPart<Key extends keyof View>(key: Key): ReadonlySignal<NonNullable<View[Key]> | null> {
  return computed(() => view.value[key] ?? null);
}

export const preferences = computed(() => view.value.preferences);
export const snapshot = viewPart('snapshot');
export const page = viewPart('page');
export const panel = viewPart('panel');
export const work = viewPart('work');
/** `at` is when it arrived, by `performance.now()`. */
export const clock = signal<ClockView & { readonly at: number }>({ milliseconds: 0, running: false, at: 0 });
export const areKeysLive = signal(false);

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
/** The change whose win screen has been closed. */
export const dismissedWin = signal<number | undefined>(undefined);
/** For screen readers. A new object is read out even if its text is the same. */
export const announcement = signal({ serial: 0, text: '' });

let movesSent = 0;

/** True if the gesture asked for a move that the rules do not refuse, as far as the board can tell. */
export function dispatch(gesture: Gesture): boolean {
  const before = interaction.value;
  const shown = board.value;
  const { state, intent } = interact(before, gesture);
  const after = intent && shown ? expectedAfter(shown, intent) : undefined;
  batch(() => {
    if (intent) {
      // Behind an unanswered move, cards may have gone home that the board knows nothing of.
      if (isUpToDate() && shown?.mode.kind !== 'demo') expected.value = after;
      movesSent++;
      post(intent);
    }
    interaction.value = state;
    if (gesture.type === 'snapshot') return;
    strayKey.value = undefined;
    if (shown && !intent && state !== before && state.kind !== 'dragging' && before.kind !== 'dragging')
      announce(describeHand(state, shown));
  });
  return after !== undefined;
}

/** False while keys have outrun the snapshots. */
export function isUpToDate(): boolean {
  return (snapshot.value?.answered ?? 0) >= movesSent;
}

/** Hides the page at once, and tells the host, whose state it is. */
export function closePage(): void {
  view.value = { ...view.value, page: null };
  post({ type: 'closePage' });
}

export function isStartUpShowOn(): boolean {
  return page.value?.kind === 'show';
}

export function isWinShown(): boolean {
  const shown = snapshot.value;
  return shown?.mode.kind === 'play' && !!shown.mode.win && dismissedWin.value !== shown.change.serial;
}

export function announce(text: string): void {
  announcement.value = { serial: announcement.value.serial + 1, text };
}

export function receive(update: Update): void {
  if (update.type === 'view') batch(() => merge(update.parts));
  else if (update.type === 'keyTaken') dispatch({ type: 'cancel' });
  else if (update.type === 'askFocus') reportFocus(update.question);
  else areKeysLive.value = update.live && document.hasFocus();
}

function merge(parts: Partial<View>): void {
  const before = { snapshot: snapshot.value, preferences: preferences.value };
  view.value = { ...view.value, ...parts };
  if (parts.clock) clock.value = { ...parts.clock, at: performance.now() };
  if (parts.snapshot) follow(before.snapshot, parts.snapshot);
  playFor(before, { snapshot: snapshot.value, preferences: preferences.value }, isStartUpShowOn());
}

/** Brings what the player holds and points at up to date with a snapshot. */
function follow(before: Snapshot | null, next: Snapshot): void {
  const { change, mode, position } = next;
  const changed = change.serial !== before?.change.serial;
  const isAnswer = next.answered !== before?.answered;
  const isNewDeal = changed && (change.kind === 'deal' || next.deal !== before?.deal);
  const isNewScene = before !== null && (isNewDeal || sceneOf(next) !== sceneOf(before));
  if (changed || isAnswer || isNewScene) expected.value = undefined;
  dispatch({ type: 'snapshot', position: board.value!.position, isNewScene });
  // The answer to a move that was typed before a slip does not make the slip old news.
  const isNews = changed || next.notice?.serial !== before?.notice?.serial;
  if (isNews && !isAnswer) strayKey.value = undefined;
  if (!changed && !isNewScene) return;
  hovered.value = undefined;
  const goesOn = mode.kind !== 'demo' && mode.kind !== 'review' && !isWon(position) && !isNewScene;
  cursor.value = goesOn && cursor.value ? { ...cursor.value, depth: 0 } : undefined;
  if (changed && !isTooFastToSay(next)) announce(change.spoken);
}

function isTooFastToSay({ mode, change }: Snapshot): boolean {
  const isDemoMove = mode.kind === 'demo' && !mode.stopped && change.kind === 'forward';
  return isDemoMove && (preferences.value?.demoDelay ?? 0) < SPOKEN_DEMO_DELAY;
}

function sceneOf({ mode, rules }: Snapshot): string {
  return [rules.name, mode.kind, mode.kind === 'demo' && mode.stopped].join();
}
