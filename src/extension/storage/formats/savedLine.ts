// Turns and moves as they are stored. Positions are left out: loading replays every move through the rules.
import { type Game, type Turn, checkTurn, positionOf } from '../../../engine/game';
import { type Move, stepAll } from '../../../engine/move';
import { formatMove, parseMove } from '../../../engine/notation';
import { type Position, cardsIn, isWon } from '../../../engine/position';
import type { Rules } from '../../../engine/rules';

/** `1A3B2F` */
export function packMoves(moves: readonly Move[]): string {
  return moves.map(formatMove).join('');
}

/** The moves, if they win. */
export function unpackWin(rules: Rules, start: Position, text: string): Move[] | undefined {
  const line = unpackMoves(text);
  const end = line && stepAll(rules, start, line);
  return end?.ok && isWon(end.value) ? line : undefined;
}

/** `1A 3B34B4+2F 1:2C`: a word a turn, with its automatic moves after the plus. A branch begins with its parent. */
export function packTurns({ turns }: Game): string {
  const known = lastPacked.turns.every((turn, index) => turn === turns[index]) ? lastPacked : NOTHING_PACKED;
  const added = turns.slice(known.turns.length).map((turn, index) => wordOf(turn, known.turns.length + index));
  const text = [...(known.text ? [known.text] : []), ...added].join(' ');
  lastPacked = { turns, text };
  return text;
}

// A game is saved whole after every move, and may have 20,000 turns. So only those added since the last save are packed.
const NOTHING_PACKED: { readonly turns: readonly Turn[]; readonly text: string } = { turns: [], text: '' };
let lastPacked = NOTHING_PACKED;

function wordOf({ parent, moves, automatic }: Turn, index: number): string {
  const branch = parent === index ? '' : `${parent}:`;
  return branch + packMoves(moves) + (automatic.length > 0 ? `+${packMoves(automatic)}` : '');
}

/** The turns up to the first that does not play. */
export function unpackTurns(fresh: Game, words: readonly string[]): Turn[] {
  const turns: Turn[] = [];
  for (const word of words) {
    const [, parent = turns.length, moves = '', automatic = ''] = /^(?:(\d+):)?(\w+)(?:\+(\w+))?$/.exec(word) ?? [];
    const cursor = Number(parent);
    const turn = cursor <= turns.length && unpackTurn({ ...fresh, turns, cursor }, moves, automatic);
    if (!turn) break;
    turns.push(turn);
  }
  return turns;
}

function unpackMoves(text: string): Move[] | undefined {
  const moves = (text.match(/[^]{1,2}/g) ?? []).map(parseMove);
  return moves.every((move) => move !== undefined) ? moves : undefined;
}

function unpackTurn(game: Game, played: string, followed: string): Turn | undefined {
  const moves = unpackMoves(played);
  const automatic = unpackMoves(followed);
  if (!moves?.[0] || !automatic) return undefined;
  const before = positionOf(game);
  const moved = stepAll(game.rules, before, moves);
  if (!moved.ok) return undefined;
  const { from } = moves[0];
  const { to } = moves.at(-1)!;
  const action = { from, to, count: cardsIn(before, from).length - cardsIn(moved.value, from).length };
  const turn = checkTurn(game, { action, moves, automatic });
  return turn.ok && action.count > 0 ? turn.value : undefined;
}
