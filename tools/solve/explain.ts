import { formatCard } from '../../src/engine/card';
import { formatMove } from '../../src/engine/notation';
import { type Position, isWon } from '../../src/engine/position';
import type { Rules } from '../../src/engine/rules';
import { TRIES } from '../../src/engine/solver/chances';
import { solveNow } from '../../src/engine/solver/solve';
import { hintIn } from '../../src/extension/analysis/advice';
import { emptyBook, withHintLine } from '../../src/extension/analysis/book';
import { hintLine } from '../../src/extension/analysis/hintLine';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { describeAimedMove, describeLoss } from '../../src/words/reasons';
import { t } from '../../src/words/t';
import { readPosition } from './show';

/** Prints what the coach says of the position that a file reaches, or why it reaches none. Returns the exit status. */
export async function explain(path: string, assumed: Rules): Promise<number> {
  const read = readPosition(path, assumed);
  if (read.ok) console.log(JSON.stringify(await explanationOf(read.value.rules, read.value.position)));
  else console.error(read.error);
  return read.ok ? 0 : 1;
}

async function explanationOf(rules: Rules, position: Position): Promise<object> {
  const chances = performNow('chances', { rules, position, tries: TRIES.full });
  return { ...(await reasonsFor(rules, position)), chances };
}

async function reasonsFor(rules: Rules, position: Position): Promise<object> {
  if (isWon(position))
    return { verdict: 'winnable', text: t('The game is won.'), moves: [], aim: { kind: 'win', within: 0 } };
  const answer = await hintLine((question) => Promise.resolve(solveNow(question)), emptyBook(rules), position);
  const { verdict } = answer;
  if (verdict === 'unknown') return { verdict, text: t('No hint: the solver found no win from here.') };
  if (verdict === 'unwinnable') {
    const loss = performNow('loss', { rules, position });
    return { verdict, text: describeLoss(position, loss), never: loss.never.map(formatCard) };
  }
  const { aim, line } = hintIn(withHintLine(emptyBook(rules), position, answer), position, 'safe')!;
  const { kind, within } = aim;
  const card = kind === 'home' || kind === 'uncover' ? formatCard(aim.card) : undefined;
  return { verdict, text: describeAimedMove(position, aim), moves: line.map(formatMove), aim: { kind, card, within } };
}
