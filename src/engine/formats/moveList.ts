// The moves below a deal or a board, with their branches and notes.
import { isCardWord } from './cardText';
import { type Fault, MAX_FAULTS, quote } from './fault';
import { type Line, type Token, faultAt, isWord, rawText } from './lines';
import { type WrittenMove, isMoveWord, isPlainlyMove, readMove, readSentence } from './moveText';
import { isNote, readNote } from './noteText';
import { MAX_MOVES, TOO_MANY_MOVES } from './size';
import type { Steps } from '../steps';

export interface MoveItem {
  readonly kind: 'move';
  readonly token: Token;
  readonly move: WrittenMove;
  /** A foundation move in brackets, which belongs to the turn before it. */
  readonly isAutomatic: boolean;
}

/** `or` opens a branch in place of the last move, `then` one that follows it, and `end` closes either. */
export type Item =
  | MoveItem
  | { readonly kind: 'or' | 'then' | 'end'; readonly token: Token }
  | { readonly kind: 'note'; readonly token: Token; readonly note: string };

export interface MoveList {
  /** Those before the first fault, since what follows it cannot be judged. */
  readonly items: readonly Item[];
  readonly faults: readonly Fault[];
}

const MOVE_NUMBER = /^\d+[.)]$/;
const BRANCH = /^\{(or|then):?$/;

export function* readMoveList(lines: readonly Line[]): Steps<MoveList> {
  const items: Item[] = [];
  const faults: Fault[] = [];
  const open: Token[] = [];
  let [count, inBrackets] = [0, false];

  const add = (item: Item): unknown => faults.length === 0 && items.push(item);

  function addMove(token: Token, move: WrittenMove): void {
    if (++count > MAX_MOVES) faults.push(faultAt(token, TOO_MANY_MOVES));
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
    const note = isNote(text) ? readNote(rawText(token)) : undefined;
    if (branch) open.push(token);
    if (branch) add({ kind: branch, token });
    else if (note !== undefined) add({ kind: 'note', token, note });
    else if (text === '}' && open.pop()) add({ kind: 'end', token });
    else if (isWord(token)) faults.push(faultAt(token, explainStranger(text)));
  }

  for (const line of lines) {
    yield;
    const sentence = readSentence(line);
    if (sentence) addMove(line, sentence);
    for (const field of sentence || isProse(line) ? [] : line.fields) {
      if (count > MAX_MOVES || faults.length >= MAX_FAULTS) return { items: [], faults };
      addField(field, line);
    }
    if (count > MAX_MOVES) return { items: [], faults };
  }
  faults.push(...open.slice(0, MAX_FAULTS).map((token) => faultAt(token, 'This branch is not closed with `}`')));
  return { items, faults };
}

function explainStranger(text: string): string {
  if (isNote(text)) return 'This note is not closed with `}` on its line';
  if (text.startsWith('{')) return `${quote(text)} is none of \`{or\`, \`{then\` and \`{note\``;
  return `${quote(text)} is not a move such as 3a, 72, 6h or 83v2`;
}

/** A remark such as `Can anyone win this one?`. One that may give moves is not passed over. */
export function isProse({ text, words }: Line): boolean {
  if (!words[0] || isMoveWord(words[0]) || /^(?:\d|move\b)/i.test(words[0].text) || /[{}]/.test(text)) return false;
  // `as` and `be` are words before they are a card and a move.
  const telling = words.filter(
    (word) => (isCardWord(word) || isPlainlyMove(word)) && !/^.?[a-z]$(?<!\d.)/.test(word.text),
  );
  const moves = telling.filter((word) => isPlainlyMove(word) && !isCardWord(word));
  const isSentence = words.length > 1 || /[.!?:]$/.test(text);
  const mayGiveMoves = moves.length > 1 || telling.length * 3 > words.length || telling[0] === words[0];
  return isSentence && !mayGiveMoves && /\p{L}{3}/u.test(text);
}
