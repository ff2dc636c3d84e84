// A text that gives its deal by number or id.
import { type DealId, formatDealId, parseDealId } from '../deal';
import { type Result, ok } from '../result';
import { type Fault, failAt, quote } from './fault';
import { type Line, type Token, after, isRuler, mostly, refuse } from './lines';
import { isPlainlyMove, readSentence } from './moveText';
import type { Steps } from '../steps';

export interface DealText {
  readonly id: Result<DealId, Fault[]>;
  readonly token: Token;
  readonly titles: readonly Line[];
  readonly moveLines: readonly Line[];
  /** A line of `solve.js`, which writes every move. */
  readonly isSolverLine: boolean;
}

interface Mention {
  readonly id: Token;
  /** What follows the id, if that is moves. */
  readonly moves?: Line;
  /** False for a title that merely holds a number, as in `Puzzle #3 of the week`. */
  readonly isDealLine: boolean;
}

const ID = String.raw`(\d{1,3}(?:[,.'_\s]\d{3}){1,4}|\d+|[RB]-?[0-3OIL][0-9A-TV-Z]{6})(?![\p{L}\d]|[,.-]\d{3}|[.-]\d)`;
const GAME = String.raw`free ?cell|fore ?cell|eight ?off|seahaven|towers|bakers`;
const LEADING_ID = new RegExp(`^["\`]?${ID}`, 'iu');
const NAMED_ID = new RegExp(String.raw`(?:\b(?:game|deal|${GAME}|number|no\.?|ms)|#)(?:\s*[:#",;]){0,5}\s*${ID}`, 'iu');
const DEAL_WORDS = new RegExp(String.raw`microsoft|ms|${GAME}|pro|baker['’]s|game|deal|number|no|[\s:#.,"-]`, 'gi');
/** The verdict, the lower bound and the milliseconds. */
const SOLVER_FIELDS = /^\s+(?:winnable|unwinnable|unknown)\s+[\d.]+\s+[\d.]+(?!\S)/;
/** A deal is named early in its line. */
const SEARCHED_LENGTH = 300;

function mentionIn(line: Line): Mention | undefined {
  const text = line.text.slice(0, SEARCHED_LENGTH).split(/\{(?:note|or|then)/, 1)[0]!;
  if (!/\d/.test(text) || /^#(?!\s*\d|[RB]-?[0-3])/i.test(text) || readSentence(line)) return undefined;
  const leading = LEADING_ID.exec(text);
  const match = leading ?? NAMED_ID.exec(text);
  if (!match) return undefined;
  const end = match.index + match[0].length;
  const id = { source: line.source, start: line.start + end - match[1]!.length, text: match[1]! };
  const joint = (SOLVER_FIELDS.exec(text.slice(end)) ?? /^\s*:/.exec(text.slice(end)))?.[0] ?? '';
  const moves = after(line, end + joint.length);
  const { words } = moves;
  // `83 53 6a` is three moves, not deal 83 and two.
  if (leading && !joint && words.length > 0 && isPlainlyMove(id)) return undefined;
  const standsAlone = text.slice(0, match.index).replace(DEAL_WORDS, '') === '';
  // `Game #617 in 83 moves` is a title, although `83` is a move.
  const hasMoves = words.some(
    (word, at) => isPlainlyMove(word) && !/^(?:moves|cards)\b/i.test(words[at + 1]?.text ?? ''),
  );
  if (hasMoves || (standsAlone && (joint || words.length === 0))) return { id, moves, isDealLine: true };
  return leading ? undefined : { id, isDealLine: false };
}

function holdsMoves(line: Line): boolean {
  return mostly(line.words, isPlainlyMove) || readSentence(line) !== undefined;
}

export function* readDealText(allLines: readonly Line[]): Steps<Result<DealText, Fault[]>> {
  const lines = allLines.filter((line) => !isRuler(line) && (line.fields.length > 0 || mentionIn(line)));
  let end = 0;
  for (; end < lines.length && !holdsMoves(lines[end]!) && !mentionIn(lines[end]!)?.isDealLine; end++) yield;
  const atEnd = lines[end] && mentionIn(lines[end]!);
  const index = atEnd ? end : end - 1;
  const mention = atEnd ?? (lines[index] && mentionIn(lines[index]));
  if (!mention) return explainNoDeal(lines[end], lines[0]);

  const moveLines = mention.moves?.fields.length ? [mention.moves] : [];
  for (const later of lines.slice(index + 1)) {
    yield;
    // Below the deal, `# 12` is a comment and a bare `12` a move.
    const isPlain = /^#\s/.test(later.text) || (/^\d/.test(later.text) && !/^[\d,]+\s*(?::|[a-z]{7})/.test(later.text));
    const again = isPlain ? undefined : mentionIn(later);
    if (again?.isDealLine && (again.id.text !== mention.id.text || moveLines.length > 0))
      return refuse(later, 'A second deal begins here: import one at a time');
    moveLines.push(again?.moves ?? later);
  }
  const { source, start, text } = mention.id;
  const isSolverLine = SOLVER_FIELDS.test(source.visible.slice(start + text.length));
  return ok({ id: readId(mention.id), token: mention.id, titles: lines.slice(0, index + 1), moveLines, isSolverLine });
}

function readId(token: Token): Result<DealId, Fault[]> {
  const id = parseDealId(token.text);
  if (!id.ok) return refuse(token, `${quote(token.text)} is not a deal. ${id.error}`);
  if (id.value.kind !== 'board') return id;
  return refuse(token, `${formatDealId(id.value)} names an imported board, and the text does not give its cards`);
}

function explainNoDeal(firstMoves: Line | undefined, firstLine: Line | undefined): Result<never, Fault[]> {
  if (firstMoves) return refuse(firstMoves, 'Moves need a deal or a board before them, as in `617: 83 53 6a`');
  if (!firstLine) return failAt(undefined, 'The text holds no deal and no board');
  return refuse(firstLine, `${quote(firstLine.text)} is neither a deal, such as 617 or R1Z4K9QD, nor part of a board`);
}
