import { type Position, isFreshDeal } from '../../engine/position';
import { type Rules, resized } from '../../engine/rules';
import type { Difficulty } from '../../protocol';
import { t } from '../../words/t';
import type { Ask } from './solver';

/** The most cells that an easy deal needs, and a medium one. Baker's Game is seldom won with fewer than three. */
const BANDS: Readonly<Record<string, { readonly easy: number; readonly medium: number } | undefined>> = {
  freecell: { easy: 1, medium: 2 },
  bakers: { easy: 2, medium: 3 },
};

export const GRADED_GAMES: readonly string[] = Object.keys(BANDS);

export function isGraded(rules: Rules): boolean {
  return GRADED_GAMES.includes(rules.name);
}

/** A deal's band by the fewest cells that win it. Nothing for a deal that is lost, or whose band is not proved. */
export async function gradeDeal(
  ask: Ask,
  rules: Rules,
  start: Position,
  budget: number,
): Promise<Difficulty | undefined> {
  const bands = BANDS[rules.name];
  if (!bands || !isFreshDeal(rules, start)) return undefined;
  let wins = Infinity;
  let loses = -1;
  for (let cells = rules.cells; cells > loses; cells--) {
    const fewer = resized(rules, rules.columns, cells);
    if (!fewer.ok) break;
    const position = { ...start, cells: start.cells.slice(0, cells) };
    const { verdict } = await ask({ rules: fewer.value, position, goal: 'any', budget });
    if (verdict === 'winnable') wins = cells;
    if (verdict === 'unwinnable') loses = cells;
  }
  const bandOf = (cells: number): Difficulty['band'] =>
    cells <= bands.easy ? 'easy' : cells <= bands.medium ? 'medium' : 'hard';
  if (wins === Infinity || bandOf(wins) !== bandOf(loses + 1)) return undefined;
  return { band: bandOf(wins), reason: describeGrade(wins, loses) };
}

/** `loses` is negative where no number of free cells is proved too few. */
function describeGrade(wins: number, loses: number): string {
  if (loses < 0)
    return t('It can be won with {wins, plural, =0 {no free cell} one {# free cell} other {# free cells}}', { wins });
  return t(
    'It can be won with {wins, plural, one {# free cell} other {# free cells}}, but not with {loses, plural, =0 {none} other {#}}',
    { wins, loses },
  );
}
