import { lossOf } from '../../../engine/reasons/loss';
import { GOALS, type Progress } from '../../../engine/solver/answer';
import { solve } from '../../../engine/solver/solve';
import { finish } from '../../../engine/steps';
import type { Input, Output, Task, TaskName } from '../tasks';

/** Work that pauses every few milliseconds. A search tells its progress as it does so. */
export type Slices<Value> = Generator<Progress | void, Value, void>;

interface Performer<Name extends TaskName> {
  /** Lower goes first. The solver's goals have the ranks 0 to 3. */
  rank(input: Input<Name>): number;
  start(input: Input<Name>, now: () => number): Slices<Output<Name>>;
}

const PERFORMERS: { readonly [Name in TaskName]: Performer<Name> } = {
  solve: { rank: ({ goal }) => GOALS.indexOf(goal), start: solve },
  loss: { rank: () => GOALS.indexOf('short'), start: ({ rules, position }) => lossOf(rules, position) },
};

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
