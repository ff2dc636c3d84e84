import { type Action, expand, typedAction } from '../../src/engine/action';
import { type Game, newGame, play, positionOf } from '../../src/engine/game';
import { type Position, isCell, pilesOf, sourcesOf, topCard } from '../../src/engine/position';
import type { Rules } from '../../src/engine/rules';

const MOST_TURNS = 80;

/** A game by a player who looks no move ahead, and stops when every move repeats a position. */
export function playSimply(rules: Rules, start: Position, random: () => number): Game {
  let game = newGame(rules, start);
  const seen = new Set([keyOf(start)]);
  while (game.turns.length < MOST_TURNS) {
    const position = positionOf(game);
    const choices = actionsIn(rules, position)
      .map((action) => ({ action, appeal: appealOf(position, action) + 2 * random() }))
      .sort((one, other) => other.appeal - one.appeal);
    const next = firstNew(game, choices, seen);
    if (!next) break;
    game = next;
    seen.add(keyOf(positionOf(game)));
  }
  return game;
}

function firstNew(game: Game, choices: readonly { action: Action }[], seen: ReadonlySet<string>): Game | undefined {
  for (const { action } of choices) {
    const played = play(game, action, 'safe');
    if (played.ok && !seen.has(keyOf(positionOf(played.value)))) return played.value;
  }
  return undefined;
}

function actionsIn(rules: Rules, position: Position): Action[] {
  return sourcesOf(position)
    .flatMap((from) => pilesOf(position).map((to) => typedAction(rules, position, { from, to })))
    .filter((action) => expand(rules, position, action).ok);
}

/** Home first, then building, then an empty column, and a free cell last. */
function appealOf(position: Position, { to }: Action): number {
  if (to === 'F') return 4;
  if (isCell(to)) return 0;
  return topCard(position, to) === undefined ? 1 : 3;
}

function keyOf({ columns, cells }: Position): string {
  return [columns.map(String).sort(), [...cells].sort()].map((piles) => piles.join(' ')).join('/');
}
