import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { duration } from '../../words/numbers';
import { clock } from '../state';

/** Counts on from the time that the host last sent, and redraws only itself. */
export function Clock(): VNode {
  const [, tick] = useState(0);
  const { milliseconds, running, at } = clock.value;
  const played = milliseconds + (running ? performance.now() - at : 0);
  useEffect(() => {
    if (!running) return undefined;
    // `duration` rounds, so its text changes at each half second.
    const timer = setTimeout(() => tick((count) => count + 1), 1000 - ((played + 500) % 1000));
    return () => clearTimeout(timer);
  });
  return <>{duration(played)}</>;
}
