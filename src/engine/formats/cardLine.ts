import { COLUMN_RANGE } from '../rules';
import { isPlaceholder } from './cards';
import { type Line, type Token, isWord, partOf } from './lines';

/** A line taken as one column or row of a board. */
export interface CardLine {
  readonly line: Line;
  /** What its label calls it. `colon` is a colon with no word. */
  readonly kind?: 'column' | 'row' | 'colon';
  /** The number in its label. */
  readonly number?: number;
  /** A word such as `cascade:` or `Spalte 1:`, which is a label only if every line has it. Otherwise it may be a title. */
  readonly sharedWord?: Token;
  /** All that follows its label. */
  readonly fields: readonly Token[];
  /** Its cards and its placeholders. */
  readonly cells: readonly Token[];
  /** What should be cards. */
  readonly words: readonly Token[];
}

const KNOWN_WORD = String.raw`(?:(?<row>row|r)|(?<column>col(?:umn)?|c(?=\d+:)|stack|pile|cascade|tableau))\.?\s*#?`;
// `C1` needs its colon, or it would swallow the move from free cell C to column 1.
const NUMBERED = String.raw`(?<number>10|\d)(?:\s*[:.)]|(?=[\s,;|"]|$)(?! of ))`;
const LABEL = new RegExp(
  String.raw`^"?(?<colon>:)|^[|"\s]*(?:${KNOWN_WORD}|(?<other>\p{L}{3,20}) ?(?=\d{0,2}:))?(?:${NUMBERED}|(?<=\p{L}):)`,
  'iu',
);

export function cardLineOf(line: Line): CardLine {
  const label = LABEL.exec(line.text);
  const { colon, row, column, number, other } = label?.groups ?? {};
  const { fields } = label ? partOf(line, label[0].length) : line;
  const word = other ?? (number ? undefined : (column ?? row));
  const cells = fields.filter((field) => isWord(field) || isPlaceholder(field));
  return {
    line,
    kind: colon ? 'colon' : row ? 'row' : column ? 'column' : undefined,
    number: number ? Number(number) : undefined,
    sharedWord: word ? { ...line.words[0]!, text: word } : undefined,
    fields,
    cells,
    words: cells.filter((cell) => !isPlaceholder(cell)),
  };
}

export function isLabelledColumn({ kind }: CardLine): boolean {
  return kind === 'column' || kind === 'colon';
}

/** The names of the columns above or below a board in rows: `1 2 3 …`, `C1 C2 C3 …` or `A B C …`, in any order. */
export function headingOf({ words }: Line): { labels: Token[]; isInOrder: boolean } | undefined {
  const labels = words.filter(({ text }) => !/^(?:col(?:umn)?\.?|row):?$/i.test(text));
  if (!isColumnCount(labels.length)) return undefined;
  const numbers = labels.map(({ text }) => {
    const [, digits, letter] = /^(?:(?:c|col(?:umn)?\.?)?(\d\d?)|([a-j])):?$/i.exec(text) ?? [];
    return letter ? parseInt(letter, 36) - 9 : digits === '0' ? 10 : Number(digits);
  });
  if (!numbers.every((_, index) => numbers.includes(index + 1))) return undefined;
  return { labels, isInOrder: numbers.every((number, index) => number === index + 1) };
}

export function isColumnCount(count: number): boolean {
  return count >= COLUMN_RANGE.min && count <= COLUMN_RANGE.max;
}
