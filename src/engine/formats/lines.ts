// A text as lines and tokens that know where they stand.
import { type Result, fail, ok } from '../result';
import type { Steps } from '../steps';
import type { Cause, Excerpt, Fault, Place, PlainCode } from './fault';
import { NOTE } from './moveText';
import { MAX_WORDS } from './size';

interface Source {
  readonly index: number;
  /** The line without invisible characters, and with full-width ones in their usual form. */
  readonly visible: string;
  /** Where each visible character is in the original line, if the two differ. */
  readonly columns?: readonly number[];
}

export interface Token {
  readonly source: Source;
  /** In the visible line. */
  readonly start: number;
  readonly text: string;
}

/** A line or a part of one, trimmed. */
export interface Line extends Token {
  /** What stands between the separators and before any comment, marks such as `--` included. */
  readonly fields: readonly Token[];
  /** The fields with a letter or a digit. */
  readonly words: readonly Token[];
  /** The number of blank lines above it, which may be empty columns. */
  readonly blanks: number;
}

/** A longer line is cut into several, so that the work on one line is always short. */
const FIELDS_A_LINE = 500;
const LONGEST_EXCERPT = 60;

/** Invisible characters, a mail's quote marks, a forum's tags and a terminal's colours. */
const UNSEEN =
  /^\p{Zs}{0,8}>(?:\p{Zs}?>){0,9}\p{Zs}?|\p{Default_Ignorable_Code_Point}+|\[\/?(?:code|pre|tt|quote)(?:=\w+)?\]|<\/?(?:code|pre)>|\p{Cc}\[[\d;]{0,20}m/giu;
/** A note is the player's own text, so nothing in it is changed. */
const REWRITTEN = new RegExp(String.raw`(${NOTE})|(${UNSEEN.source})|\P{ASCII}`, 'giu');
/** The `#` of `Column #1:` starts no comment. */
const COMMENT_OR_SIGN = String.raw`#(?:(?<=\b(?:col|column|row|stack|pile|cascade) ?#)(?=\d)|.*)`;
const LETTER = String.raw`[^\s,、;|"\x60[\]#{}]`;
const CARD_NAME = String.raw`\w{1,5} of (?:clubs|diamonds|hearts|spades)\b`;
const FIELD = new RegExp(
  String.raw`${NOTE}|\{here\}|${COMMENT_OR_SIGN}|${CARD_NAME}|\}|\{${LETTER}*|\[ {1,3}\]|${LETTER}+`,
  'gi',
);
/** A lone dash counts as blank, since it too may be an empty column. An indented `""` is an empty free cell in JSON. */
const BLANK = /^(?!\s+"")[\s,;">]*$|^[\s>]*--?\s*$/;
/** A comment or a Markdown fence. `#617` may name a deal. */
const UNREAD = /^\s*(?:$|#(?!\s*\d|[RB]-?[0-3])|```[a-z]*\s*$)/i;

/** All but blank lines and comments. */
export function* splitLines(text: string): Steps<Result<Line[], Fault[]>> {
  const lines: Line[] = [];
  const nextLine = /(.*)(?:\r\n|[^])?/y;
  let above = 0;
  let words = 0;
  for (let index = 0; nextLine.lastIndex < text.length; index++) {
    yield;
    const raw = nextLine.exec(text)![1]!;
    if (BLANK.test(raw)) {
      above++;
      continue;
    }
    const source = sourceOf(index, raw);
    for (let from = 0; from < source.visible.length && (from > 0 || !UNREAD.test(source.visible));) {
      const line = lineOf(source, from, source.visible.length, above);
      words += line.fields.length || 1;
      if (line.text.includes('\0')) return refuse(line, 'not-plain-text');
      if (words > MAX_WORDS) return refuse(line, 'too-many-words');
      lines.push(line);
      from = line.fields.length < FIELDS_A_LINE ? Infinity : endOf(line);
      above = 0;
      yield;
    }
  }
  return ok(lines);
}

function sourceOf(index: number, raw: string): Source {
  if (raw.search(UNSEEN) < 0 && raw.normalize('NFKC') === raw) return { index, visible: raw };
  const columns: number[] = [];
  let column = 0;
  const visible = raw.replace(REWRITTEN, (text, note?: string, unseen?: string, at: number = 0) => {
    if (note) return note;
    const rewritten = unseen ? '' : text.normalize('NFKC');
    while (column < at) columns.push(column++);
    columns.push(...Array<number>(rewritten.length).fill(at));
    column += text.length;
    return rewritten;
  });
  while (column < raw.length) columns.push(column++);
  return { index, visible, columns };
}

function lineOf(source: Source, from: number, to: number, blanks: number): Line {
  const visible = source.visible.slice(0, to);
  const fields: Token[] = [];
  FIELD.lastIndex = from;
  for (let match; fields.length < FIELDS_A_LINE && (match = FIELD.exec(visible));)
    if (match[0][0] !== '#') fields.push({ source, start: match.index, text: match[0] });
  const end = fields.length < FIELDS_A_LINE ? to : endOf(fields.at(-1)!);
  const rest = visible.slice(from, end).trimStart();
  return { source, start: end - rest.length, text: rest.trimEnd(), fields, words: fields.filter(isWord), blanks };
}

/** A part of a line, by offsets into its text. */
export function partOf(line: Line, from: number, to = line.text.length): Line {
  return lineOf(line.source, line.start + from, line.start + to, line.blanks);
}

export function endOf({ start, text }: Token): number {
  return start + text.length;
}

export function isWord({ text }: Token): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function mostly(words: readonly Token[], test: (word: Token) => boolean): boolean {
  return words.filter(test).length * 2 > words.length;
}

export function placeOf({ source: { index: line, columns }, start, text }: Token): Place {
  if (!columns || !text) return { line, column: start, length: text.length };
  return { line, column: columns[start]!, length: columns[start + text.length - 1]! + 1 - columns[start]! };
}

export function excerptOf(token: Token): Excerpt {
  return { place: placeOf(token), text: token.text.slice(0, LONGEST_EXCERPT) };
}

export function faultAt(token: Token, cause: Cause | PlainCode): Fault {
  return { ...(typeof cause === 'string' ? { code: cause } : cause), ...excerptOf(token) };
}

export function refuse(token: Token, cause: Cause | PlainCode): Result<never, Fault[]> {
  return fail([faultAt(token, cause)]);
}
