import type { Position } from '../../engine/position';
import type { Answer } from '../../engine/solver/answer';
import { BUDGETS } from '../../engine/solver/budgets';
import { type Book, lineIn } from './book';
import type { Ask } from './solver';

/** A line fit to show. Where the budget does not reach even a first win, a patient search finds one to shorten. */
export async function goodLine(ask: Ask, book: Book, position: Position, budget: number): Promise<Answer> {
  const question = { rules: book.rules, position, goal: 'short', budget } as const;
  const answer = await ask({ ...question, known: lineIn(book, position) });
  if (answer.verdict !== 'unknown') return answer;
  const first = await ask({ ...question, goal: 'any', budget: BUDGETS.verdict });
  return first.verdict === 'winnable' ? ask({ ...question, known: first.moves }) : first;
}
