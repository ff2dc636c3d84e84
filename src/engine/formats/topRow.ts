// The foundations and the depots, as Freecell Solver reads and prints them.
import { type Suit, rankOf, suitOf } from '../card';
import { type Result, ok } from '../result';
import { DEPOT_RANGE } from '../rules';
import { isCardWord, isPlaceholder, readCard } from './cardText';
import { type Line, type Token, after, refuse } from './lines';
import type { Fault } from './fault';

export interface TopRow {
  readonly foundations: readonly Token[];
  /** A slot a depot, as far as the text shows them. */
  readonly depots: readonly (Token | undefined)[];
  /** The lines that gave these. */
  readonly lines: readonly Line[];
  /** As fc-solve prints a position by default, in rows. */
  readonly isDisplay: boolean;
}

export const SECOND_BOARD = 'A second board begins here: import one at a time';
const FOUNDATIONS_LABEL = /^"?(?:foundations?|founds?)\s*:/i;
const DEPOTS_LABEL = /^"?(?:free\s?cells?|fc|cells|depots?)\s*:/i;
const DISPLAYED_FOUNDATIONS = /H-\w\w? C-\w\w? D-\w\w? S-\w\w?$/;
const DEPOT_RULER = /^---(?: ---){0,3}$/;
/** fc-solve prints each depot right-aligned in this many characters. */
const DEPOT_WIDTH = 4;

function isFoundationsLine({ text }: Line): boolean {
  return FOUNDATIONS_LABEL.test(text);
}

function isDepotsLine(line: Line): boolean {
  if (!DEPOTS_LABEL.test(line.text)) return false;
  // `FreeCell: Game #617` is a title.
  return !/^free\s?cell\s*:/i.test(line.text) || unlabelled(line, DEPOTS_LABEL).words.some(isCardWord);
}

function isDisplayLine(line: Line): boolean {
  return line.words.length <= 8 && DISPLAYED_FOUNDATIONS.test(line.text) && !line.text.includes(':');
}

export function isTopLine(line: Line): boolean {
  return isFoundationsLine(line) || isDepotsLine(line) || isDisplayLine(line);
}

function unlabelled(line: Line, label: RegExp): Line {
  return after(line, label.exec(line.text)![0].length);
}

export function readTopRow(lines: readonly Line[]): Result<TopRow, Fault[]> {
  const [home, moreHomes] = lines.filter((line) => isFoundationsLine(line) || isDisplayLine(line));
  const [depots, moreDepots] = lines.filter(isDepotsLine);
  const repeated = moreHomes ?? moreDepots;
  if (repeated) return refuse(repeated, SECOND_BOARD);
  if (home && !isFoundationsLine(home)) return readDisplay(lines.slice(lines.indexOf(home)));
  return ok({
    foundations: home ? unlabelled(home, FOUNDATIONS_LABEL).words.filter((word) => !isPlaceholder(word)) : [],
    depots: depots ? depotSlots(depots) : [],
    lines: [home ?? [], depots ?? []].flat(),
    isDisplay: false,
  });
}

/** An empty depot may be a placeholder, an empty cell of a table or blank padding. */
function depotSlots(line: Line): (Token | undefined)[] {
  const { fields } = unlabelled(line, DEPOTS_LABEL);
  const { visible } = line.source;
  const origin = line.start + DEPOTS_LABEL.exec(line.text)![0].length;
  const text = visible.slice(origin).split('#', 1)[0]!;
  const held = (field: Token | undefined): Token | undefined => (field && !isPlaceholder(field) ? field : undefined);
  if (/^\(?none|^\(?empty/i.test(fields[0]?.text ?? '') && fields.length === 1) return [];
  if (/[\t,;]/.test(text.replace(/^"?[\t,;]/, '')))
    return fields.flatMap((field, index) => {
      const before = fields[index - 1];
      const between = visible.slice(before ? before.start + before.text.length : origin, field.start);
      const skipped = (before ? between : between.replace(/^"?[\t,;]/, '')).split(/[\t,;]/).length - (before ? 2 : 1);
      return [...Array<undefined>(Math.min(Math.max(skipped, 0), DEPOT_RANGE.max)).fill(undefined), held(field)];
    });
  const width = text.length / DEPOT_WIDTH;
  const padded = paddedSlots(fields, origin, Number.isInteger(width) && width <= DEPOT_RANGE.max ? width : 0);
  return (padded ?? fields).map(held);
}

/** Nothing unless each field ends where a slot does. */
function paddedSlots(fields: readonly Token[], origin: number, least: number): (Token | undefined)[] | undefined {
  const slots = fields.map(({ start, text }) => (start + text.length - origin) / DEPOT_WIDTH - 1);
  if (!slots.every((slot) => Number.isInteger(slot) && slot <= DEPOT_RANGE.max)) return undefined;
  const padded = Array<Token | undefined>(Math.max(least, (slots.at(-1) ?? -1) + 1)).fill(undefined);
  fields.forEach((field, index) => (padded[slots[index]!] = field));
  return padded;
}

/** Up to four depots stand over each ruler, and the foundations beside the first four. */
function readDisplay(lines: readonly Line[]): Result<TopRow, Fault[]> {
  const first = lines[0]!;
  const depots: (Token | undefined)[] = [];
  const isRuler = (line: Line | undefined): boolean => DEPOT_RULER.test(line?.text ?? '');
  let [end, fields] = [1, first.words.slice(0, -4)];
  for (; isRuler(lines[end]) || (fields.length === 0 && isRuler(lines[end + 1])); end++) {
    const line = lines[end]!;
    const slots = isRuler(line) ? paddedSlots(fields, line.start - 1, line.fields.length) : [];
    if (!slots) break;
    depots.push(...slots);
    fields = [...line.words];
  }
  if (fields[0]) return refuse(fields[0], 'This card does not stand over a depot');
  return ok({ foundations: first.words.slice(-4), depots, lines: lines.slice(0, end), isDisplay: true });
}

/** `H-5`, `C-0`, or the top card `5H`. */
export function readFoundation({ text }: Token): { suit: Suit; rank: number } | undefined {
  const card = readCard(text.replace(/^(.)[-–:=]/, '$1'));
  if (card !== undefined) return { suit: suitOf(card), rank: rankOf(card) };
  const ace = /^.[-–:=]?0$/.test(text) ? readCard(`A${text[0]}`) : undefined;
  return ace === undefined ? undefined : { suit: suitOf(ace), rank: 0 };
}
