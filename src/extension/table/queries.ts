// What follows from a state, for all who need to know it.
import { formatDealId } from '../../engine/deal';
import { GAMES, type Rules, resized } from '../../engine/rules';
import { hashText } from '../../engine/shuffle';
import type { Preferences } from '../../preferences';
import { type Attempt, type DealtGame, type Moment, isUnderWay } from '../model/attempt';
import { resultOf } from '../model/records';
import type { Sitting, State } from './state';

/** The game that the board draws. */
export function shownGame({ mode, own }: State): DealtGame | undefined {
  if (mode.kind === 'play') return own?.attempt;
  return mode.kind === 'demo' ? mode.dealt : mode.study.dealt;
}

export function sittings({ own, left }: State): readonly Sitting[] {
  return own ? [own, ...left] : left;
}

/** Whether leaving it would give it up. One that another window has finished is no longer under way. */
export function isOpen({ records }: State, attempt: Attempt | undefined): boolean {
  return attempt !== undefined && isUnderWay(attempt) && !resultOf(records, attempt.id);
}

/** A page hides the cards. The start-up show does not. */
export function isCovered({ page }: State): boolean {
  return page !== undefined && page !== 'show';
}

export function rulesInSettings({ game, columns, depots }: Preferences): Rules {
  const sized = resized(GAMES[game], columns, depots);
  return sized.ok ? sized.value : GAMES[game];
}

/** Every way to a new deal continues the game on the table, unless the settings have changed since it was dealt. */
export function nextRules({ own, preferences }: State): Rules {
  const set = rulesInSettings(preferences);
  return own?.attempt.gameSetting === set.name ? own.attempt.game.rules : set;
}

export function nextSeed({ seed, serial }: State): number {
  return hashText(`${seed}/${serial}`);
}

export function momentOf({ now, clockShift }: State): Moment {
  const shift = clockShift ?? -new Date(now).getTimezoneOffset() * 60_000;
  return { at: now, date: new Date(now + shift).toISOString().slice(0, 10) };
}

export function dealKey({ deal, game }: DealtGame): string {
  return `${game.rules.name} ${formatDealId(deal.id)}`;
}
