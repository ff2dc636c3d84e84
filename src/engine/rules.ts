import { type Result, fail, ok } from './result';

/** All that tells one game from another. Nothing outside this value asks which game it is. */
export interface Rules {
  /** `seahaven`, `freecell-8x2`. Stored data and tools use it, so it never changes. */
  readonly name: string;
  /** Its name in text formats, which is the same in every language. */
  readonly title: string;
  readonly columns: number;
  readonly depots: number;
  /** Columns build down in alternating colours, or in one suit. */
  readonly building: 'colour' | 'suit';
  /** What may start an empty column. */
  readonly emptyColumn: 'any' | 'kings';
  /** How many of a deal's last cards go to the depots. */
  readonly dealtToDepots: number;
}

export const GAME_NAMES = ['freecell', 'bakers', 'forecell', 'eightoff', 'seahaven'] as const;
export type GameName = (typeof GAME_NAMES)[number];

type Row = [title: string, columns: number, depots: number, Rules['building'], Rules['emptyColumn'], dealt: number];

const ROWS: Readonly<Record<GameName, Row>> = {
  freecell: ['FreeCell', 8, 4, 'colour', 'any', 0],
  bakers: ["Baker's Game", 8, 4, 'suit', 'any', 0],
  forecell: ['Forecell', 8, 4, 'colour', 'kings', 4],
  eightoff: ['Eight Off', 8, 8, 'suit', 'kings', 4],
  seahaven: ['Seahaven Towers', 10, 4, 'suit', 'kings', 2],
};

export const GAMES = Object.fromEntries(
  GAME_NAMES.map((name): [GameName, Rules] => {
    const [title, columns, depots, building, emptyColumn, dealtToDepots] = ROWS[name];
    return [name, { name, title, columns, depots, building, emptyColumn, dealtToDepots }];
  }),
) as Readonly<Record<GameName, Rules>>;

export const COLUMN_RANGE = { min: 6, max: 10 } as const;
export const DEPOT_RANGE = { min: 0, max: 8 } as const;

/** The named game that `rules` is, or is a size of. */
export function familyOf(rules: Rules): GameName {
  return rules.name.split('-')[0] as GameName;
}

/** A game that deals into its depots needs its own number of piles. */
export function isResizable(rules: Rules): boolean {
  return rules.dealtToDepots === 0;
}

export type RulesFault = 'unknown-game' | 'fixed-size' | 'column-range' | 'depot-range';

/** The same game with other numbers of piles. */
export function resized(rules: Rules, columns: number, depots: number): Result<Rules, RulesFault> {
  const game = GAMES[familyOf(rules)];
  if (columns === game.columns && depots === game.depots) return ok(game);
  if (!isResizable(game)) return fail('fixed-size');
  if (!isInRange(columns, COLUMN_RANGE)) return fail('column-range');
  if (!isInRange(depots, DEPOT_RANGE)) return fail('depot-range');
  const sizes = [
    ...(columns === game.columns ? [] : [`${columns} columns`]),
    ...(depots === game.depots ? [] : [`${depots || 'no'} ${depots === 1 ? 'depot' : 'depots'}`]),
  ];
  const title = `${game.title} with ${sizes.join(' and ')}`;
  return ok({ ...game, name: `${game.name}-${columns}x${depots}`, title, columns, depots });
}

/** The inverse of `rules.name`. */
export function parseRules(name: string): Result<Rules, RulesFault> {
  const [, family, columns, depots] = /^([a-z]+)(?:-(\d+)x(\d+))?$/.exec(name) ?? [];
  const known = GAME_NAMES.find((candidate) => candidate === family);
  if (!known) return fail('unknown-game');
  return columns === undefined ? ok(GAMES[known]) : resized(GAMES[known], Number(columns), Number(depots));
}

function isInRange(count: number, { min, max }: { min: number; max: number }): boolean {
  return Number.isInteger(count) && count >= min && count <= max;
}
