import { type Action, expand, typedAction } from '../action';
import { safeMoves } from '../autoplay';
import { type Game, type Turn, checkTurn, positionOf } from '../game';
import { type Position, cardsIn, isColumn } from '../position';
import type { Refusal } from '../refusal';
import type { Result } from '../result';
import type { Rules } from '../rules';
import { runCapacity } from '../sequence';
import type { WrittenMove } from './moveText';

/** fc-solve and our own exports write every move; published catalogues imply the safe ones. */
export const DIALECTS = ['written', 'implied'] as const;
export type Dialect = (typeof DIALECTS)[number];

/** As a saved game names them. This is a stored format. */
export const DIALECT_NAMES: Readonly<Record<Dialect, string>> = {
  written: 'every move written',
  implied: 'safe moves implied',
};

/** The turn that a written move means at the game's cursor. */
export function turnOf(game: Game, move: WrittenMove, dialect: Dialect): Result<Turn, Refusal> {
  const { rules } = game;
  const position = positionOf(game);
  const action = actionOf(rules, position, move, dialect);
  const moves = expand(rules, position, action);
  if (!moves.ok) return moves;
  const turn = checkTurn(game, { action, moves: moves.value, automatic: [] });
  if (!turn.ok || dialect === 'written') return turn;
  const automatic = safeMoves(rules, turn.value.after);
  return automatic.length === 0 ? turn : checkTurn(game, { ...turn.value, automatic });
}

function actionOf(rules: Rules, position: Position, { from, to, count }: WrittenMove, dialect: Dialect): Action {
  if (count !== undefined) return { from, to, count };
  const takesLongestRun = dialect === 'implied' && isColumn(to) && cardsIn(position, to).length === 0;
  return typedAction(rules, position, { from, to }, takesLongestRun ? runCapacity(rules, position, to) : 1);
}
