import { type Result, ok } from '../result';
import { GAMES, type GameName, type Rules, type RulesFault, isResizable, resized } from '../rules';

export interface NamedGame {
  readonly rules: Rules;
  /** False for a name such as FreeCell alone, which leaves a board to show the sizes. */
  readonly isSized: boolean;
}

/** FreeCell last, since the titles of its cousins often mention it. */
const NAMES: readonly (readonly [GameName, RegExp])[] = [
  ['bakers', /\bbaker['’]?s\b|\bbrain ?jam\b/i],
  ['forecell', /\bfore ?cell\b/i],
  ['eightoff', /\beight[ _-]?off\b/i],
  ['seahaven', /\bsea ?haven/i],
  ['freecell', /\bfree ?cell\b(?! solver)/i],
];
const BOTH_SIZES = /-(\d{1,9})x(\d{1,9})\b/i;
const COLUMNS = /(?<![\d#])(-?\d{1,9}) columns?\b/i;
const CELLS = /(?<![\w#])(-?\d{1,9}|no) (?:depots?|(?:free ?)?cells?)\b/i;

/** By its title or its name: `FreeCell with 2 depots`, `freecell-8x2`. */
export function gameNamedIn(text: string): Result<NamedGame | undefined, RulesFault> {
  const name = NAMES.find(([, pattern]) => pattern.test(text))?.[0];
  if (!name) return ok(undefined);
  const game = GAMES[name];
  const [, columns = COLUMNS.exec(text)?.[1], cells = CELLS.exec(text)?.[1]] = BOTH_SIZES.exec(text) ?? [];
  const rules = resized(game, Number(columns ?? game.columns), Number(cells ?? game.cells) || 0);
  return rules.ok ? ok({ rules: rules.value, isSized: !isResizable(game) || (columns ?? cells) !== undefined }) : rules;
}

export function withoutSizes(text: string): string {
  return text.replace(BOTH_SIZES, '').replace(COLUMNS, '').replace(CELLS, '');
}
