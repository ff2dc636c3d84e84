// The facts about the window that every mode may read.
import type { Rules } from '../../../engine/rules';
import type { Moment } from '../../model/attempt';
import { rulesInSettings } from '../../model/settings';
import type { Context } from '../modes/mode';
import type { State } from '.';

export function contextOf(state: State): Context {
  const { seed, serial, preferences, records, currentGame, waitingGames } = state;
  return {
    moment: momentOf(state),
    seed: seed + serial.toString(36),
    preferences,
    records,
    rules: nextRules(state),
    waitingGames,
    ownGame: currentGame && { attempt: currentGame.attempt, book: currentGame.analysis.book },
  };
}

/** A new deal has the rules of the game on the table, unless the settings have changed since that was dealt. */
export function nextRules({ currentGame, preferences }: State): Rules {
  const set = rulesInSettings(preferences);
  return currentGame?.attempt.gameSetting === set.name ? currentGame.attempt.game.rules : set;
}

export function momentOf({ now, clockShift }: State): Moment {
  const shift = clockShift ?? -new Date(now).getTimezoneOffset() * 60_000;
  return { at: now, date: new Date(now + shift).toISOString().slice(0, 10) };
}
