// The time played. It starts at the first move, and runs only while the player is there.
import { positionOf } from '../../engine/game';
import { isWon } from '../../engine/position';
import { isCovered } from './queries';
import type { State } from './state';
import { advance } from './updates';

/** While the clock runs, it is read and saved this often. */
export const TICK_MILLISECONDS = 2000;
/** A longer wait for a tick means that the machine was asleep. */
const LONGEST_GAP = 15_000;
/** A player who has done nothing for this long has gone away. */
const IDLE_MILLISECONDS = 300_000;

export function isClockRunning(state: State): boolean {
  const { own, mode, tab, isFocused, now, activeAt } = state;
  const isThere = tab === 'visible' && isFocused && now - activeAt < IDLE_MILLISECONDS;
  const isPlaying = mode.kind === 'play' && own?.attempt.touched === true && !isWon(positionOf(own.attempt.game));
  return isThere && isPlaying && !isCovered(state);
}

export function passTime(state: State, now: number): State {
  const milliseconds = Math.round(now - state.now);
  const counts = isClockRunning(state) && milliseconds > 0 && milliseconds <= LONGEST_GAP;
  return counts ? advance({ ...state, now }, { type: 'timed', milliseconds }) : { ...state, now };
}
