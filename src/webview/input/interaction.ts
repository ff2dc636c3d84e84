import { expand } from '../../engine/action';
import type { Card } from '../../engine/card';
import { type Pile, type Position, cardsFrom, cardsIn, pileOf, pilesOf } from '../../engine/position';
import { runLength } from '../../engine/sequence';
import type { Snapshot } from '../../protocol';
import { intendedAction } from '../../protocol/intendedAction';
import type { MoveIntent } from '../../protocol/moves';
import type { Point } from '../geometry';

type Holding =
  /** A typed first key names a pile, not a card, since fast typing can be ahead of the position on screen. */
  | { readonly kind: 'typed'; readonly from: Pile; readonly count: number }
  | { readonly kind: 'selected'; readonly from: Pile; readonly card: Card }
  | { readonly kind: 'dragging'; readonly from: Pile; readonly card: Card; readonly offset: Point };

export type Interaction = Holding | { readonly kind: 'idle' };

export interface Target {
  readonly pile: Pile;
  readonly card?: Card;
}

export type Gesture =
  | { readonly type: 'key'; readonly pile: Pile }
  | { readonly type: 'grow'; readonly by: number; readonly longest: number }
  /** In one-click play a tap `sends` its card to the best place, unless it puts down the cards in hand. */
  | { readonly type: 'tap'; readonly target: Target; readonly sends?: boolean }
  | { readonly type: 'send'; readonly from: Pile; readonly card?: Card }
  | { readonly type: 'drag'; readonly from: Pile; readonly card: Card; readonly offset: Point }
  | { readonly type: 'drop'; readonly to: Pile }
  | { readonly type: 'cancel' }
  | {
      readonly type: 'snapshot';
      readonly position: Position;
      /** Another deal, game or mode has come on the table. */
      readonly isNewScene: boolean;
    };

interface Outcome {
  readonly state: Interaction;
  readonly intent?: MoveIntent;
}

export const IDLE: Interaction = { kind: 'idle' };

/** Keys, clicks and drags all end here. */
export function interact(state: Interaction, gesture: Gesture): Outcome {
  const held = state.kind === 'typed' || state.kind === 'selected' ? state : undefined;
  switch (gesture.type) {
    case 'key':
      if (!held) return { state: { kind: 'typed', from: gesture.pile, count: 1 } };
      return held.from === gesture.pile ? { state: IDLE } : { state: IDLE, intent: moveTo(held, gesture.pile) };
    case 'grow':
      if (state.kind !== 'typed') return { state };
      return { state: { ...state, count: Math.max(1, Math.min(state.count + gesture.by, gesture.longest)) } };
    case 'tap':
      return tap(held, gesture.target, gesture.sends);
    case 'send':
      return { state: IDLE, intent: gesture };
    case 'drag':
      return { state: { kind: 'dragging', from: gesture.from, card: gesture.card, offset: gesture.offset } };
    case 'drop':
      if (state.kind !== 'dragging') return { state };
      return { state: IDLE, intent: moveTo(state, gesture.to) };
    case 'cancel':
      return { state: IDLE };
    case 'snapshot': {
      const hasLeft = 'card' in state && pileOf(gesture.position, state.card) !== state.from;
      return { state: gesture.isNewScene || hasLeft ? IDLE : state };
    }
  }
}

function tap(held: Holding | undefined, { pile, card }: Target, sends = false): Outcome {
  if (held && held.from !== pile) return { state: IDLE, intent: moveTo(held, pile) };
  if (card === undefined || held?.kind === 'typed') return { state: IDLE };
  // The host says why a card on a foundation cannot be picked up.
  if (pile === 'F' || sends) return { state: IDLE, intent: { type: 'send', card, from: pile } };
  return { state: held?.card === card ? IDLE : { kind: 'selected', from: pile, card } };
}

function moveTo(held: Holding, to: Pile): MoveIntent {
  const { from } = held;
  return held.kind === 'typed'
    ? { type: 'typed', from, to, selected: held.count }
    : { type: 'card', card: held.card, from, to, ...(held.kind === 'dragging' && { isDragged: true }) };
}

export type Board = Pick<Snapshot, 'rules' | 'position' | 'counting'>;

export function heldCards(state: Interaction, { rules, position }: Board): readonly Card[] {
  if (state.kind === 'idle') return [];
  if (state.kind !== 'typed') return cardsFrom(position, state.card);
  const count = Math.min(state.count, runLength(rules, position, state.from));
  return count === 0 ? [] : cardsIn(position, state.from).slice(-count);
}

/** The piles that would take the held cards. */
export function destinations(held: Holding, board: Board): Pile[] {
  const { rules, position, counting } = board;
  return pilesOf(position).filter((to) => {
    const action = intendedAction(board, moveTo(held, to), counting?.isStrict);
    return action.ok && expand(rules, position, action.value).ok;
  });
}
