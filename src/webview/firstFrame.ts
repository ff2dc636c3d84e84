import { signal } from '@preact/signals';

/**
 * False until the first cards are on the screen. Anything that the first frame does not need waits for this,
 * especially formatted messages: the first use of Intl alone takes longer than a frame.
 */
export const isPainted = signal(false);

/** For the render that draws the first cards. On a busy machine `useEffect` would give up waiting for the frame. */
export function awaitFirstFrame(): void {
  requestAnimationFrame(() => setTimeout(() => (isPainted.value = true)));
}
