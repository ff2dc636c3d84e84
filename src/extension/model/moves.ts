import { type Action, cardAction, typedAction } from '../../engine/action';
import { bestAction } from '../../engine/bestPlace';
import { type Game, positionOf } from '../../engine/game';
import { pileOf } from '../../engine/position';
import type { Refusal } from '../../engine/refusal';
import { type Result, fail, ok } from '../../engine/result';
import type { MoveIntent } from '../../protocol/moves';

/** What a move from the board means in the host's position, which may be newer than the board's. */
export function actionFor(game: Game, intent: MoveIntent): Result<Action, Refusal> {
  const { rules } = game;
  const position = positionOf(game);
  if (intent.type === 'typed') return ok(typedAction(rules, position, intent, intent.selected));
  const { card, from } = intent;
  if (card !== undefined && pileOf(position, card) !== from) return fail({ code: 'stale', card });
  if (intent.type === 'send') return bestAction(rules, position, from, card);
  return ok(cardAction(rules, position, intent.card, intent.to));
}
