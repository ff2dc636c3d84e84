// One move under a close look: whether it lost the game or made it much harder, and what a person could play instead.
import { maxBy, uniqBy } from 'es-toolkit';
import { type Action, isSameAction, typedAction } from '../../../engine/action';
import { type Game, type NodeId, type Turn, newGame, play, positionOf, turnAt } from '../../../engine/game';
import { emptyCells, emptyColumns } from '../../../engine/goal';
import { type Position, isColumn, isWon, pilesOf, sourcesOf } from '../../../engine/position';
import { type Difference, differenceOf } from '../../../engine/reasons/difference';
import type { Rules } from '../../../engine/rules';
import { runLength } from '../../../engine/sequence';
import type { Verdict } from '../../../engine/solver/answer';
import { BUDGETS } from '../../../engine/solver/budgets';
import { TRIES } from '../../../engine/solver/chances';
import type { Advice } from '../advice';
import { adviceFor, betterMove } from '../hintLine';
import type { JobTools } from '../job';
import { Estimator, FULL_TRIES, REAL_CHANGE, isRealFall } from './chances';

/** A move is good enough to be the better one if it gives up no more of the chances than this. */
const TOLERANCE = 0.1;
/** Between two moves with about the same chances, a person prefers the one that keeps a free cell or a column. */
const WORTH_OF_ROOM = 0.06;
/** A smaller fall teaches nothing unless its reason can be named. */
const LARGE_FALL = 0.3;
/** How many of the moves that look best after a few tries get a full estimate. */
const FINALISTS = 2;

export type Tools = Pick<JobTools, 'ask' | 'perform'>;

/** A move, with the estimated chances before and after it, from 0 to 1. */
export interface Swing {
  readonly node: NodeId;
  readonly before: number;
  readonly after: number;
}

/** A move that lost the game, or after which the chances fell by more than the noise of the estimate. */
export interface TurningPoint extends Swing {
  /** The position that the move was made in. */
  readonly position: Position;
  readonly played: Action;
  /** Proved: the game could be won before the move, and not after it. */
  readonly isFatal: boolean;
  readonly better: Advice;
  readonly difference: Difference;
}

export type Assessment =
  | { readonly kind: 'turningPoint'; readonly point: TurningPoint }
  /** The position after the move is proved lost, and the move is not known to be the cause. */
  | { readonly kind: 'lost' }
  | ({ readonly kind: 'sound'; readonly isProvedWinnable: boolean } & Swing);

/** For any turn of the tree, such as one that the player tries in a review. */
export async function assessMove(tools: Tools, game: Game, node: NodeId): Promise<Assessment> {
  const estimator = new Estimator(tools.perform, game.rules);
  const turn = turnAt(game, node)!;
  const position = positionOf(game, turn.parent);
  const verdict = await verdictOf(tools, game.rules, turn.after);
  if (verdict === 'unwinnable') {
    const isFatal = (await verdictOf(tools, game.rules, position)) === 'winnable';
    const point = isFatal ? await fatalPoint(tools, estimator, game, node) : undefined;
    return point ? { kind: 'turningPoint', point } : { kind: 'lost' };
  }
  const swing = { node, before: await estimator.chancesOf(position), after: await estimator.chancesOf(turn.after) };
  const point = isRealFall(swing.before, swing.after) ? await fallPoint(tools, estimator, game, swing) : undefined;
  if (point) return { kind: 'turningPoint', point };
  return { kind: 'sound', isProvedWinnable: verdict === 'winnable', ...swing };
}

/**
 * Judges another try at a turning point. `game` starts at the point's position, and its cursor is after the try.
 * Any move that keeps a win mends a fatal move. Otherwise the try must win back half of the chances that were lost.
 */
export async function judgeTry(
  tools: Tools,
  { played, isFatal }: Pick<TurningPoint, 'played' | 'isFatal'>,
  game: Game,
): Promise<'mended' | 'lost' | 'noBetter' | 'undecided'> {
  const { rules, start } = game;
  const verdict = await verdictOf(tools, rules, positionOf(game), BUDGETS.verdict);
  if (verdict !== 'winnable') return verdict === 'unwinnable' ? 'lost' : 'undecided';
  if (isFatal) return 'mended';
  const estimator = new Estimator(tools.perform, rules);
  const [before, tried] = [await estimator.chancesOf(start), await estimator.chancesOf(positionOf(game))];
  const old = turnOf(rules, start, played)!;
  // The same move can only do better if autoplay was to blame for the fall.
  if (shapeOf(old.after) === shapeOf(positionOf(game))) return isRealFall(before, tried) ? 'noBetter' : 'mended';
  return isHalfwayBack({ before, after: await estimator.chancesOf(old.after) }, tried) ? 'mended' : 'noBetter';
}

/** For a turn that is proved to have lost the game. */
export async function fatalPoint(
  tools: Tools,
  estimator: Estimator,
  game: Game,
  node: NodeId,
): Promise<TurningPoint | undefined> {
  const before = await estimator.chancesOf(positionOf(game, turnAt(game, node)!.parent));
  const option = await bestOption(tools, estimator, game, node, before - TOLERANCE);
  return option && pointOf(game, { node, before, after: 0 }, option.advice, true);
}

