// One move, in standard notation or as a sentence of fc-solve's, and the note on a move.
import type { Move } from '../move';
import { COLUMNS, CELLS, type Pile } from '../position';

/** A word or a line of a text. */
interface Text {
  readonly text: string;
}

export interface WrittenMove extends Move {
  /** The number of cards, where it is written: `83v2`. */
  readonly count: number | undefined;
  /** The piles, if the letters are those that fc-solve gives to more than five cells. */
  readonly bySolver?: Move;
}

const MOVE = /^\(?(10|[\dA-K])(?:-|->|→)?(10|[\dA-K])(?:V([1-9A-D]))?\)?\.?$/i;
const STANDARD_MOVE = /^\(?[1-8A-DFH](?:-|->|→)?[1-8A-DFH](?:V[1-9A-D])?\)?\.?$/i;
const SENTENCE =
  /^Move (?:a|(\d\d?)) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)\.?$/i;

const OWN_PILES: Readonly<Record<string, Pile>> = { 10: '0', H: 'F', K: 'J' };
const SOLVER_PILES: Readonly<Record<string, Pile>> = { ...OWN_PILES, F: 'G', G: 'I' };

/** `3a`, `6h`, and `83v2` with its count in hexadecimal. */
export function writeMove({ from, to }: Move, count = 1): string {
  return (from + (to === 'F' ? 'h' : to)).toLowerCase() + (count > 1 ? `v${count.toString(16)}` : '');
}

export function readMove(text: string): WrittenMove | undefined {
  const [, from, to, count] = (MOVE.exec(text.toUpperCase()) ?? []) as [string?, Pile?, Pile?, string?];
  if (!from || !to) return undefined;
  return {
    from: OWN_PILES[from] ?? from,
    to: OWN_PILES[to] ?? to,
    count: count === undefined ? undefined : parseInt(count, 16),
    bySolver: { from: SOLVER_PILES[from] ?? from, to: SOLVER_PILES[to] ?? to },
  };
}

/** `Move 2 cards from stack 0 to stack 5`, which counts piles from 0. */
export function readSentence({ text }: Text): WrittenMove | undefined {
  const match = SENTENCE.exec(text);
  if (!match) return undefined;
  const from = numberedPile(match[2], match[3]);
  const to = numberedPile(match[4], match[5]);
  return from && to && { from, to, count: Number(match[1] ?? 1) };
}

function numberedPile(kind: string | undefined, index: string | undefined): Pile | undefined {
  if (!kind) return 'F';
  return (kind.toLowerCase() === 'stack' ? COLUMNS : CELLS)[Number(index)];
}

export function isMoveWord({ text }: Text): boolean {
  return MOVE.test(text);
}

/** Stricter than `isMoveWord`, to tell titles from moves: with the piles of the larger games, `90` and `if` are moves too. */
export function isPlainlyMove({ text }: Text): boolean {
  return STANDARD_MOVE.test(text) || (MOVE.test(text) && /\d/.test(text) && /[a-k]/i.test(text));
}

/** `{note any text}`, also when its closing brace is missing. A backslash escapes a brace, a line break or any character. */
export const NOTE = String.raw`\{note:? [^\\}]*(?:\\.?[^\\}]*)*\}?`;

const NAMED_ESCAPES: Readonly<Record<string, string>> = { '\\': '\\\\', '}': '\\}', '\n': '\\n' };

export function isNote(text: string): boolean {
  return /^\{note:? /i.test(text);
}

export function writeNote(note: string): string {
  const escaped = note.replace(
    /[\\}\p{Cc}\p{Cs}\u2028\u2029]/gu,
    (sign) => NAMED_ESCAPES[sign] ?? `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `{note ${escaped}}`;
}

/** Nothing if the note is not closed. */
export function readNote(written: string): string | undefined {
  let backslashes = 0;
  while (written[written.length - 2 - backslashes] === '\\') backslashes++;
  if (!written.endsWith('}') || backslashes % 2 === 1) return undefined;
  return written.slice(written.indexOf(' ') + 1, -1).replace(/\\(?:[\\}n]|u[\da-f]{4})/g, (escape) => {
    if (escape[1] === 'u') return String.fromCharCode(parseInt(escape.slice(2), 16));
    return escape[1] === 'n' ? '\n' : escape[1]!;
  });
}
