import { type Position, isFreshDeal } from '../../engine/position';
import { type Rules, resized } from '../../engine/rules';
import { counted } from '../../engine/wording';
import type { Difficulty } from '../../protocol';
import type { Ask } from './solver';

/** The most depots that an easy deal needs, and a medium one. Baker's Game is seldom won with fewer than three. */
const BANDS: Readonly<Record<string, { readonly easy: number; readonly medium: number } | undefined>> = {
  freecell: { easy: 1, medium: 2 },
  bakers: { easy: 2, medium: 3 },
};

export function isGraded(rules: Rules): boolean {
  return BANDS[rules.name] !== undefined;
}

/** A deal's band by the fewest depots that win it. Nothing for a deal that is lost, or whose band is not proved. */
export async function gradeDeal(
  ask: Ask,
  rules: Rules,
  start: Position,
  budget: number,
): Promise<Difficulty | undefined> {
  const bands = BANDS[rules.name];
  if (!bands || !isFreshDeal(rules, start)) return undefined;
  let [wins, loses] = [Infinity, -1];
  for (let depots = rules.depots; depots > loses; depots--) {
    const fewer = resized(rules, rules.columns, depots);
    if (!fewer.ok) break;
    const position = { ...start, depots: start.depots.slice(0, depots) };
    const { verdict } = await ask({ rules: fewer.value, position, goal: 'any', budget });
    if (verdict === 'winnable') wins = depots;
    if (verdict === 'unwinnable') loses = depots;
  }
  const bandOf = (depots: number): Difficulty['band'] =>
    depots <= bands.easy ? 'easy' : depots <= bands.medium ? 'medium' : 'hard';
  if (wins === Infinity || bandOf(wins) !== bandOf(loses + 1)) return undefined;
  const limit = loses < 0 ? '' : `, but not with ${loses || 'none'}`;
  return { band: bandOf(wins), reason: `It can be won with ${wins ? counted(wins, 'depot') : 'no depot'}${limit}` };
}
