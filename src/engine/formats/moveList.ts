// The moves below a deal or a board, with their branches and notes.
import type { Steps } from '../steps';
import { type Fault, MAX_FAULTS } from './fault';
import { type Line, type Token, faultAt, isWord } from './lines';
import { type WrittenMove, isMoveWord, isNote, isPlainlyMove, readMove, readNote, readSentence } from './moveText';
import { MAX_MOVES } from './size';

export interface MoveItem {
  readonly kind: 'move';
  readonly token: Token;
  readonly move: WrittenMove;
  /** A foundation move in brackets, which belongs to the turn before it. */
  readonly isAutomatic: boolean;
}

/** `or` opens a branch in place of the last move, `then` one that follows it, and `end` closes either. `here` marks the position to show. */
export type Item =
  | MoveItem
  | { readonly kind: 'or' | 'then' | 'end' | 'here'; readonly token: Token }
  | { readonly kind: 'note'; readonly token: Token; readonly note: string };

export interface MoveList {
  /** Those before the first fault, since what follows it cannot be judged. */
  readonly items: readonly Item[];
  readonly faults: readonly Fault[];
  /** The lines that were passed over. */
  readonly skipped: readonly Line[];
}

const MOVE_NUMBER = /^\d+[.)]$/;
const SHORT_WORD = /^\p{Lu}\p{Ll}[.!]?$/u;
const BRANCH = /^\{(or|then):?$/;

export function* readMoveList(lines: readonly Line[]): Steps<MoveList> {
  const items: Item[] = [];
  const faults: Fault[] = [];
  const skipped: Line[] = [];
  const open: Token[] = [];
  let count = 0;
  let inBrackets = false;
  /** A move in a remark. If more moves follow, nobody can tell whether it is one of them. */
  let mentioned: Token | undefined;

  const add = (item: Item): unknown => faults.length === 0 && items.push(item);

  function addMove(token: Token, move: WrittenMove): void {
    if (mentioned) faults.push(faultAt(mentioned, 'move-in-remark'));
    mentioned = undefined;
    if (++count > MAX_MOVES) faults.push(faultAt(token, 'too-many-moves'));
    inBrackets ||= token.text.startsWith('(');
    add({ kind: 'move', token, move, isAutomatic: inBrackets && move.to === 'F' });
    inBrackets &&= !token.text.includes(')');
  }

  function addField(token: Token, { words }: Line): void {
    const { text } = token;
    // `12.` could be a move too, so it is a label only where a list would put one.
    const isLabel = MOVE_NUMBER.test(text) && (token === words[0] || parseInt(text, 10) === count + 1);
    if (isLabel && token !== words.at(-1)) return;
    const move = readMove(text);
    if (move) return addMove(token, move);
    const branch = BRANCH.exec(text)?.[1] as 'or' | 'then' | undefined;
    const note = isNote(text) ? readNote(text) : undefined;
    if (branch) open.push(token);
    if (branch) add({ kind: branch, token });
    else if (text === '{here}') add({ kind: 'here', token });
    else if (note !== undefined) add({ kind: 'note', token, note });
    else if (text === '}' && open.pop()) add({ kind: 'end', token });
    else if (isNote(text)) faults.push(faultAt(token, 'open-note'));
    else if (isWord(token)) faults.push(faultAt(token, text.startsWith('{') ? 'unknown-brace' : 'not-a-move'));
  }

  for (const line of lines) {
    yield;
    const sentence = readSentence(line);
    if (sentence) addMove(line, sentence);
    else if (isRemark(line) || (count === 0 && isSignature(line))) {
      skipped.push(line);
      mentioned ??= line.words.find(isRemark(line) ? isMoveAmongWords : isMoveWord);
    } else for (const field of line.fields) if (count <= MAX_MOVES) addField(field, line);
    if (count > MAX_MOVES || faults.length >= MAX_FAULTS) return { items: [], faults, skipped };
  }
  faults.push(...open.slice(0, MAX_FAULTS).map((token) => faultAt(token, 'open-branch')));
  return { items, faults, skipped };
}

/** `52` in `play 52!`, but not in `in 52 moves`, and not a word such as `ad`. */
function isMoveAmongWords({ text }: Token, index: number, words: readonly Token[]): boolean {
  return !isCounted(words[index + 1]) && /\d/.test(text) && isPlainlyMove({ text: text.replace(/[!?:]$/, '') });
}

/** A word that makes the number before it a count. */
export function isCounted(word: Token | undefined): boolean {
  return /^(?:moves|cards|steps|tries|times|minutes|seconds|points)\b/i.test(word?.text ?? '');
}

/** Initials or a greeting, such as `JD`, `J.D.` or `hi`. A move from a free cell looks like `ab`, `ah` or `AF`. */
function isSignature({ text, words }: Line): boolean {
  const isFromCell = (word: Token): boolean => /^(?:[a-egij][a-j]|[A-EGIJ][FH])$/.test(word.text);
  return words.length > 0 && words.length <= 2 && /^[\p{L}\s.!-]+$/u.test(text) && !words.every(isFromCell);
}

/** A line is moves if more than half of it reads as moves. `Ed` and `Hi` are words, although `ed` and `hi` are moves. */
export function isRemark({ text, words }: Line): boolean {
  const moves = words.filter(
    (word) => (isMoveWord(word) && !SHORT_WORD.test(word.text)) || MOVE_NUMBER.test(word.text),
  );
  const hasRealWord = words.some((word) => SHORT_WORD.test(word.text) || /\p{L}{3}|\p{Lo}/u.test(word.text));
  return hasRealWord && moves.length * 2 <= words.length && !/[{}]/.test(text);
}

/** Whether a skipped line may be moves in a notation that is not read, such as `7H to a cell`. */
export function mayBeMoves({ text, words }: Line): boolean {
  const moves = words.filter(isMoveAmongWords);
  return (
    moves.length > 1 ||
    (moves.length > 0 && moves[0] === words[0]) ||
    (/^(?:\d+[.)] )?(?:move\b|\S{2,3} (?:to|onto|->|→) )/i.test(text) && /\d|[AJQK][CDHS♣♦♥♠]/.test(text))
  );
}
