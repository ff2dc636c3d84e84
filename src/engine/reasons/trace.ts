import type { Card } from '../card';
import { type Move, step } from '../move';
import { type Position, topCard } from '../position';
import type { Rules } from '../rules';

/** A move of a line, with the card that it takes and the positions on either side. */
export interface TracedMove extends Move {
  readonly card: Card;
  readonly before: Position;
  readonly after: Position;
}

/** As much of a line as is legal. */
export function trace(rules: Rules, start: Position, line: readonly Move[]): TracedMove[] {
  const traced: TracedMove[] = [];
  let before = start;
  for (const { from, to } of line) {
    const next = step(rules, before, { from, to });
    if (!next.ok) break;
    traced.push({ from, to, card: topCard(before, from)!, before, after: next.value });
    before = next.value;
  }
  return traced;
}

/** The moves alone, to be kept or posted. */
export function untraced(line: readonly TracedMove[]): Move[] {
  return line.map(({ from, to }) => ({ from, to }));
}
