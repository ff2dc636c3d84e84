// Cards as people write them, and the check that a board holds each card once.
import {
  type Card,
  DECK,
  RANK_LETTERS,
  SUITS,
  SUIT_LETTERS,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  type Suit,
  cardOf,
  rankOf,
  suitOf,
} from '../card';
import type { Position } from '../position';
import { type Result, fail, ok } from '../result';
import { type Fault, MAX_FAULTS } from './fault';
import { type Token, faultAt } from './lines';

/** The words of a board that are not in its columns. */
export interface TopRow {
  readonly foundations: readonly Token[];
  /** One slot for each free cell that the text shows. */
  readonly cells: readonly (Token | undefined)[];
}

const HOLLOW_SYMBOLS = '♧♢♡♤';
const RANK_NAMES = 'ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING'.split(' ');
/** German and French. They are read only beside a suit symbol, because `D` is also the letter for diamonds. */
const FOREIGN_RANKS: Readonly<Record<string, string[]>> = { J: ['B', 'V'], Q: ['D'], K: ['R'] };
/** With more unknown words than this, the whole notation is unknown, so only the first is reported. */
const MOST_TYPOS = 3;

const SPELLINGS = new Map(DECK.flatMap((card) => spellingsOf(card).map((spelling) => [spelling, card] as const)));

function spellingsOf(card: Card): string[] {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const letter = RANK_LETTERS.charAt(rank - 1);
  const ranks = rank <= 10 ? [letter, String(rank)] : [letter];
  const inBothOrders = (spelt: string[], sign: string): string[] => spelt.flatMap((each) => [each + sign, sign + each]);
  const besideSymbols = [...ranks, ...(FOREIGN_RANKS[letter] ?? [])];
  return [
    ...inBothOrders(ranks, SUIT_LETTERS.charAt(suit)),
    ...inBothOrders(besideSymbols, SUIT_SYMBOLS.charAt(suit)),
    ...inBothOrders(besideSymbols, HOLLOW_SYMBOLS.charAt(suit)),
    ...[...ranks, RANK_NAMES[rank - 1]!].map((each) => `${each} OF ${SUIT_NAMES[suit]!.toUpperCase()}`),
  ];
}

/** `TH`, `10h`, `10♥`, `HT` or `Ten of Hearts` */
export function readCard(text: string): Card | undefined {
  return SPELLINGS.get(text.toUpperCase());
}

export function isCardWord({ text }: Token): boolean {
  return readCard(text) !== undefined;
}

/** For words that have passed `checkDeck`. */
export function cardsOf(words: readonly Token[]): Card[] {
  return words.map(({ text }) => readCard(text)!);
}

/** What people write where no card lies. */
export function isPlaceholder({ text }: Token): boolean {
  return /^(?:[-*_.·–—]+|\[ +\]|\(?(?:empty|none)\)?)$/i.test(text);
}

/** `H-5`, `C-0`, or the top card `5H`. */
export function readFoundation({ text }: Token): { suit: Suit; rank: number } | undefined {
  const card = readCard(text.replace(/^(.)[-–:=]/, '$1'));
  if (card !== undefined) return { suit: suitOf(card), rank: rankOf(card) };
  const ace = /^.[-–:=]?0$/.test(text) ? readCard(`A${text[0]}`) : undefined;
  return ace === undefined ? undefined : { suit: suitOf(ace), rank: 0 };
}

/** The position in which each of `lines` is a column. A missing card is reported at `first`. */
export function checkDeck(top: TopRow, lines: readonly (readonly Token[])[], first: Token): Result<Position, Fault[]> {
  const faults: Fault[] = [];
  const seenAt = new Map<Card, Token>();
  const doubles: [Card, Token][] = [];
  const ranks = new Map<number, number>();
  for (const word of top.foundations.slice(0, MAX_FAULTS)) {
    const home = readFoundation(word);
    if (!home) faults.push(faultAt(word, 'not-a-foundation'));
    else if (ranks.has(home.suit)) faults.push(faultAt(word, { code: 'foundation-twice', suit: home.suit }));
    else {
      ranks.set(home.suit, home.rank);
      for (let rank = 1; rank <= home.rank; rank++) seenAt.set(cardOf(rank, home.suit), word);
    }
  }
  for (const word of top.cells.concat(...lines)) {
    if (!word || faults.length + doubles.length >= MAX_FAULTS) continue;
    const card = readCard(word.text);
    if (card === undefined) faults.push(faultAt(word, 'not-a-card'));
    else if (seenAt.has(card)) doubles.push([card, word]);
    else seenAt.set(card, word);
  }
  if (faults.length > MOST_TYPOS) return fail(faults.slice(0, 1));

  // An unknown word explains a missing card. A typo can also give one card twice, so those two are named together.
  const missing = faults.length > 0 ? [] : DECK.filter((card) => !seenAt.has(card));
  for (const [card, word] of doubles)
    faults.push(faultAt(word, { code: 'card-twice', card, firstLine: seenAt.get(card)!.source.index, missing }));
  if (missing.length > 0 && doubles.length === 0) faults.push(faultAt(first, { code: 'cards-missing', missing }));
  if (faults.length > 0) return fail(faults);
  return ok({
    columns: lines.map(cardsOf),
    cells: top.cells.map((word) => (word ? readCard(word.text)! : null)),
    foundations: SUITS.map((suit) => ranks.get(suit) ?? 0),
  });
}
