// A puzzle's number fixes its position, so nothing here may ever change its output.
// These searches are the puzzles' own. What the solver can decide changes with its tuning.
import type { Move } from '../move';
import { type Position, isWon } from '../position';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import { appeal } from './casualPlay';
import { keyOf, optionsIn } from './options';
import { worthTrying } from './search';

/** The most positions that a player can see to the end of. */
const SIGHT = 40;
const PATIENCE = 1000;

/** Whether so few positions can be reached, none of them won, that a player can see that the game is lost. */
export function isDeadEnd(rules: Rules, start: Position): boolean {
  const seen = new Set([keyOf(start)]);
  const open = [start];
  for (let position = open.pop(); position; position = open.pop()) {
    if (isWon(position) || seen.size > SIGHT) return false;
    for (const option of optionsIn(rules, position)) {
      const key = keyOf(option.position);
      if (!seen.has(key)) open.push(option.position);
      seen.add(key);
    }
  }
  return true;
}

interface Reached {
  readonly position: Position;
  readonly appeal: number;
  readonly by?: { readonly move: Move; readonly from: Reached };
}

/** A winning line, if going on from the most appealing position soon finds one. */
export function* findWin(rules: Rules, start: Position): Steps<Move[] | undefined> {
  const seen = new Set([keyOf(start)]);
  // The most appealing is last.
  const open: Reached[] = [{ position: start, appeal: 0 }];
  for (let opened = 0; opened < PATIENCE && open.length > 0; opened++) {
    const from = open.pop()!;
    if (isWon(from.position)) return lineTo(from);
    for (const { move, position } of worthTrying(rules, { kind: 'win' }, from.position)) {
      const key = keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      const next = { position, appeal: appeal(rules, position), by: { move, from } };
      let place = open.length;
      while (place > 0 && open[place - 1]!.appeal > next.appeal) place--;
      open.splice(place, 0, next);
    }
    yield;
  }
  return undefined;
}

function lineTo({ by }: Reached): Move[] {
  return by ? [...lineTo(by.from), by.move] : [];
}
