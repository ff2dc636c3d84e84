// Saved games are kept for years, so what this writes must always stay readable.
import { groupBy } from 'es-toolkit';
import { RANK_LETTERS, SUIT_LETTERS, formatCard } from '../card';
import { type Deal, formatDealId } from '../deal';
import { type Game, type NodeId, movesOf, pathTo, positionOf, turnAt } from '../game';
import { type Position, cardsIn, isWon } from '../position';
import type { Rules } from '../rules';
import { DIALECT_NAMES } from './dialect';
import { writeMove, writeNote } from './moveText';
import { MAX_MOVES, MAX_SINGLE_MOVES, isTooLong } from './size';

/** What a `.freecell` file may hold besides its game. */
export interface Extras {
  /** The position to come back to, if that is on a branch. */
  readonly shown?: NodeId;
  readonly comments?: readonly Comment[];
}

export interface Comment {
  /** With its `#`. */
  readonly text: string;
  /** The move that it follows. Without one, it stands at the top of the file. */
  readonly after?: NodeId;
  readonly isOnOwnLine: boolean;
}

const SOLVER_SUIT_ORDER = ['H', 'C', 'D', 'S'];
const WORDS_PER_LINE = 10;
const DEEPEST_INDENT = 4;
const HERE = '{here}';

/** Freecell Solver's board format. */
export function formatPosition({ columns, cells, foundations }: Position): string {
  const homes = SOLVER_SUIT_ORDER.map((suit) => {
    const rank = foundations[SUIT_LETTERS.indexOf(suit)]!;
    return `${suit}-${RANK_LETTERS[rank - 1] ?? 0}`;
  });
  const lines = [
    ['Foundations:', ...homes],
    ['Freecells:', ...cells.map((card) => (card === null ? '-' : formatCard(card)))],
    ...columns.map((cards) => [':', ...cards.map(formatCard)]),
  ];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}

/** The game is named last, since fc-solve stops reading at the last column. */
export function formatBoard(rules: Rules, position: Position): string {
  return `${formatPosition(position)}Game: ${rules.title}\n`;
}

/** The text of a `.freecell` file. The main line is the path to the cursor. */
export function formatGame(deal: Deal, game: Game, extras: Extras = {}): string {
  const comments = groupBy(extras.comments ?? [], ({ after }) => after ?? 'top');
  const wordsAfter = (node: NodeId): string[] => [
    ...(node === extras.shown ? [HERE] : []),
    ...(comments[node] ?? []).map(({ text, isOnOwnLine }) => (isOnOwnLine ? `\n${text}` : text)),
  ];
  const top = (comments.top ?? []).map(({ text }) => `${text}\n`).join('');
  const board = deal.id.kind === 'board' ? formatPosition(deal.start) : '';
  const head = `${top}Game: ${game.rules.title}\nDeal: ${formatDealId(deal.id)}\n${board}`;
  return `${head}Dialect: ${DIALECT_NAMES.written}\nMoves:\n${layOut(treeWords(game, wordsAfter))}`;
}

export type WriteFault = 'finished' | 'too-many-moves' | 'too-long';

/** Why the text of a game could not be read back, if it could not. */
export function whyUnreadable(game: Game, text: string): WriteFault | undefined {
  if (isWon(game.start)) return 'finished';
  const written = game.turns.reduce((sum, { automatic }) => sum + 1 + automatic.length, 0);
  const single = game.turns.reduce((sum, turn) => sum + movesOf(turn).length, 0);
  if (written > MAX_MOVES || single > MAX_SINGLE_MOVES) return 'too-many-moves';
  return isTooLong(text) ? 'too-long' : undefined;
}

/** Without recursion, since branches can nest as deep as the game is long. */
function treeWords(game: Game, wordsAfter: (node: NodeId) => string[]): string[] {
  const kept = new Set([...pathTo(game), ...pathTo(game, game.tip)]);
  const main = new Set(pathTo(game));
  const children = Array.from({ length: game.turns.length + 1 }, (): NodeId[] => []);
  game.turns.forEach(({ parent }, index) => children[parent]!.push(index + 1));
  const rank = (node: NodeId): number => (main.has(node) ? 0 : kept.has(node) ? 1 : 2);

  const words = wordsAfter(0);
  const wordsOf = (node: NodeId): string[] => [...turnWords(game, node), ...wordsAfter(node)];
  /** A stack of words to write, and of nodes whose continuations are still to be written. */
  const pending: (string | NodeId)[] = [0];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') {
      words.push(next);
      continue;
    }
    const [first, ...others] = children[next]!.sort((one, other) => rank(one) - rank(other));
    if (first === undefined) continue;
    const line = [...wordsOf(first), ...others.flatMap((node) => ['{or', ...wordsOf(node), node, '}']), first];
    for (const part of (next === game.cursor ? ['{then', ...line, '}'] : line).reverse()) pending.push(part);
  }
  return words;
}

/** Automatic moves stand in brackets, so that an imported turn is still undone in one step. */
function turnWords(game: Game, node: NodeId): string[] {
  const { parent, action, automatic, note } = turnAt(game, node)!;
  const needsCount = cardsIn(positionOf(game, parent), action.to).length === 0;
  return [
    writeMove(action, needsCount ? action.count : 1),
    ...(automatic.length > 0 ? `(${automatic.map((move) => writeMove(move)).join(' ')})`.split(' ') : []),
    ...(note ? [writeNote(note)] : []),
  ];
}

/** A branch has indented lines of its own. A note or a comment ends its line. */
function layOut(words: readonly string[]): string {
  const lines: string[] = [];
  let depth = 0;
  let room = 0;
  let isInComment = false;
  for (const word of words) {
    const opens = word === '{or' || word === '{then';
    const followsMove = word === '}' || word === HERE || word.startsWith('{note') || word.startsWith('#');
    if (opens) depth++;
    const isNewLine =
      isInComment || lines.length === 0 || word.startsWith('\n') || opens || (room <= 0 && !followsMove);
    if (isNewLine) {
      lines.push('  '.repeat(Math.min(depth, DEEPEST_INDENT)) + word.trimStart());
      room = WORDS_PER_LINE;
    } else lines[lines.length - 1] += word === '}' ? word : ` ${word}`;
    if (word === '}') depth--;
    isInComment = word.trimStart().startsWith('#');
    room = word.endsWith('}') ? 0 : room - 1;
  }
  return lines.map((line) => `${line}\n`).join('');
}
