// The game that the settings name.
import { GAMES, type Rules, familyOf, isResizable, resized } from '../../engine/rules';
import type { Preferences } from '../../preferences';

export function rulesInSettings({ game, columns, depots }: Preferences): Rules {
  const sized = resized(GAMES[game], columns, depots);
  return sized.ok ? sized.value : GAMES[game];
}

/** A game of one size leaves the size of the others as it is set. */
export function settingsFor(rules: Rules): Partial<Preferences> {
  const game = familyOf(rules);
  return isResizable(rules) ? { columns: rules.columns, depots: rules.cells, game } : { game };
}
