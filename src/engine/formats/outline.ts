// What every parser starts from: what a text says about itself, and what each of its other lines looks like.
import type { Steps } from '../steps';
import { cardLineOf, headingOf, isLabelledColumn } from './cardLine';
import { isCardWord, isPlaceholder, readFoundation } from './cards';
import { DIALECTS, type Dialect } from './dialect';
import { type Fault, MAX_FAULTS } from './fault';
import { type NamedGame, gameNamedIn, withoutSizes } from './games';
import { type Line, type Token, faultAt, isWord, mostly, partOf } from './lines';
import { isMoveWord, isPlainlyMove } from './moveText';

export interface BodyLine extends Line {
  /** `top` gives the free cells or the foundations. A line of `cards` may still be moves, such as `3c 4h`. */
  readonly looks: 'rule' | 'top' | 'heading' | 'cards' | 'moves' | 'other';
  /** How many of its words are cards that cannot be moves, such as `KS`. */
  readonly sureCards: number;
}

export interface Outline {
  /** Every line, and those that are left without the headers. */
  readonly lines: readonly Line[];
  readonly body: BodyLine[];
  readonly faults: Fault[];
  game?: NamedGame;
  dialect?: Dialect;
  isSolverOutput: boolean;
}

export const SOLVER_BANNER = '-=-=-=-=-=-=-=-=-=-=-=-';
const SOLVER_REMARK =
  /^(?:This game is solve?able|I could not solve|Iterations count exceeded|Total number of states|This scan generated)/i;
const HEADER = /^"?(game|dialect|moves|solution)(?:\s*:|$)/i;
const DIALECT_WORDS: Readonly<Record<Dialect, RegExp>> = { written: /written|fc-solve/i, implied: /implied|catalog/i };
export const TOP_LABEL =
  /"?\b(?:(foundations?|founds?|home ?cells?|homes?)|free ?cells?|free|fc|cells|depots?|reserves?)\s?:/gi;
const DISPLAYED_FOUNDATIONS = /H-\w\w? C-\w\w? D-\w\w? S-\w\w?$/;
/** Fewer than this may be mistyped moves. */
const CARDS_OF_A_BOARD = 3;
const COLUMNS_OF_A_BOARD = 3;

export function* outlineOf(lines: readonly Line[]): Steps<Outline> {
  const outline: Outline = { lines, body: [], faults: [], isSolverOutput: false };
  for (const line of lines) {
    if (outline.faults.length >= MAX_FAULTS) break;
    yield;
    const isRemark = SOLVER_REMARK.test(line.text);
    outline.isSolverOutput ||= isRemark || line.text === SOLVER_BANNER;
    const header = HEADER.exec(line.text);
    const left = header ? takeHeader(outline, header[1]!.toLowerCase(), line, partOf(line, header[0].length)) : line;
    if (!left || isRemark) continue;
    const looks = looksOf(left);
    const sureCards = looks === 'cards' ? left.words.filter((word) => isCardWord(word) && !isMoveWord(word)).length : 0;
    outline.body.push({ looks, sureCards, ...left });
  }
  return outline;
}

export function holdsBoard(lines: readonly BodyLine[]): boolean {
  let cards = 0;
  return lines.some(({ looks, sureCards }) => looks === 'top' || (cards += sureCards) >= CARDS_OF_A_BOARD);
}

/** Lines labelled `1:`, `2:` and `3:`, or as columns, are a board even if none of their cards is understood. */
export function hasColumnLabels(lines: readonly BodyLine[]): boolean {
  let columns = 0;
  return lines.some((line) => {
    if (line.looks !== 'other' || !line.text.includes(':')) return false;
    const cardLine = cardLineOf(line);
    if (cardLine.words.length > 0 && (isLabelledColumn(cardLine) || cardLine.number === columns + 1)) columns++;
    return columns >= COLUMNS_OF_A_BOARD;
  });
}

/** Returns what is left of the line. */
function takeHeader(outline: Outline, key: string, line: Line, rest: Line): Line | undefined {
  const value = rest.words.map(({ text }) => text).join(' ');
  const place = rest.text ? rest : line;
  if (key === 'moves' || key === 'solution') return value ? rest : undefined;
  if (key === 'dialect') {
    outline.dialect = DIALECTS.find((dialect) => DIALECT_WORDS[dialect].test(value));
    if (!outline.dialect) outline.faults.push(faultAt(place, 'unknown-dialect'));
  }
  if (key !== 'game') return undefined;
  const named = gameNamedIn(value);
  const namesDeal = named.ok && (/\d/.test(withoutSizes(value)) || /# ?\d/.test(rest.text));
  if (!named.ok) outline.faults.push(faultAt(place, named.error));
  else if (named.value && named.value.rules.name !== (outline.game ??= named.value).rules.name)
    outline.faults.push(faultAt(place, 'second-game'));
  else if (!named.value && value && !namesDeal) outline.faults.push(faultAt(place, 'unknown-title'));
  return namesDeal ? line : undefined;
}

function looksOf(line: Line): BodyLine['looks'] {
  // A colon alone is an empty column, and a brace ends a branch.
  if (!isWord(line)) return /\}|^"?:[-\s",;*_.]*$/.test(line.text) ? 'other' : 'rule';
  if (isTopLine(line)) return 'top';
  if (headingOf(line)) return 'heading';
  // Mostly, so that one mistyped card is reported and not taken for a title.
  if (mostly(cardLineOf(line).words, isCardWord)) return 'cards';
  return mostly(line.words, isPlainlyMove) ? 'moves' : 'other';
}

function isTopLine(line: Line): boolean {
  if (line.text.search(TOP_LABEL) !== 0) return isDisplayLine(line);
  // `FreeCell: Game #617` is a title, and `Home: 555 0100` a signature.
  const isEverydayWord = /^(?:free ?cell|free|home|reserve)\s?:/i.test(line.text);
  const values = line.words.filter(({ text }) => !text.includes(':'));
  return !isEverydayWord || values.some(isOfTop) || (values.length === 0 && !line.text.includes('#'));
}

export function isOfTop(word: Token): boolean {
  return isPlaceholder(word) || readFoundation(word) !== undefined;
}

/** The first line of a board as fc-solve displays it. */
export function isDisplayLine({ words, text }: Line): boolean {
  return words.length <= 8 && DISPLAYED_FOUNDATIONS.test(text) && !text.includes(':');
}
