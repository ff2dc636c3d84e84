import { type Action, expand } from './action';
import { type Autoplay, automaticMoves } from './autoplay';
import { type Move, stepAll } from './move';
import { formatMove } from './notation';
import type { Position } from './position';
import type { Refusal } from './refusal';
import { type Result, ok } from './result';
import type { Rules } from './rules';

/** A position of a game: 0 for its start, and n for the end of the nth turn that was ever added. */
export type NodeId = number;

/** One action as it was played: its single-card moves, then the foundation moves that followed. */
export interface TurnMoves {
  readonly action: Action;
  readonly moves: readonly Move[];
  readonly automatic: readonly Move[];
}

export interface Turn extends TurnMoves {
  readonly parent: NodeId;
  readonly after: Position;
  /** Single-card moves from the deal to the end of this turn. */
  readonly movesSoFar: number;
  /** The player's own text. */
  readonly note?: string;
}

/**
 * A tree of turns. None is ever removed, so a node keeps its id, and a child's id is always higher than its parent's.
 * The searches below rely on that order: near the end of a long game they look at only a few turns.
 */
export interface Game {
  readonly rules: Rules;
  readonly start: Position;
  /** In the order added: node n is `turns[n - 1]`. */
  readonly turns: readonly Turn[];
  /** The position on the table. */
  readonly cursor: NodeId;
  /** The end of the line that the cursor is on, which Redo follows. */
  readonly tip: NodeId;
}

export function newGame(rules: Rules, start: Position): Game {
  return { rules, start, turns: [], cursor: 0, tip: 0 };
}

/** The turn that ends at a node; none for the start. */
export function turnAt(game: Game, node = game.cursor): Turn | undefined {
  return game.turns[node - 1];
}

export function positionOf(game: Game, node = game.cursor): Position {
  return turnAt(game, node)?.after ?? game.start;
}

export function moveCount(game: Game, node = game.cursor): number {
  return turnAt(game, node)?.movesSoFar ?? 0;
}

/** The nodes from the start to `node`, both included. */
export function pathTo(game: Game, node = game.cursor): NodeId[] {
  const path = [node];
  for (let turn = turnAt(game, node); turn; turn = turnAt(game, turn.parent)) path.push(turn.parent);
  return path.reverse();
}

function turnsTo(game: Game, node = game.cursor): Turn[] {
  return pathTo(game, node)
    .slice(1)
    .map((passed) => turnAt(game, passed)!);
}

/** Every single-card move from the start to `node`. */
export function movesPlayed(game: Game, node = game.cursor): Move[] {
  return turnsTo(game, node).flatMap(movesOf);
}

export function movesOf({ moves, automatic }: TurnMoves): Move[] {
  return [...moves, ...automatic];
}

/** Oldest first. */
export function childrenOf(game: Game, node: NodeId): NodeId[] {
  const children: NodeId[] = [];
  for (let child = node + 1; child <= game.turns.length; child++)
    if (turnAt(game, child)!.parent === node) children.push(child);
  return children;
}

/** The last node that the lines to two nodes share. */
export function forkOf(game: Game, first: NodeId, second: NodeId): NodeId {
  let [one, other] = [first, second];
  while (one !== other) {
    if (one > other) one = turnAt(game, one)?.parent ?? 0;
    else other = turnAt(game, other)?.parent ?? 0;
  }
  return one;
}

/** Whether the line from the start to `end` passes `node`, or ends there. */
export function isOnLine(game: Game, node: NodeId, end: NodeId): boolean {
  return node <= end && forkOf(game, node, end) === node;
}

export function hasBranches({ turns }: Game): boolean {
  return new Set(turns.map(({ parent }) => parent)).size < turns.length;
}

/** The node after the cursor on the way to the tip. */
export function nextNode(game: Game): NodeId | undefined {
  return childrenOf(game, game.cursor).find((child) => isOnLine(game, child, game.tip));
}

/** Where the oldest turns from a node lead. */
export function lineEnd(game: Game, node: NodeId): NodeId {
  return game.turns.reduce((end, { parent }, index) => (parent === end ? index + 1 : end), node);
}

/** Moves the cursor. On another branch, Redo then follows its oldest turns. */
export function goTo(game: Game, node: NodeId): Game {
  if (isOnLine(game, node, game.tip)) return { ...game, cursor: node };
  return { ...game, cursor: node, tip: lineEnd(game, node) };
}

