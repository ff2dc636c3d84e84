// Takes the host's updates into the board.
import { batch } from '@preact/signals';
import type { Snapshot, Update, View } from '../protocol';
import { reportFocus } from './host';
import { dispatch, followSnapshot } from './input/hand';
import { MODE_SCREENS } from './modes';
import { playChange } from './sound';
import { announce, areKeysLive, clock, preferences, screen, snapshot, view } from './state';

/** Seconds. If the computer moves faster than this, a screen reader has no time to finish a sentence. */
const SPOKEN_DELAY = 2;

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
  playChange(before.snapshot, before.preferences);
}

function follow(before: Snapshot | null, next: Snapshot): void {
  const { change } = next;
  const oldScene = before && sceneOf(before);
  screen.value = MODE_SCREENS[next.mode.kind] ?? {};
  const changed = change.serial !== before?.change.serial;
  const isNewDeal = changed && (change.kind === 'deal' || next.deal !== before?.deal);
  followSnapshot(before, next, before !== null && (isNewDeal || sceneOf(next) !== oldScene));
  if (changed && !isTooFastToSay(next)) announce(change.spoken);
}

function isTooFastToSay(shown: Snapshot): boolean {
  const isComputersMove = screen.value.isRunning?.(shown) === true && shown.change.kind === 'forward';
  return isComputersMove && (preferences.value?.demoDelay ?? 0) < SPOKEN_DELAY;
}

function sceneOf(shown: Snapshot): string {
  return [shown.rules.name, shown.mode.kind, screen.value.isRunning?.(shown)].join();
}
