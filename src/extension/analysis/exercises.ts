// What the solver and the coach make of a try at an exercise.
import type { Action } from '../../engine/action';
import type { Exercise } from '../../engine/exercises/exercise';
import type { Judgement } from '../../engine/exercises/judge';
import { type Game, turnAt } from '../../engine/game';
import type { Position } from '../../engine/position';
import { type Difference, differenceOf } from '../../engine/reasons/difference';
import type { Fatal } from '../../engine/reasons/fatal';
import type { Rules } from '../../engine/rules';
import type { JobTools } from './job';
import { whyFatal } from './reasons';
import { judgeTry } from './review';

/** A turning point of one of the player's games, with all that is needed to try it again. */
export interface Mistake {
  readonly rules: Rules;
  readonly position: Position;
  readonly played: Action;
  readonly better: Action;
  readonly isFatal: boolean;
}

export type Finding =
  /** A loss comes with its reason, and a mended mistake with what the old move did wrong. */
  | (Judgement & { readonly fatal?: Fatal; readonly difference?: Difference })
  /** The solver could neither find a win after the move nor rule one out. */
  | { readonly kind: 'undecided' };

export async function judgeGoal(tools: JobTools, exercise: Exercise, game: Game): Promise<Finding> {
  const judgement = await tools.perform('judge', { exercise, game });
  return judgement.kind === 'lost' ? { ...judgement, fatal: await whyFatal(tools, game, judgement.node) } : judgement;
}

/** `game` starts at the mistake's position, and has at most one turn up to its cursor. */
export async function judgeMending(tools: JobTools, mistake: Mistake, game: Game): Promise<Finding> {
  const { rules, position, played, better } = mistake;
  const node = game.cursor;
  if (node === 0) return { kind: 'open', way: [better] };
  switch (await judgeTry(tools, mistake, game)) {
    case 'mended':
      return { kind: 'solved', difference: differenceOf(rules, position, { action: played }, turnAt(game)!) };
    case 'lost':
      return { kind: 'lost', node, fatal: await whyFatal(tools, game, node) };
    case 'noBetter':
      return { kind: 'astray', node };
    case 'undecided':
      return { kind: 'undecided' };
  }
}
