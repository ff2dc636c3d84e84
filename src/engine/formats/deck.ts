// Checks that a board holds each card once.
import { type Card, DECK, SUITS, SUIT_NAMES, cardLabel, cardOf } from '../card';
import type { Position } from '../position';
import { type Result, fail, ok } from '../result';
import { grouped } from '../wording';
import type { BoardText } from './boardText';
import { readCard } from './cardText';
import { type Fault, MAX_FAULTS, quote } from './fault';
import { type Token, faultAt } from './lines';
import { readFoundation } from './topRow';

const MOST_NAMED = 6;

/** The foundations and the depots, if the deck is whole. */
export function checkDeck(board: BoardText): Result<Omit<Position, 'columns'>, Fault[]> {
  const faults: Fault[] = [];
  const seenAt = new Map<Card, Token>();
  const doubles: [Card, Token][] = [];
  const ranks = new Map<number, number>();
  for (const word of board.foundations.slice(0, MAX_FAULTS)) {
    const home = readFoundation(word);
    if (!home) faults.push(faultAt(word, `${quote(word.text)} is not a foundation such as H-5 or C-0`));
    else if (ranks.has(home.suit))
      faults.push(faultAt(word, `The foundation of ${SUIT_NAMES[home.suit]} is given twice`));
    else {
      ranks.set(home.suit, home.rank);
      for (let rank = 1; rank <= home.rank; rank++) seenAt.set(cardOf(rank, home.suit), word);
    }
  }
  for (const word of board.depots.concat(...board.tableau.map(({ words }) => words))) {
    if (faults.length + doubles.length >= MAX_FAULTS) break;
    if (!word) continue;
    const card = readCard(word.text);
    if (card === undefined) faults.push(faultAt(word, `${quote(word.text)} is not a card such as 7C, TH or 10♥`));
    else if (seenAt.has(card)) doubles.push([card, word]);
    else seenAt.set(card, word);
  }

  // A word that is no card explains a missing one. One slip also makes a double, so those are named together.
  const lack = faults.length > 0 ? undefined : describeMissing(DECK.filter((card) => !seenAt.has(card)));
  for (const [card, word] of doubles) {
    const { index } = seenAt.get(card)!.source;
    const also = index === word.source.index ? '' : `, also on line ${grouped(index + 1)}`;
    faults.push(faultAt(word, `${cardLabel(card)} appears twice${also}${lack ? `, and ${lack}` : ''}`));
  }
  if (lack && doubles.length === 0) faults.push(faultAt(board.first, `${lack} from this board`));
  if (faults.length > 0) return fail(faults);
  return ok({
    foundations: SUITS.map((suit) => ranks.get(suit) ?? 0),
    depots: board.depots.map((word) => (word ? readCard(word.text)! : null)),
  });
}

function describeMissing(missing: readonly Card[]): string | undefined {
  if (missing.length === 0) return undefined;
  const others = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  return `${missing.slice(0, MOST_NAMED).map(cardLabel).join(', ')}${others} ${missing.length > 1 ? 'are' : 'is'} missing`;
}
