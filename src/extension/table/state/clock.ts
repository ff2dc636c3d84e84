// The time played. It starts at the first move, and runs only while the player is there.
import { positionOf } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import type { Job } from '../../analysis/job';
import { contextOf } from './context';
import type { Event } from '../events';
import { advanceAttempt } from '../modes/play';
import { type State, isCovered } from '.';

/** While the clock runs, it is read and saved this often. */
const TICK_MILLISECONDS = 2000;
/** A longer wait for a tick means that the machine was asleep. */
const LONGEST_GAP = 15_000;
/** A player who has done nothing for this long has gone away. */
const IDLE_MILLISECONDS = 300_000;

export function isClockRunning(state: State): boolean {
  const { currentGame, activeMode, tab, isFocused, now, activeAt } = state;
  const attempt = currentGame?.attempt;
  const isThere = tab === 'visible' && isFocused && now - activeAt < IDLE_MILLISECONDS;
  const isPlaying = attempt?.touched === true && !attempt.ending && !isWon(positionOf(attempt.game));
  return isThere && isPlaying && !activeMode && !isCovered(state);
}

export function passTime(state: State, now: number): State {
  const milliseconds = Math.round(now - state.now);
  if (!isClockRunning(state) || milliseconds <= 0 || milliseconds > LONGEST_GAP) return { ...state, now };
  const currentGame = advanceAttempt(state.currentGame!, { type: 'timed', milliseconds }, contextOf(state));
  return { ...state, now, currentGame };
}

export const TICKING: Job<Event> = {
  key: 'clock',
  async run({ sleep }, send) {
    for (;;) {
      await sleep(TICK_MILLISECONDS);
      send({ type: 'tick' });
    }
  },
};