/** For a turn with a real fall. Nothing unless another move is clearly better, since only then is this one to blame. */
export async function fallPoint(
  tools: Tools,
  estimator: Estimator,
  game: Game,
  swing: Swing,
): Promise<TurningPoint | undefined> {
  const { node, before, after } = swing;
  const needed = Math.max(after + REAL_CHANGE, (before + after) / 2);
  const option = await bestOption(tools, estimator, game, node, Math.max(needed, before - TOLERANCE));
  const point = option && option.chances >= needed ? pointOf(game, swing, option.advice, false) : undefined;
  return point?.difference.cause === 'subtle' && before - after < LARGE_FALL ? undefined : point;
}

export function isHalfwayBack({ before, after }: Omit<Swing, 'node'>, chances: number): boolean {
  return chances >= (before + after) / 2;
}

/** The same for two positions that differ only in which free cell or column holds what. */
export function shapeOf({ columns, cells }: Position): string {
  return JSON.stringify([columns.map(String).sort(), cells.map(String).sort()]);
}

function pointOf(game: Game, swing: Swing, better: Advice, isFatal: boolean): TurningPoint {
  const turn = turnAt(game, swing.node)!;
  const position = positionOf(game, turn.parent);
  const difference = differenceOf(game.rules, position, turn, better);
  return { ...swing, position, played: turn.action, isFatal, better, difference };
}

interface Option {
  readonly advice: Advice;
  readonly chances: number;
}

/**
 * The move to show in place of a turn: the first of these whose chances are `enough`, or else the best of them.
 * 1. The same move with only safe cards sent home after it, if autoplay sent more.
 * 2. The move that a hint would give.
 * 3. The move after which the simulated player wins most often.
 */
async function bestOption(
  tools: Tools,
  estimator: Estimator,
  game: Game,
  node: NodeId,
  enough: number,
): Promise<Option | undefined> {
  const { rules } = game;
  const turn = turnAt(game, node)!;
  const position = positionOf(game, turn.parent);
  const isAutoplayRash = turn.automatic.length > turnOf(rules, position, turn.action)!.automatic.length;
  const sources = [
    ...(isAutoplayRash ? [() => adviceFor(tools.ask, rules, position, turn.action)] : []),
    () => betterMove(tools.ask, rules, position),
    async () => {
      const action = await likeliestAction(estimator, rules, position);
      return action && adviceFor(tools.ask, rules, position, action);
    },
  ];
  const options: Option[] = [];
  for (const source of sources) {
    const advice = await source();
    if (!advice || (isSameAction(advice.action, turn.action) && !isAutoplayRash)) continue;
    const chances = await estimator.chancesOf(turnOf(rules, position, advice.action)!.after);
    if (chances >= enough) return { advice, chances };
    options.push({ advice, chances });
  }
  return maxBy(options, ({ chances }) => chances);
}

async function likeliestAction(estimator: Estimator, rules: Rules, position: Position): Promise<Action | undefined> {
  async function ranked(turns: readonly Turn[], tries: number): Promise<Turn[]> {
    const worths = new Map<Turn, number>();
    for (const turn of turns) {
      const { chances } = await estimator.estimate(turn.after, tries);
      const usesRoom = roomIn(turn.after) < roomIn(position);
      if (chances > 0) worths.set(turn, chances - (usesRoom ? WORTH_OF_ROOM : 0));
    }
    return [...worths.keys()].sort((one, other) => worths.get(other)! - worths.get(one)!);
  }
  const finalists = (await ranked(distinctTurns(rules, position), TRIES.chart)).slice(0, FINALISTS);
  return (await ranked(finalists, FULL_TRIES))[0]?.action;
}

/** Every turn that changes the position's shape, once. A run moves to an empty column whole, or its top card alone. */
function distinctTurns(rules: Rules, position: Position): Turn[] {
  const actions = sourcesOf(position).flatMap((from) =>
    pilesOf(position).flatMap((to) =>
      [1, isColumn(from) ? runLength(rules, position, from) : 1].map((selected) =>
        typedAction(rules, position, { from, to }, selected),
      ),
    ),
  );
  const turns = actions.flatMap((action) => turnOf(rules, position, action) ?? []);
  return uniqBy(turns, ({ after }) => shapeOf(after)).filter(({ after }) => shapeOf(after) !== shapeOf(position));
}

function turnOf(rules: Rules, position: Position, action: Action): Turn | undefined {
  const played = play(newGame(rules, position), action, 'safe');
  return played.ok ? turnAt(played.value) : undefined;
}

function roomIn(position: Position): number {
  return emptyCells(position) + emptyColumns(position);
}

async function verdictOf(
  { ask }: Tools,
  rules: Rules,
  position: Position,
  budget: number = BUDGETS.outlook,
): Promise<Verdict> {
  return isWon(position) ? 'winnable' : (await ask({ rules, position, goal: 'any', budget })).verdict;
}
