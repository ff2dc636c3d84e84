// A short win often passes over what any player would do first, such as digging for an ace that lies under one card.
import { clamp } from 'es-toolkit';
import type { Move } from '../../engine/move';
import { NEAR, isNearGain, targetOf } from '../../engine/reasons/aim';
import { withoutLoops } from '../../engine/reasons/imitate';
import { isCell } from '../../engine/position';
import { timesFull } from '../../engine/reasons/lineActions';
import { type PlainPlan, plainerPlans, rejoin } from '../../engine/reasons/plainPlans';
import { type Plan, plansOf } from '../../engine/reasons/planOrder';
import { type TracedMove, untraced } from '../../engine/reasons/trace';
import type { Rules } from '../../engine/rules';
import { LATER_LOOK, SECOND_LOOK, winWithReserve } from './reserve';
import type { Ask } from './solver';

/** How many plainer plans the solver is asked about. The others must lead back to the line without it. */
const MOST_SEARCHES = 4;
/** A plan that saves at least this much effort is taken if the win is then at most so many moves longer than at first. */
const DETOURS = [
  { saving: 5, moves: 4 },
  { saving: 3, moves: 2 },
] as const;

interface Draft {
  /** The best win so far, which begins with the moves that are `settled`. */
  readonly line: readonly TracedMove[];
  readonly settled: readonly TracedMove[];
}

/** Goes through a win plan by plan, and puts a plainer plan in wherever the win is then hardly longer. */
export async function plainerLine(ask: Ask, rules: Rules, found: readonly TracedMove[]): Promise<Move[]> {
  let searchesLeft = MOST_SEARCHES;

  async function replaced({ line, settled }: Draft, plan: Plan, other: PlainPlan): Promise<Draft | undefined> {
    const isFirst = settled.length === 0;
    // The first plan is the one that the player has asked for, so it is worth the longest detour.
    const detour = isFirst ? DETOURS[0] : DETOURS.find(({ saving }) => other.saving >= saving);
    const longest = detour
      ? clamp(found.length + detour.moves, line.length, line.length + other.saving + 1)
      : line.length;
    const opening = [...settled, ...other.moves];
    const { card, after } = opening.at(-1)!;
    const draftOf = (rest: readonly TracedMove[] | undefined): Draft | undefined => {
      // A card that is parked again at once was not worth building.
      if (!rest || rest.slice(0, NEAR).some((move) => move.card === card && isCell(move.to))) return undefined;
      const whole = [...opening, ...rest];
      const isGood = whole.length <= longest && timesFull(whole) <= timesFull(line);
      return isGood ? { line: whole, settled: opening } : undefined;
    };
    const rejoined = rejoin(rules, after, plan.line);
    if (draftOf(rejoined) || !detour || searchesLeft === 0) return draftOf(rejoined);
    searchesLeft--;
    return draftOf(await winWithReserve(ask, rules, after, isFirst ? SECOND_LOOK : LATER_LOOK, rejoined));
  }

  /** Settles plans up to the first that is replaced, or to the end. */
  async function advance({ line, settled: before }: Draft): Promise<Draft> {
    const settled = [...before];
    for (const plan of plansOf(rules, line.slice(before.length))) {
      const isObscure = settled.length === 0 && !isNearGain(targetOf(rules, plan.moves));
      for (const other of plainerPlans(rules, plan, isObscure)) {
        const draft = await replaced({ line, settled }, plan, other);
        if (draft) return draft;
      }
      settled.push(...plan.moves);
    }
    return { line: settled, settled };
  }

  let draft: Draft = { line: found, settled: [] };
  while (draft.settled.length < draft.line.length) draft = await advance(draft);
  return untraced(withoutLoops(rules, draft.line));
}
