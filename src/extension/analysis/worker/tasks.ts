import { type Decide, judgeLine } from '../../../engine/exercises/judge';
import { makePuzzle } from '../../../engine/exercises/puzzle';
import { lossOf } from '../../../engine/reasons/loss';
import type { Rules } from '../../../engine/rules';
import { GOALS, type Progress } from '../../../engine/solver/answer';
import { BUDGETS } from '../../../engine/solver/budgets';
import { findDealInBand } from '../../../engine/solver/dealInBand';
import { chances } from '../../../engine/solver/player';
import { solve } from '../../../engine/solver/solve';
import { type Steps, finish } from '../../../engine/steps';
import type { Input, Output, Task, TaskName } from '../tasks';

/** Work that pauses every few milliseconds. A search yields its progress at each pause. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- Work that has no progress to tell yields nothing.
export type Slices<Value> = Generator<Progress | void, Value, void>;

interface Performer<Name extends TaskName> {
  /** Lower goes first. The solver's goals have the ranks 0 to 3. */
  rank(input: Input<Name>): number;
  start(input: Input<Name>, now: () => number): Slices<Output<Name>>;
}

const SLICE_MILLISECONDS = 4;

const PERFORMERS: { readonly [Name in TaskName]: Performer<Name> } = {
  solve: { rank: ({ goal }) => GOALS.indexOf(goal), start: solve },
  chances: { rank: () => GOALS.indexOf('short'), start: (question, now) => sliced(chances(question), now) },
  dealInBand: { rank: () => GOALS.indexOf('any'), start: (order, now) => sliced(findDealInBand(order), now) },
  loss: { rank: () => GOALS.indexOf('short'), start: ({ rules, position }) => lossOf(rules, position) },
  puzzle: {
    rank: () => GOALS.indexOf('short'),
    start: (number, now) => sliced(makePuzzle(number), now),
  },
  judge: {
    rank: () => GOALS.indexOf('any'),
    start: ({ exercise, game }, now) => judgeLine(exercise, game, decideBy(game.rules, now)),
  },
};

function decideBy(rules: Rules, now: () => number): Decide {
  return (position) => sliced(solve({ rules, position, goal: 'any', budget: BUDGETS.outlook }, now), now);
}

/** Each pause costs the worker a turn of its event loop, so steps that are far shorter than a slice are run together. */
function* sliced<Value>(steps: Generator<unknown, Value, void>, now: () => number): Steps<Value> {
  for (let resumed = now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (Math.abs(now() - resumed) < SLICE_MILLISECONDS) continue;
    yield;
    resumed = now();
  }
}

export function begin<Name extends TaskName>(
  { name, input }: Task<Name>,
  now: () => number,
): { readonly rank: number; readonly slices: Slices<Output<Name>> } {
  const performer = PERFORMERS[name];
  return { rank: performer.rank(input), slices: performer.start(input, now) };
}

/** In this thread and without a pause, for tools and tests. */
export function performNow<Name extends TaskName>(name: Name, input: Input<Name>): Output<Name> {
  return finish(begin({ name, input }, () => 0).slices);
}
