import { DECK } from '../card';
import { type Move, stepAll } from '../move';
import { countHome, isWon } from '../position';
import type { Answer, Question } from './answer';

/** What the searches of one question have established. A line's cost is its number of moves that do not go home. */
export class Findings {
  answer: Answer;
  /** The cost of the best line. */
  bestCost = Infinity;
  /** No line costs less. */
  leastCost = 0;
  /** How many positions they have looked at. */
  spent = 0;
  private readonly cardsLeft: number;

  constructor(private readonly question: Question) {
    const { position, known } = question;
    this.cardsLeft = DECK.length - countHome(position);
    this.answer = { verdict: 'unknown', lowerBound: this.cardsLeft };
    if (known && this.wins(known)) this.keep([...known]);
  }

  /** The best line, or no moves if there is none yet. */
  get line(): readonly Move[] {
    return this.answer.verdict === 'winnable' ? this.answer.moves : [];
  }

  get isFinal(): boolean {
    return this.leastCost >= this.bestCost;
  }

  /** Records a winning line, if it is the best so far. */
  offer(moves: readonly Move[]): void {
    if (moves.length - this.cardsLeft >= this.bestCost) return;
    if (!this.wins(moves)) throw new Error('The solver found a line that the rules refuse');
    this.keep(moves);
  }

  /** Records a proof that no line costs less than `cost`. Infinity says that there is none. */
  raiseBound(cost: number): void {
    if (cost <= this.leastCost || this.answer.verdict === 'unwinnable') return;
    this.leastCost = cost;
    this.answer = cost === Infinity ? { verdict: 'unwinnable' } : { ...this.answer, lowerBound: this.cardsLeft + cost };
  }

  private wins(moves: readonly Move[]): boolean {
    const reached = stepAll(this.question.rules, this.question.position, moves);
    return reached.ok && isWon(reached.value);
  }

  private keep(moves: readonly Move[]): void {
    this.bestCost = moves.length - this.cardsLeft;
    this.answer = { verdict: 'winnable', moves, lowerBound: this.cardsLeft + this.leastCost };
  }
}
