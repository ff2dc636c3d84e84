import type { Move } from '../move';
import type { Position } from '../position';
import type { Rules } from '../rules';
import type { Answer } from '../solver/answer';
import type { Steps } from '../steps';
import { keyOf } from './options';

/** The solver, with no limit on its budget. */
export type Decide = (rules: Rules, position: Position) => Steps<Answer>;

export type CanWin = (position: Position) => Steps<boolean>;

/** Whether a position can be won is a fact, so no tuning of the solver changes what is built on it. */
export function verdicts(rules: Rules, decide: Decide): CanWin {
  const known = new Map<string, boolean>();
  return function* (position) {
    const key = keyOf(position);
    if (!known.has(key)) known.set(key, (yield* findWin(rules, position, decide)) !== undefined);
    return known.get(key)!;
  };
}

/** Some winning line, if there is one. */
export function* findWin(rules: Rules, position: Position, decide: Decide): Steps<readonly Move[] | undefined> {
  const answer = yield* decide(rules, position);
  // Taking this for either verdict would make another puzzle of the same number.
  if (answer.verdict === 'unknown') throw new Error('The solver could not decide a position');
  return answer.verdict === 'winnable' ? answer.moves : undefined;
}
