// The searches that work out what each move cost against the best known win.
import {
  type Game,
  type NodeId,
  lineToCursor,
  moveCount,
  movesOf,
  positionOf,
  stretchOf,
  turnAt,
} from '../../../engine/game';
import { type Move, stepAll } from '../../../engine/move';
import { isWon } from '../../../engine/position';
import { imitate } from '../../../engine/reasons/imitate';
import type { Answer } from '../../../engine/solver/answer';
import { BUDGETS, parQuestion } from '../../../engine/solver/budgets';
import type { Par } from '../../model/par';
import { firstLost } from '../firstLost';
import type { Ask } from '../solver';
import { type Appraisal, appraise, bestLine, costOf, costliestMoves, costlyMoves, weightOf } from './appraisal';
import { type Findings, NO_FINDINGS, findingAt, findingsFor, withFinding } from './findings';

/** A game with more turns than this, or more costly moves, shares out the budget of so many. */
const FULLY_SURVEYED = 80;
const FULLY_CHECKED = 5;
/** A move that a known line shows to be free gets only this part of a budget, to catch what that line wastes. */
const GLANCE = 1 / 8;
/**
 * Each answer makes a new appraisal, whose cost grows with the game. So a long game is searched in stretches of this
 * many turns, which keeps the whole time in proportion to its length.
 */
const STRETCH = 150;
const REPORTS = 20;
/** The first look's part of a stretch's time. */
const SURVEY_SHARE = 0.5;

/** `progress` is from 0 to 1. */
export type Report = (findings: Findings, progress: number) => void;

/** Judges each move on the way to the cursor. The findings depend only on that line and the deal's par. */
export async function findCosts(ask: Ask, played: Game, par: Par | undefined, report: Report): Promise<Findings> {
  const game = lineToCursor(played);
  const lost = isWon(positionOf(game)) ? 'winnable' : await firstLost(ask, game, BUDGETS.outlook);
  const loss = { answer: { verdict: 'unwinnable' }, budget: BUDGETS.outlook } as const;
  const known = typeof lost === 'number' ? withFinding(NO_FINDINGS, positionOf(game, lost), loss) : NO_FINDINGS;
  if (lost === 0) return known;
  const end = typeof lost === 'number' ? lost - 1 : game.cursor;
  const start = par ? answerOf(par) : await ask(parQuestion(game.rules, game.start));
  const found = new Map(withFinding(known, game.start, { answer: start, budget: BUDGETS.par }));
  let reported = 0;
  for (let from = 0; from < end; from += STRETCH) {
    const stretch = stretchOf(game, from, Math.min(from + STRETCH, end));
    const share = stretch.cursor / end;
    const reportStretch: Report = (findings, done) => {
      const progress = from / end + done * share;
      if (progress < reported + 1 / REPORTS) return;
      reported = progress;
      report(new Map([...found, ...findings]), progress);
    };
    const positions = [stretch.start, ...stretch.turns.map(({ after }) => after)];
    const budget = shareOf(BUDGETS.survey, FULLY_SURVEYED, end);
    const surveyed = await survey(ask, appraise(stretch, findingsFor(found, positions)), budget, reportStretch);
    const { findings } = await lookAgain(ask, surveyed, Math.ceil(BUDGETS.line * share), reportStretch);
    for (const [code, finding] of findings) found.set(code, finding);
  }
  return found;
}

export function answerOf({ line, lowerBound }: Par): Answer {
  return { verdict: 'winnable', moves: line, lowerBound };
}

/** Searches a node's position for a win shorter than the best one known. */
export async function examine(ask: Ask, appraisal: Appraisal, node: NodeId, most: number): Promise<Appraisal> {
  const { game, worths } = appraisal;
  const parent = turnAt(game, node)?.parent;
  const before = parent === undefined ? undefined : worths[parent];
  const known = knownLine(appraisal, node);
  const total = moveCount(game, node) + (known?.length ?? Infinity);
  if (known && total === worths[node]!.least)
    return withAnswer(appraisal, node, { verdict: 'winnable', moves: known, lowerBound: known.length }, most);
  const budget = known && before?.isJudged && total <= before.best ? Math.ceil(most * GLANCE) : most;
  const question = { rules: game.rules, position: positionOf(game, node), goal: 'short', budget, known } as const;
  let answer = await ask(question);
  // After one position that could not be decided, the next are seldom worth the wait.
  if (answer.verdict === 'unknown' && !(before?.isJudged && before.best === Infinity)) {
    answer = await ask({ ...question, goal: 'any', budget: BUDGETS.outlook });
    if (answer.verdict === 'winnable') answer = await ask({ ...question, known: answer.moves });
  }
  return withAnswer(appraisal, node, answer, budget);
}

