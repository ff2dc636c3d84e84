// Shows the coach's plan on the table, move by move, without playing it.
import { computed, effect, signal } from '@preact/signals';
import type { Snapshot } from '../../protocol';
import { describeAction } from '../../words/cards';
import { sentences, t } from '../../words/t';
import { shownAfter } from './expected';
import { announce, page, preferences } from '../state';
import { board, dispatch } from './hand';

export const PREVIEW_KEY = 'P';
const STEP_MILLISECONDS = { slow: 1400, normal: 850, fast: 550, off: 1100 } as const;
/** The position that the plan reaches stays for this many steps' time. */
const LAST_STEP = 2.5;

interface Preview {
  /** The table after each move of the plan. */
  readonly steps: readonly Snapshot[];
  readonly index: number;
}

const running = signal<Preview | undefined>(undefined);
let timer: number | undefined;

export const preview = computed(() => running.value);
export const isPreviewing = computed(() => running.value !== undefined);

export function togglePreview(): void {
  if (running.value) stopPreview();
  else if (board.value?.plan?.length) start(board.value);
}

export function stopPreview(): void {
  clearTimeout(timer);
  running.value = undefined;
}

/** Ends the preview at any input but the one that has just started it, and when its position leaves the table. */
export function watchPreview(): void {
  let shownAtClick: Preview['steps'] | undefined;
  window.addEventListener('click', () => (shownAtClick = running.value?.steps), true);
  window.addEventListener('click', () => running.value?.steps === shownAtClick && stopPreview());
  const scene = computed(() => [board.value?.change.serial, board.value?.plan?.length, page.value?.kind].join());
  effect(() => void (scene.value && stopPreview()));
}

function start(from: Snapshot): void {
  const steps: Snapshot[] = [];
  const spoken: string[] = [];
  for (const move of from.plan ?? []) {
    const before = steps.at(-1) ?? from;
    const action = { ...move, count: 1 };
    const after = shownAfter(before, action);
    if (!after) return;
    steps.push({ ...after, marks: from.marks });
    spoken.push(describeAction(before.position, action));
  }
  dispatch({ type: 'cancel' });
  announce(sentences(t('Preview'), ...spoken, t('Nothing has been played.')));
  show({ steps, index: 0 });
}

function show({ steps, index }: Preview): void {
  const pace = STEP_MILLISECONDS[preferences.value?.animation ?? 'normal'];
  running.value = { steps, index };
  timer =
    index + 1 < steps.length
      ? setTimeout(() => show({ steps, index: index + 1 }), pace)
      : setTimeout(stopPreview, pace * LAST_STEP);
}
