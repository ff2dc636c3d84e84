// What every mode may know of the window.
import type { Rules } from '../../../engine/rules';
import type { Moment } from '../../model/attempt';
import { rulesInSettings } from '../../model/settings';
import type { Context } from '../modes/mode';
import type { State } from '.';

export function contextOf(state: State): Context {
  const { seed, serial, preferences, records, currentGame } = state;
  return {
    moment: momentOf(state),
    seed: seed + serial.toString(36),
    preferences,
    records,
    rules: nextRules(state),
    ownGame: currentGame && { attempt: currentGame.attempt, book: currentGame.analysis.book },
  };
}

/** Every way to a new deal continues the game on the table, unless the settings have changed since it was dealt. */
export function nextRules({ currentGame, preferences }: State): Rules {
  const set = rulesInSettings(preferences);
  return currentGame?.attempt.gameSetting === set.name ? currentGame.attempt.game.rules : set;
}

export function momentOf({ now, clockShift }: State): Moment {
  const shift = clockShift ?? -new Date(now).getTimezoneOffset() * 60_000;
  return { at: now, date: new Date(now + shift).toISOString().slice(0, 10) };
}
