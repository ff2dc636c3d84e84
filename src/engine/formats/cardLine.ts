import { COLUMN_RANGE } from '../rules';
import { isCardWord, isPlaceholder } from './cardText';
import { type Line, type Token, after, isWord, mostly } from './lines';

/** A line taken as one column or row of a board. */
export interface CardLine {
  readonly line: Line;
  /** What its label says that it is. A leading colon says less than the word does. */
  readonly kind: 'column' | 'row' | 'colon' | undefined;
  /** The number in its label. */
  readonly number: number | undefined;
  /** Its cards and its placeholders. */
  readonly cells: readonly Token[];
  /** What should be cards. */
  readonly words: readonly Token[];
}

/** The names of the columns, above or below a board in rows. */
export interface Heading {
  readonly line: Line;
  readonly labels: readonly Token[];
  readonly isInOrder: boolean;
}

// `C1` needs its colon, or it would swallow the move from depot C to column 1.
const LABEL =
  /^[|"\s]*(?:(?:(row|r)|(col(?:umn)?|c(?=\d+:)|stack|pile|cascade))\.?\s*#?)?(10|\d)(?:\s*[:.)]|(?=[\s,;|"]|$))/i;
const LEADING_COLON = /^"?:/;

export function cardLineOf(line: Line): CardLine {
  const colon = LEADING_COLON.exec(line.text);
  const label = colon ?? LABEL.exec(line.text);
  const kind = colon ? 'colon' : label?.[1] ? 'row' : label?.[2] ? 'column' : undefined;
  const cells = after(line, label?.[0].length ?? 0).fields.filter((field) => isWord(field) || isPlaceholder(field));
  const words = cells.filter((cell) => !isPlaceholder(cell));
  return { line, kind, number: label?.[3] ? Number(label[3]) : undefined, cells, words };
}

/** Mostly cards, so that one mistyped card is reported and not taken for a title. */
export function holdsCards({ line, words }: CardLine): boolean {
  return mostly(words, isCardWord) && !headingOf(line);
}

/** `1 2 3 …`, `C1 C2 C3 …` or `A B C …`, in any order. */
export function headingOf(line: Line): Heading | undefined {
  if (line.words.length < COLUMN_RANGE.min || line.words.length > 2 * COLUMN_RANGE.max + 1) return undefined;
  const labels = line.words.filter(({ text }) => !/^(?:col(?:umn)?\.?|row):?$/i.test(text));
  if (!isColumnCount(labels.length)) return undefined;
  const numbers = labels.map(({ text }) => {
    const [, digits, letter] = /^(?:(?:c|col(?:umn)?\.?)?(\d\d?)|([a-j])):?$/i.exec(text) ?? [];
    return letter ? parseInt(letter, 36) - 9 : digits === '0' ? 10 : Number(digits);
  });
  if (!numbers.every((_, index) => numbers.includes(index + 1))) return undefined;
  return { line, labels, isInOrder: numbers.every((number, index) => number === index + 1) };
}

export function isColumnCount(width: number): boolean {
  return width >= COLUMN_RANGE.min && width <= COLUMN_RANGE.max;
}