/**
 * A shorter win that is found before a move makes that move look more costly. This carries each win across the costly
 * moves in the stretch after `from`, so that none is charged more than its own undoing.
 */
export function reconcile(start: Appraisal, from: NodeId = 0): Appraisal {
  let appraisal = start;
  for (let node = from + 1; node <= Math.min(from + STRETCH, start.game.turns.length); node++) {
    const cost = costOf(appraisal, node);
    const moves = cost?.kind === 'moves' && weightOf(cost) > cost.least ? knownLine(appraisal, node) : undefined;
    if (moves && moveCount(start.game, node) + moves.length < appraisal.worths[node]!.best)
      appraisal = withAnswer(appraisal, node, { verdict: 'winnable', moves, lowerBound: 0 }, 0);
  }
  return appraisal;
}

/** Whether a search with this budget could still lower what a move is said to cost. */
export function isInDoubt(appraisal: Appraisal, node: NodeId, budget: number): boolean {
  const cost = costOf(appraisal, node);
  const spent = findingAt(appraisal.findings, positionOf(appraisal.game, node))?.budget ?? 0;
  return cost?.kind === 'moves' && cost.moves > cost.least && spent < budget;
}

/**
 * A win from `node`, made of a win from its parent: the same cards go to the same places, if need be after the turn
 * is taken back. It caps the turn's cost, however badly a search fares.
 */
export function carryLine(game: Game, node: NodeId, line: readonly Move[]): readonly Move[] | undefined {
  const { rules } = game;
  const turn = turnAt(game, node)!;
  const before = positionOf(game, turn.parent);
  const copied = imitate(rules, before, line, turn.after);
  if (copied) return copied;
  const back = movesOf(turn)
    .filter(({ to }) => to !== 'F')
    .map(({ from, to }) => ({ from: to, to: from }))
    .reverse();
  const undone = stepAll(rules, turn.after, back);
  const rest = back.length > 0 && undone.ok ? imitate(rules, before, line, undone.value) : undefined;
  return rest && [...back, ...rest];
}

/** Works forwards, so that each search has a line to beat: the best from the position before. */
async function survey(ask: Ask, start: Appraisal, budget: number, report: Report): Promise<Appraisal> {
  const turns = start.game.turns.length;
  let appraisal = start;
  for (let node = 1; node <= turns; node++) {
    const isLost = appraisal.worths[node]!.least === Infinity;
    const isSeen = findingAt(appraisal.findings, positionOf(start.game, node)) !== undefined;
    if (!isLost && !isSeen) appraisal = await examine(ask, appraisal, node, budget);
    report(appraisal.findings, (SURVEY_SHARE * node) / turns);
  }
  return appraisal;
}

/** A move looks too costly when the search after it fell short, so each marked move gets a longer search. */
async function lookAgain(ask: Ask, start: Appraisal, budget: number, report: Report): Promise<Appraisal> {
  const end = start.game.cursor;
  let appraisal = reconcile(start);
  const share = shareOf(budget, FULLY_CHECKED, costlyMoves(appraisal, end).length);
  for (let done = 0; ;) {
    const worst = costliestMoves(appraisal, end);
    const budgetFor = (node: NodeId): number => (worst.includes(node) ? budget : share);
    const doubted = costlyMoves(appraisal, end).filter((node) => isInDoubt(appraisal, node, budgetFor(node)));
    if (doubted.length === 0) return appraisal;
    // The latest first: what is found there shortens the lines before it.
    const total = done + doubted.length;
    for (const node of doubted.sort((first, second) => second - first)) {
      if (isInDoubt(appraisal, node, budgetFor(node))) appraisal = await examine(ask, appraisal, node, budgetFor(node));
      report(appraisal.findings, SURVEY_SHARE + ((1 - SURVEY_SHARE) * ++done) / (total + 1));
    }
    appraisal = reconcile(appraisal);
  }
}

function withAnswer({ game, findings }: Appraisal, node: NodeId, answer: Answer, budget: number): Appraisal {
  return appraise(game, withFinding(findings, positionOf(game, node), { answer, budget }));
}

/** The shorter of the best known win from a node, and the one that is carried over from its parent. */
function knownLine(appraisal: Appraisal, node: NodeId): readonly Move[] | undefined {
  const parent = turnAt(appraisal.game, node)?.parent;
  const earlier = parent === undefined ? undefined : bestLine(appraisal, parent);
  const own = bestLine(appraisal, node);
  const carried = earlier && carryLine(appraisal.game, node, earlier);
  return carried && carried.length < (own?.length ?? Infinity) ? carried : own;
}

function shareOf(budget: number, most: number, count: number): number {
  return Math.ceil(budget * Math.min(1, most / count));
}
