import { numberedDeal } from '../../src/engine/deal';
import { type Game, positionOf } from '../../src/engine/game';
import type { Position } from '../../src/engine/position';
import { NEAR } from '../../src/engine/reasons/aim';
import { GAMES, type Rules } from '../../src/engine/rules';
import { seededRandom } from '../../src/engine/shuffle';
import { BUDGETS } from '../../src/engine/solver/budgets';
import { solveNow } from '../../src/engine/solver/solve';
import { advise } from '../../src/extension/analysis/advice';
import { emptyBook, withLine } from '../../src/extension/analysis/book';
import { goodLine } from '../../src/extension/analysis/goodLine';
import { plainerLine } from '../../src/extension/analysis/hintLine';
import type { Ask } from '../../src/extension/analysis/solver';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { describeAim, describeLoss } from '../../src/words/reasons';
import { report } from './editor/rig';
import { playSimply } from './simplePlayer';

interface Outcome {
  readonly isGood: boolean;
  readonly milliseconds: number;
}

/** How often the coach has a reason in a simple player's games, and what one adds to the solver's time. */
export async function benchReasons(deals = 300): Promise<void> {
  for (const rules of Object.values(GAMES)) {
    const aims: Outcome[] = [];
    const losses: Outcome[] = [];
    for (let deal = 1; deal <= (rules === GAMES.freecell ? deals : deals / 3); deal++) {
      const { winnable, lost } = sample(rules, deal);
      if (winnable) aims.push(await timeAim(rules, winnable));
      if (lost) losses.push(timeLoss(rules, lost));
    }
    report(`${rules.title}: hints with a gain within ${NEAR} moves`, summary(aims));
    report(`${rules.title}: fatal moves whose loss names a card`, summary(losses));
  }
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

async function timeAim(rules: Rules, position: Position): Promise<Outcome> {
  const ask: Ask = (question) => Promise.resolve(solveNow(question));
  const answer = await goodLine(ask, emptyBook(rules), position, BUDGETS.line);
  if (answer.verdict !== 'winnable') return { isGood: false, milliseconds: 0 };
  const began = performance.now();
  const line = await plainerLine(ask, rules, position, answer.moves);
  const { aim } = advise(withLine(emptyBook(rules), position, line), position, 'safe')!;
  describeAim(position, aim);
  return { isGood: !aim.isModest && aim.within <= NEAR, milliseconds: performance.now() - began };
}

function timeLoss(rules: Rules, position: Position): Outcome {
  const began = performance.now();
  const loss = performNow('loss', { rules, position });
  describeLoss(position, loss);
  return { isGood: loss.chief !== undefined, milliseconds: performance.now() - began };
}

function summary(outcomes: readonly Outcome[]): string {
  const times = outcomes.map(({ milliseconds }) => milliseconds).sort((one, other) => one - other);
  const at = (share: number): string => times[Math.ceil(share * times.length) - 1]!.toFixed(1);
  const good = outcomes.filter(({ isGood }) => isGood).length;
  return `${good} of ${outcomes.length}; median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`;
}