export function undo(game: Game): Game {
  return { ...game, cursor: turnAt(game)?.parent ?? 0 };
}

export function redo(game: Game): Game {
  return { ...game, cursor: nextNode(game) ?? game.cursor };
}

/** The game without its branches, or anything after the cursor. */
export function lineToCursor(game: Game): Game {
  const turns = turnsTo(game).map((turn, parent) => placeTurn(turn, parent, turn.after, turn.movesSoFar));
  return { ...game, turns, cursor: turns.length, tip: turns.length };
}

/** The part of a game without branches that lies between two of its nodes, as a game of its own. */
export function stretchOf(game: Game, from: NodeId, to: NodeId): Game {
  const movesBefore = moveCount(game, from);
  const turns = game.turns
    .slice(from, to)
    .map((turn, parent) => placeTurn(turn, parent, turn.after, turn.movesSoFar - movesBefore));
  return { rules: game.rules, start: positionOf(game, from), turns, cursor: turns.length, tip: turns.length };
}

/** An empty text removes the note. */
export function withNote(game: Game, node: NodeId, note: string): Game {
  const turns = game.turns.map((turn, index) => (index + 1 === node ? { ...turn, note: note || undefined } : turn));
  return { ...game, turns };
}

/** What follows an action: a setting's choice, or foundation moves that are already known. */
export type FollowUp = Autoplay | readonly Move[];

/** A turn that was played from here before is followed again, and any other starts a branch. */
export function play(game: Game, action: Action, followUp: FollowUp): Result<Game, Refusal> {
  const turn = nextTurn(game, action, followUp);
  if (!turn.ok) return turn;
  const known = childrenOf(game, game.cursor).find((child) => turnKey(turnAt(game, child)!) === turnKey(turn.value));
  if (known !== undefined) return ok(goTo(game, known));
  const node = game.turns.length + 1;
  return ok({ ...game, turns: [...game.turns, turn.value], cursor: node, tip: node });
}

function nextTurn(game: Game, action: Action, followUp: FollowUp): Result<Turn, Refusal> {
  const { rules } = game;
  const moves = expand(rules, positionOf(game), action);
  if (!moves.ok) return moves;
  const moved = stepAll(rules, positionOf(game), moves.value);
  if (!moved.ok) return moved;
  const automatic = typeof followUp === 'string' ? automaticMoves(rules, moved.value, followUp) : followUp;
  return checkTurn(game, { action, moves: moves.value, automatic });
}

/** Every turn, new or stored, is checked here against the rules, card by card, from the cursor. */
export function checkTurn(game: Game, turn: TurnMoves): Result<Turn, Refusal> {
  const moves = movesOf(turn);
  const after = stepAll(game.rules, positionOf(game), moves);
  if (!after.ok) return after;
  return ok(placeTurn(turn, game.cursor, after.value, moveCount(game) + moves.length));
}

/** A spread would give each turn its own hidden class in V8, which makes a walk through a long game ten times slower. */
function placeTurn(turn: TurnMoves & Pick<Turn, 'note'>, parent: NodeId, after: Position, movesSoFar: number): Turn {
  const placed = { action: turn.action, moves: turn.moves, automatic: turn.automatic, parent, after, movesSoFar };
  return turn.note === undefined ? placed : { ...placed, note: turn.note };
}

/** Merges `other`, a game of the same deal, into `game`. `nodes[n]` is the id that node n of `other` has in the result. */
export function graft(game: Game, other: Game): { readonly game: Game; readonly nodes: readonly NodeId[] } {
  const turns = [...game.turns];
  // Two copies of one game begin with the very same turns, which need no key to be matched.
  const nodes = [0];
  while (nodes.length <= turns.length && turns[nodes.length - 1] === other.turns[nodes.length - 1])
    nodes.push(nodes.length);
  const shared = nodes.length - 1;
  const known = new Map(turns.slice(shared).map((turn, index) => [turnKey(turn), shared + index + 1]));
  for (const turn of other.turns.slice(shared)) {
    const moved = placeTurn(turn, nodes[turn.parent]!, turn.after, turn.movesSoFar);
    nodes.push(known.get(turnKey(moved)) ?? turns.push(moved));
  }
  return { game: turns.length === game.turns.length ? game : { ...game, turns }, nodes };
}

function turnKey({ parent, moves, automatic }: Turn): string {
  return `${parent}:${moves.map(formatMove).join('')}+${automatic.map(formatMove).join('')}`;
}
