// Plays a text's moves into a tree of turns.
import { type Game, type NodeId, type Turn, checkTurn, lineEnd, movesOf, newGame } from '../game';
import { type Result, fail, ok } from '../result';
import type { Steps } from '../steps';
import { type Dialect, turnOf } from './dialect';
import { type Fault, MAX_FAULTS } from './fault';
import { type Token, faultAt } from './lines';
import type { Item, MoveItem } from './moveList';
import type { Setup } from './script';
import { MAX_SINGLE_MOVES } from './size';

export interface Played {
  readonly game: Game;
  /** The position that `{here}` marks, or else the end of the main line. */
  readonly shown: NodeId;
  /** The move of each turn. */
  readonly tokens: readonly Token[];
}

export interface Refused {
  readonly faults: readonly Fault[];
  /** How many items came before the first fault. */
  readonly reached: number;
}

/** A line being read. Past an illegal move it has no node, and the rest of it cannot be judged. */
interface Strand {
  node: NodeId | undefined;
  /** The moves written from the start of the game. */
  written: number;
  hasMove: boolean;
}

export function* replay(
  { rules, deal }: Setup,
  items: readonly Item[],
  dialect: Dialect,
): Steps<Result<Played, Refused>> {
  const turns: Turn[] = [];
  const tokens: Token[] = [];
  const writtenBefore: number[] = [];
  const faults: Fault[] = [];
  const game = { ...newGame(rules, deal.start), turns };
  const outer: Strand[] = [];
  let strand: Strand = { node: 0, written: 0, hasMove: false };
  let reached = 0;
  let singleMoves = 0;
  let shown: NodeId | undefined;

  function playMove({ token, move, isAutomatic }: MoveItem, node: NodeId): NodeId | undefined {
    const extended =
      dialect === 'written' && isAutomatic && strand.hasMove && node === turns.length ? turns.pop() : undefined;
    game.cursor = extended?.parent ?? node;
    const turn = extended
      ? checkTurn(game, { ...extended, automatic: [...extended.automatic, { from: move.from, to: move.to }] })
      : turnOf(game, move, dialect);
    if (!extended && turn.ok) {
      tokens.push(token);
      writtenBefore.push(strand.written);
    }
    strand.written++;
    strand.hasMove = true;
    if (turn.ok) singleMoves += extended ? 1 : movesOf(turn.value).length;
    if (turn.ok) return turns.push(turn.value);
    if (extended) turns.push(extended);
    faults.push(faultAt(token, { code: 'illegal-move', refusal: turn.error, number: strand.written }));
    return undefined;
  }

  for (const item of items) {
    if (faults.length >= MAX_FAULTS) break;
    if (faults.length === 0) reached++;
    const { node } = strand;
    const last = node !== undefined && strand.hasMove ? turns[node - 1] : undefined;
    if (node !== undefined && !last && (item.kind === 'or' || item.kind === 'note'))
      faults.push(faultAt(item.token, 'brace-first'));
    if (item.kind === 'move' && node !== undefined) strand.node = playMove(item, node);
    else if (item.kind === 'here') shown = node;
    else if (item.kind === 'end') strand = outer.pop()!;
    else if (item.kind === 'note' && last) turns[node! - 1] = { ...last, note: joinNotes(last.note, item.note) };
    else if (item.kind === 'then' || item.kind === 'or') {
      outer.push(strand);
      const start = item.kind === 'then' ? strand : { node: last?.parent, written: writtenBefore[node! - 1] ?? 0 };
      strand = { ...start, hasMove: false };
    }
    if (singleMoves > MAX_SINGLE_MOVES) return fail({ faults: [faultAt(item.token, 'too-many-moves')], reached });
    yield;
  }
  if (faults.length > 0) return fail({ faults, reached });
  const end = strand.node!;
  return ok({ game: { ...game, cursor: end, tip: lineEnd(game, end) }, shown: shown ?? end, tokens });
}

function joinNotes(earlier: string | undefined, note: string): string | undefined {
  return (earlier ? `${earlier}\n${note}` : note) || undefined;
}
