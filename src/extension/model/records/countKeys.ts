// What each count is of, and the name that it is stored under. No other file builds or splits such a name.
import { parseRules } from '../../../engine/rules';
import { BANDS } from '../../../protocol/records';

/** The two parts of the records that can be reset separately. */
export type Part = 'scores' | 'statistics';

export type CountKey =
  /** `scores`, `results`: the serial numbers of the results that still belong to a part. */
  | { readonly kind: 'serials'; readonly part: Part }
  /** `freecell won`, `freecell hard won`, `freecell month 2026-12 won` */
  | {
      readonly kind: 'games';
      readonly game: string;
      readonly tally: 'played' | 'won';
      readonly band?: (typeof BANDS)[number];
      readonly month?: string;
    }
  /** `freecell clean`: the wins that can extend a streak. */
  | { readonly kind: 'streak'; readonly game: string; readonly streak: 'clean' | 'strict' }
  /** `puzzle swap tried` */
  | { readonly kind: 'puzzles'; readonly theme: string; readonly tally: 'tried' | 'solved' }
  /** `freecell daily 2026`: the days of a year, by mark. `calendar` is a game's name, or `puzzle`. */
  | { readonly kind: 'calendar'; readonly calendar: string; readonly year: string }
  /** `freecell deals`: the numbers of the deals that have been won. */
  | { readonly kind: 'wonDeals'; readonly game: string }
  /** `puzzle numbers`: the puzzles that have been tried. */
  | { readonly kind: 'triedPuzzles' }
  /** `lessons`: those that are done, by id. */
  | { readonly kind: 'lessons' }
  /** `offers`: what the player is offered only once. No reset erases it. */
  | { readonly kind: 'offers' };

export type KeyOf<Kind extends CountKey['kind']> = Extract<CountKey, { kind: Kind }>;

export const THEME_ID = /^[a-z\d][a-zA-Z\d-]{0,23}$/;

export function formatCountKey(key: CountKey): string {
  switch (key.kind) {
    case 'serials':
      return key.part === 'scores' ? 'scores' : 'results';
    case 'games':
      return [key.game, key.month ? `month ${key.month}` : key.band, key.tally].filter(Boolean).join(' ');
    case 'streak':
      return `${key.game} ${key.streak}`;
    case 'puzzles':
      return `puzzle ${key.theme} ${key.tally}`;
    case 'calendar':
      return `${key.calendar} daily ${key.year}`;
    case 'wonDeals':
      return `${key.game} deals`;
    case 'triedPuzzles':
      return 'puzzle numbers';
    case 'lessons':
    case 'offers':
      return key.kind;
  }
}

// Every result and every view looks at every name.
const parsedNames = new Map<string, CountKey>();

/** Undefined for any name that `formatCountKey` does not give. */
export function parseCountKey(name: string): CountKey | undefined {
  const key = parsedNames.get(name) ?? candidateKeys(name).find((candidate) => formatCountKey(candidate) === name);
  if (key) parsedNames.set(name, key);
  return key;
}

/** Whether each writer has its own numbers in this count. */
export function isByWriter({ kind }: CountKey): boolean {
  return kind === 'serials' || kind === 'games' || kind === 'streak' || kind === 'puzzles';
}

/** Every valid key that the words of a name could be part of. */
function candidateKeys(name: string): CountKey[] {
  const [first = '', second = '', third = ''] = name.split(' ', 3);
  const calendars: CountKey[] = /^\d{4}$/.test(third) ? [{ kind: 'calendar', calendar: first, year: third }] : [];
  if (first === 'puzzle') {
    const tallies = THEME_ID.test(second) ? (['tried', 'solved'] as const) : [];
    const puzzles = tallies.map((tally): CountKey => ({ kind: 'puzzles', theme: second, tally }));
    return [...puzzles, ...calendars, { kind: 'triedPuzzles' }];
  }
  const rules = parseRules(first);
  if (!rules.ok)
    return [
      { kind: 'serials', part: 'scores' },
      { kind: 'serials', part: 'statistics' },
      { kind: 'lessons' },
      { kind: 'offers' },
    ];
  const game = rules.value.name;
  if (game !== first) return [];
  const band = BANDS.find((each) => each === second);
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(third) ? third : undefined;
  return [
    { kind: 'games', game, band, month, tally: 'played' },
    { kind: 'games', game, band, month, tally: 'won' },
    { kind: 'streak', game, streak: 'clean' },
    { kind: 'streak', game, streak: 'strict' },
    { kind: 'wonDeals', game },
    ...calendars,
  ];
}
