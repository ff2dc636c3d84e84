// What the host has sent. What the player holds and points at is in `input/hand.ts`.
import { type ReadonlySignal, computed, signal } from '@preact/signals';
import type { ClockView, View } from '../protocol';
import { post } from './host';
import type { ModeScreen } from './modes/mode';

export const view = signal<Partial<View>>({});

/** A part of the host's view, or null while it is absent. */
function viewPart<Key extends keyof View>(key: Key): ReadonlySignal<NonNullable<View[Key]> | null> {
  return computed(() => view.value[key] ?? null);
}

export const preferences = computed(() => view.value.preferences);
export const snapshot = viewPart('snapshot');
export const page = viewPart('page');
export const panel = viewPart('panel');
export const work = viewPart('work');
/** What the mode on show allows and shows. */
export const screen = signal<ModeScreen>({});
/** `at` is when it arrived, by `performance.now()`. */
export const clock = signal<ClockView & { readonly at: number }>({ milliseconds: 0, running: false, at: 0 });
export const areKeysLive = signal(false);
/** Whether the details behind the deal's name are open. */
export const areDetailsOpen = signal(false);
/** For screen readers. A new object is read out even if its text is the same. */
export const announcement = signal({ serial: 0, text: '' });

/** Hides the page at once, and tells the host, which owns that state. */
export function closePage(): void {
  view.value = { ...view.value, page: null };
  post({ type: 'closePage' });
}

export function isStartUpShowOn(): boolean {
  return page.value?.kind === 'show';
}

export function announce(text: string): void {
  announcement.value = { serial: announcement.value.serial + 1, text };
}
