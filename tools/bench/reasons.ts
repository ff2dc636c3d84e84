import { meanBy } from 'es-toolkit';
import { numberedDeal } from '../../src/engine/deal';
import { type Game, positionOf } from '../../src/engine/game';
import type { Position } from '../../src/engine/position';
import { NEAR, isNearGain } from '../../src/engine/reasons/aim';
import { timesFull } from '../../src/engine/reasons/lineActions';
import { trace } from '../../src/engine/reasons/trace';
import { GAMES, type Rules, parseRules } from '../../src/engine/rules';
import { seededRandom } from '../../src/engine/shuffle';
import { BUDGETS, parQuestion } from '../../src/engine/solver/budgets';
import { solveNow } from '../../src/engine/solver/solve';
import { type Advice, hintIn } from '../../src/extension/analysis/advice';
import { emptyBook, withHintLine } from '../../src/extension/analysis/book';
import { hintLine } from '../../src/extension/analysis/hintLine';
import type { Ask } from '../../src/extension/analysis/solver';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { report, spread } from './editor/rig';
import { playSimply } from './simplePlayer';

const SIZES = ['freecell-8x2', 'freecell-6x6', 'bakers-10x2'];
/** The hints were tuned on deals 1 to 60. */
const FIRST_DEAL = 1001;

const ask: Ask = (question) => Promise.resolve(solveNow(question));

interface Timed<Value> {
  readonly value: Value;
  /** CPU time. */
  readonly milliseconds: number;
}

/** The lines that hints follow from the deal, and the coach's reasons in a simple player's games. */
export async function benchReasons(freecellDeals = 120): Promise<void> {
  const sizes = SIZES.map(parseRules).flatMap((parsed) => (parsed.ok ? [parsed.value] : []));
  for (const rules of [...Object.values(GAMES), ...sizes]) {
    const length = rules === GAMES.freecell ? freecellDeals : freecellDeals / 2;
    const deals = Array.from({ length }, (_, index) => FIRST_DEAL + index);
    await benchLines(rules, deals.slice(0, length / 2));
    await benchGames(rules, deals);
  }
}

async function benchLines(rules: Rules, deals: readonly number[]): Promise<void> {
  const lines: Timed<{ readonly overPar: number; readonly keepsReserve: boolean }>[] = [];
  for (const deal of deals) {
    const { start } = numberedDeal(rules, deal);
    const { value: hint, milliseconds } = await timed(() => hintFor(rules, start));
    const par = hint && solveNow(parQuestion(rules, start));
    if (!hint || par?.verdict !== 'winnable') continue;
    const keepsReserve = timesFull(trace(rules, start, hint.line)) === 0;
    lines.push({ value: { overPar: hint.line.length - par.moves.length, keepsReserve }, milliseconds });
  }
  report(
    `${rules.title}: lines that never fill the last free cell`,
    summary(lines, (line) => line.keepsReserve),
  );
  report(
    `${rules.title}: their moves over par`,
    `${meanBy(lines, ({ value }) => value.overPar).toFixed(1)} on average`,
  );
}

async function benchGames(rules: Rules, deals: readonly number[]): Promise<void> {
  const hints: Timed<Advice | undefined>[] = [];
  const losses: Timed<boolean>[] = [];
  for (const deal of deals) {
    const { winnable, lost: position } = sample(rules, deal);
    if (winnable) hints.push(await timed(() => hintFor(rules, winnable)));
    if (position) losses.push(await timed(() => performNow('loss', { rules, position }).chief !== undefined));
  }
  const isNear = (hint?: Advice): boolean => hint !== undefined && isNearGain(hint.aim);
  report(`${rules.title}: hints with a gain within ${NEAR} moves`, summary(hints, isNear));
  report(`${rules.title}: fatal moves whose loss names a card`, summary(losses, Boolean));
}

async function hintFor(rules: Rules, position: Position): Promise<Advice | undefined> {
  const book = emptyBook(rules);
  return hintIn(withHintLine(book, position, await hintLine(ask, book, position)), position, 'safe');
}

/** One position of a game that can still be won, and its first that cannot. */
function sample(rules: Rules, deal: number): { winnable?: Position; lost?: Position } {
  const random = seededRandom(deal);
  const game = playSimply(rules, numberedDeal(rules, deal).start, random);
  const lost = firstLostNode(game);
  if (lost === 0) return {};
  const winnable = positionOf(game, Math.floor(random() * (lost ?? game.cursor)));
  return { winnable, lost: lost === undefined ? undefined : positionOf(game, lost) };
}

function firstLostNode(game: Game): number | undefined {
  const isLost = (node: number): boolean =>
    solveNow({ rules: game.rules, position: positionOf(game, node), goal: 'any', budget: BUDGETS.verdict }).verdict ===
    'unwinnable';
  let node = game.cursor + 1;
  while (node > 0 && isLost(node - 1)) node--;
  return node > game.cursor ? undefined : node;
}

async function timed<Value>(work: () => Value | Promise<Value>): Promise<Timed<Value>> {
  const began = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(began);
  return { value, milliseconds: (user + system) / 1000 };
}

function summary<Value>(outcomes: readonly Timed<Value>[], isGood: (value: Value) => boolean): string {
  const good = outcomes.filter(({ value }) => isGood(value)).length;
  return `${good} of ${outcomes.length}; ${spread(outcomes.map(({ milliseconds }) => milliseconds))}`;
}
