import { type Game, type NodeId, positionOf, lineToCursor } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import { BUDGETS, parQuestion } from '../../../engine/solver/budgets';
import type { Par } from '../../model/par';
import { firstLost } from '../firstLost';
import type { Ask } from '../solver';
import { type Appraisal, appraise, costOf, costlyMoves, mistakesOf } from './appraisal';
import { examine, filed, reconcile } from './examine';
import { type Findings, NO_FINDINGS, findingAt } from './findings';

/** A game with more turns than this, or more costly moves, shares out the budget of so many. */
const FULLY_SURVEYED = 80;
const FULLY_CHECKED = 5;
/** How often the first look reports, and its part of the whole. */
const REPORTS = 20;
const SURVEY_SHARE = 0.5;

export type Report = (findings: Findings, progress: number) => void;

/** Judges each move on the way to the cursor. The findings depend on nothing but that line and the deal's par. */
export async function reviewGame(ask: Ask, played: Game, par: Par | undefined, report: Report): Promise<Findings> {
  const game = lineToCursor(played);
  let appraisal = await findFatalMove(ask, appraise(game, NO_FINDINGS));
  report(appraisal.findings, 0);
  if (appraisal.worths[0]!.least === Infinity) return appraisal.findings;
  const start = par
    ? ({ verdict: 'winnable', moves: par.line, lowerBound: par.lowerBound } as const)
    : await ask(parQuestion(game.rules, game.start));
  appraisal = await survey(ask, filed(appraisal, 0, start, BUDGETS.par), report);
  return (await lookAgain(ask, appraisal, report)).findings;
}

/** This comes first, since it is what a player who has lost wants to know. */
export async function findFatalMove(ask: Ask, appraisal: Appraisal): Promise<Appraisal> {
  const { game } = appraisal;
  const lost = isWon(positionOf(game)) ? 'winnable' : await firstLost(ask, game, BUDGETS.outlook);
  if (typeof lost !== 'number') return appraisal;
  const marked = filed(appraisal, lost, { verdict: 'unwinnable' }, BUDGETS.outlook);
  return lost === 0 ? marked : examine(ask, marked, lost - 1, BUDGETS.survey);
}

/** Works forwards, so that each search has a line to beat: the best from the position before. */
async function survey(ask: Ask, start: Appraisal, report: Report): Promise<Appraisal> {
  const turns = start.game.turns.length;
  const budget = shareOf(BUDGETS.survey, FULLY_SURVEYED, turns);
  let appraisal = start;
  for (let node = 1; node <= turns; node++) {
    const isLost = appraisal.worths[node]!.least === Infinity;
    const isSeen = findingAt(appraisal.findings, positionOf(start.game, node)) !== undefined;
    if (!isLost && !isSeen) appraisal = await examine(ask, appraisal, node, budget);
    if (node % Math.ceil(turns / REPORTS) === 0) report(appraisal.findings, (SURVEY_SHARE * node) / turns);
  }
  return appraisal;
}

/** A move looks too costly when the search after it fell short, so each marked move has a longer one. */
async function lookAgain(ask: Ask, start: Appraisal, report: Report): Promise<Appraisal> {
  const end = start.game.cursor;
  let appraisal = reconcile(start);
  const share = shareOf(BUDGETS.line, FULLY_CHECKED, costlyMoves(appraisal, end).length);
  for (let done = 0; ;) {
    const worst = mistakesOf(appraisal, end);
    const budgetFor = (node: NodeId): number => (worst.includes(node) ? BUDGETS.line : share);
    const doubted = costlyMoves(appraisal, end).filter((node) => isInDoubt(appraisal, node, budgetFor(node)));
    if (doubted.length === 0) return appraisal;
    // The latest first: what is found there shortens the lines before it.
    const total = done + doubted.length;
    for (const node of doubted.sort((first, second) => second - first)) {
      if (isInDoubt(appraisal, node, budgetFor(node))) appraisal = await examine(ask, appraisal, node, budgetFor(node));
      if (++done % Math.ceil(total / REPORTS) === 0)
        report(appraisal.findings, SURVEY_SHARE + ((1 - SURVEY_SHARE) * done) / (total + 1));
    }
    appraisal = reconcile(appraisal);
  }
}

/** Whether a search with this budget could still lower what a move is said to cost. */
export function isInDoubt(appraisal: Appraisal, node: NodeId, budget: number): boolean {
  const cost = costOf(appraisal, node);
  const spent = findingAt(appraisal.findings, positionOf(appraisal.game, node))?.budget ?? 0;
  return cost?.kind === 'moves' && cost.moves > cost.least && spent < budget;
}

function shareOf(budget: number, most: number, count: number): number {
  return Math.ceil(budget * Math.min(1, most / count));
}
