import { type Result, fail, ok } from './result';

/** All that tells one game from another. Nothing outside this value asks which game it is. */
export interface Rules {
  /** `seahaven`, `freecell-8x2`. Stored data and tools use it, so it never changes. */
  readonly name: string;
  /** Its name in text formats, which is the same in every language. */
  readonly title: string;
  readonly columns: number;
  readonly cells: number;
  /** Columns build down in alternating colours, or in one suit. */
  readonly building: 'colour' | 'suit';
  /** What may start an empty column. */
  readonly emptyColumn: 'any' | 'kings';
  /** How many of a deal's last cards go to the cells. */
  readonly dealtToCells: number;
}

export const GAME_NAMES = ['freecell', 'bakers', 'forecell', 'eightoff', 'seahaven'] as const;
export type GameName = (typeof GAME_NAMES)[number];

type Row = [title: string, columns: number, cells: number, Rules['building'], Rules['emptyColumn'], dealt: number];

const ROWS: Readonly<Record<GameName, Row>> = {
  freecell: ['FreeCell', 8, 4, 'colour', 'any', 0],
  bakers: ["Baker's Game", 8, 4, 'suit', 'any', 0],
  forecell: ['Forecell', 8, 4, 'colour', 'kings', 4],
  eightoff: ['Eight Off', 8, 8, 'suit', 'kings', 4],
  seahaven: ['Seahaven Towers', 10, 4, 'suit', 'kings', 2],
};

export const GAMES = Object.fromEntries(
  GAME_NAMES.map((name): [GameName, Rules] => {
    const [title, columns, cells, building, emptyColumn, dealtToCells] = ROWS[name];
    return [name, { name, title, columns, cells, building, emptyColumn, dealtToCells }];
  }),
) as Readonly<Record<GameName, Rules>>;

export const COLUMN_RANGE = { min: 6, max: 10 } as const;
export const CELL_RANGE = { min: 0, max: 8 } as const;

/** The named game that `rules` is, or is a size of. */
export function familyOf(rules: Rules): GameName {
  return rules.name.split('-')[0] as GameName;
}

/** A game that deals into its cells needs its own number of piles. */
export function isResizable(rules: Rules): boolean {
  return rules.dealtToCells === 0;
}

export type RulesFault = 'unknown-game' | 'fixed-size' | 'column-range' | 'cell-range';

/** The same game with other numbers of piles. */
export function resized(rules: Rules, columns: number, cells: number): Result<Rules, RulesFault> {
  const game = GAMES[familyOf(rules)];
  if (columns === game.columns && cells === game.cells) return ok(game);
  if (!isResizable(game)) return fail('fixed-size');
  if (!isInRange(columns, COLUMN_RANGE)) return fail('column-range');
  if (!isInRange(cells, CELL_RANGE)) return fail('cell-range');
  const sizes = [
    ...(columns === game.columns ? [] : [`${columns} columns`]),
    ...(cells === game.cells ? [] : [`${cells || 'no'} ${cells === 1 ? 'depot' : 'depots'}`]),
  ];
  const title = `${game.title} with ${sizes.join(' and ')}`;
  return ok({ ...game, name: `${game.name}-${columns}x${cells}`, title, columns, cells });
}

/** The inverse of `rules.name`. */
export function parseRules(name: string): Result<Rules, RulesFault> {
  const [, family, columns, cells] = /^([a-z]+)(?:-(\d+)x(\d+))?$/.exec(name) ?? [];
  const known = GAME_NAMES.find((candidate) => candidate === family);
  if (!known) return fail('unknown-game');
  return columns === undefined ? ok(GAMES[known]) : resized(GAMES[known], Number(columns), Number(cells));
}

function isInRange(count: number, { min, max }: { min: number; max: number }): boolean {
  return Number.isInteger(count) && count >= min && count <= max;
}
