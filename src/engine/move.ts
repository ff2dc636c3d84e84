import { type Card, KING, cardOf, isRed, rankOf, suitOf } from './card';
import {
  type Pile,
  type Position,
  hasPile,
  indexOfPile,
  isColumn,
  isCell,
  isWon,
  pilesOf,
  sourcesOf,
  topCard,
} from './position';
import type { Refusal } from './refusal';
import { type Result, fail, ok } from './result';
import type { Rules } from './rules';

/** The move of one card. The rules know no other kind. */
export interface Move {
  readonly from: Pile;
  readonly to: Pile;
}

export function stacksOn(rules: Rules, card: Card, onto: Card): boolean {
  if (rankOf(onto) !== rankOf(card) + 1) return false;
  return rules.building === 'suit' ? suitOf(card) === suitOf(onto) : isRed(card) !== isRed(onto);
}

/** Why a card cannot go to the end of a column, if it cannot. */
export function columnRefusal(rules: Rules, card: Card, onto: Card | undefined): Refusal | undefined {
  if (onto === undefined)
    return rules.emptyColumn === 'kings' && rankOf(card) !== KING ? { code: 'kings-only', card } : undefined;
  return stacksOn(rules, card, onto) ? undefined : { code: 'no-fit', card, onto, building: rules.building };
}

/** The card that a move takes, or why the move is illegal. */
export function judge(rules: Rules, position: Position, { from, to }: Move): Result<Card, Refusal> {
  if (!hasPile(position, from)) return fail({ code: 'no-pile', pile: from });
  if (!hasPile(position, to)) return fail({ code: 'no-pile', pile: to });
  if (from === 'F') return fail({ code: 'from-foundation' });
  if (from === to) return fail({ code: 'same-pile' });
  const card = topCard(position, from);
  if (card === undefined) return fail({ code: 'empty-source', pile: from });
  if (to === 'F') {
    const next = cardOf(position.foundations[suitOf(card)]! + 1, suitOf(card));
    return card === next ? ok(card) : fail({ code: 'not-next', card, next });
  }
  const onto = topCard(position, to);
  if (isCell(to)) return onto === undefined ? ok(card) : fail({ code: 'cell-taken', pile: to });
  const refusal = columnRefusal(rules, card, onto);
  return refusal ? fail(refusal) : ok(card);
}

export function step(rules: Rules, position: Position, move: Move): Result<Position, Refusal> {
  return stepAll(rules, position, [move]);
}

/** The position after every move in turn, or the first refusal. It works on one copy, since lines are long. */
export function stepAll(rules: Rules, start: Position, moves: readonly Move[]): Result<Position, Refusal> {
  const columns = start.columns.map((cards) => cards.slice());
  const cells = start.cells.slice();
  const foundations = start.foundations.slice();
  const position = { columns, cells, foundations };
  for (const move of moves) {
    const judged = judge(rules, position, move);
    if (!judged.ok) return judged;
    const card = judged.value;
    const { from, to } = move;
    if (isColumn(from)) columns[indexOfPile(from)]!.pop();
    else if (isCell(from)) cells[indexOfPile(from)] = null;
    if (to === 'F') foundations[suitOf(card)] = rankOf(card);
    else if (isColumn(to)) columns[indexOfPile(to)]!.push(card);
    else cells[indexOfPile(to)] = card;
  }
  return ok(position);
}

export function legalMoves(rules: Rules, position: Position): Move[] {
  return sourcesOf(position)
    .flatMap((from) => pilesOf(position).map((to) => ({ from, to })))
    .filter((move) => judge(rules, position, move).ok);
}

export function isStuck(rules: Rules, position: Position): boolean {
  return !isWon(position) && legalMoves(rules, position).length === 0;
}
