// A text as lines and tokens that know where they stand.
import { type Result, ok } from '../result';
import { grouped } from '../wording';
import { type Fault, type Place, failAt } from './fault';
import { NOTE } from './noteText';
import type { Steps } from '../steps';

interface Source {
  readonly index: number;
  readonly raw: string;
  /** Without what a reader does not see, so that cards line up as they do on screen. */
  readonly visible: string;
  /** Where each visible character is in `raw`, if the two differ. */
  readonly columns: readonly number[] | undefined;
}

export interface Token {
  readonly source: Source;
  /** In the visible line. */
  readonly start: number;
  readonly text: string;
}

/** A line or its end, trimmed. */
export interface Line extends Token {
  /** What stands between the separators and before any comment, marks such as `--` included. */
  readonly fields: readonly Token[];
  /** The fields with a letter or a digit. */
  readonly words: readonly Token[];
  readonly blanksAbove: number;
  readonly blanksBelow: number;
}

/** No game comes near these, and they bound the work that any other text can cause. */
const MAX_LINES = 45_000;
const MAX_FIELDS = 200_000;
const MAX_FIELDS_A_LINE = 45_000;
const LINES_A_STEP = 64;

/** Invisible characters, a forum's tags and a terminal's colours. */
const UNSEEN =
  /\p{Default_Ignorable_Code_Point}+|\[\/?(?:code|pre|tt|quote)(?:=\w+)?\]|<\/?(?:code|pre)>|\p{Cc}\[[\d;]{0,20}m/giu;
/** The `#` of `Column #1:` starts no comment. */
const COMMENT_OR_SIGN = String.raw`#(?:(?<=\b(?:col|column|row|stack|pile|cascade) ?#)(?=\d)|.*)`;
const LETTER = String.raw`[^\s,;|"\x60[\]#{}]`;
const FIELD = new RegExp(`${NOTE}|${COMMENT_OR_SIGN}|\\}|\\{${LETTER}*|${LETTER}+`, 'gi');
const MEANINGFUL = /[\p{L}\p{N}]/u;
/** Such a line, or a lone dash, may be an empty column. An indented `""` is an empty depot in JSON. */
const BLANK = /^(?!\s+"")[\s,;"]*$|^\s*--?\s*$/;
/** `#617` may name a deal. */
const COMMENT = /^\s*#(?!\s*\d|[RB]-?[0-3])/i;

/** All but blank lines and comments. */
export function* splitLines(text: string): Steps<Result<Line[], Fault[]>> {
  const lines: { -readonly [Key in keyof Line]: Line[Key] }[] = [];
  const nextLine = /(.*)(?:\r\n|[^])?/y;
  let [blanks, fields] = [0, 0];
  for (let index = 0; nextLine.lastIndex < text.length; index++) {
    if (index % LINES_A_STEP === 0) yield;
    const raw = nextLine.exec(text)![1]!;
    if (BLANK.test(raw)) {
      blanks++;
      if (lines.length > 0) lines[lines.length - 1]!.blanksBelow = blanks;
      continue;
    }
    if (COMMENT.test(raw)) continue;
    const line = lineOf(sourceOf(index, raw), 0, blanks, 0);
    [blanks, fields] = [0, fields + line.fields.length];
    if (raw.includes('\0')) return refuse(line, 'This is not plain text: save it as UTF-8');
    if (lines.push(line) > MAX_LINES) return refuse(line, `This is no game: it has over ${grouped(MAX_LINES)} lines`);
    if (fields > MAX_FIELDS || line.fields.length > MAX_FIELDS_A_LINE)
      return refuse(line, 'This is no game: it has too many words');
    if (line.fields.length > LINES_A_STEP) yield;
  }
  return ok(lines);
}

function sourceOf(index: number, raw: string): Source {
  if (raw.search(UNSEEN) < 0) return { index, raw, visible: raw, columns: undefined };
  const columns: number[] = [];
  let column = 0;
  UNSEEN.lastIndex = 0;
  for (let unseen = UNSEEN.exec(raw); unseen; unseen = UNSEEN.exec(raw)) {
    while (column < unseen.index) columns.push(column++);
    column = UNSEEN.lastIndex;
  }
  while (column < raw.length) columns.push(column++);
  return { index, raw, visible: raw.replace(UNSEEN, ''), columns };
}

function lineOf(source: Source, from: number, blanksAbove: number, blanksBelow: number): Line {
  const { visible } = source;
  const fields: Token[] = [];
  FIELD.lastIndex = from;
  for (let match = FIELD.exec(visible); match && fields.length <= MAX_FIELDS_A_LINE; match = FIELD.exec(visible))
    if (match[0][0] !== '#') fields.push({ source, start: match.index, text: match[0] });
  const rest = visible.slice(from).trimStart();
  const words = fields.filter(isWord);
  return { source, start: visible.length - rest.length, text: rest.trimEnd(), fields, words, blanksAbove, blanksBelow };
}

export function isWord({ text }: Token): boolean {
  return MEANINGFUL.test(text);
}

/** The line without its first `length` characters. */
export function after(line: Line, length: number): Line {
  return length === 0 ? line : lineOf(line.source, line.start + length, line.blanksAbove, line.blanksBelow);
}

/** A line of dashes or the like. A colon alone is an empty column, and a brace ends a branch. */
export function isRuler({ text, words }: Line): boolean {
  return words.length === 0 && !MEANINGFUL.test(text) && !text.includes('}') && !/^"?:[-\s",;*_.]*$/.test(text);
}

export function placeOf({ source, start, text }: Token): Place {
  const [line, { columns }] = [source.index, source];
  if (!columns || !text) return { line, column: start, length: text.length };
  return { line, column: columns[start]!, length: columns[start + text.length - 1]! + 1 - columns[start]! };
}

/** A token with its unseen characters. */
export function rawText(token: Token): string {
  const { column, length } = placeOf(token);
  return token.source.raw.slice(column, column + length);
}

export function refuse(token: Token, message: string): Result<never, Fault[]> {
  return failAt(placeOf(token), message);
}

export function faultAt(token: Token, message: string): Fault {
  return { place: placeOf(token), message };
}

export function mostly(words: readonly Token[], test: (word: Token) => boolean): boolean {
  return words.filter(test).length * 2 > words.length;
}
