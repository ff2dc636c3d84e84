import type { VNode } from 'preact';
import { type Card, DECK, SUIT_NAMES, SUIT_SYMBOLS, cardLabel } from '../engine/card';
import { cardName } from '../words/cards';
import { t } from '../words/t';
import { SUIT_SHAPES } from './cards/shapes';

/** A card's label, or a suit alone. */
const SUITED = /((?:10|[2-9AJQK])?[♣♦♥♠])/g;

/** `10♥` becomes `10 of hearts`, for screen readers. */
export function spellOut(text: string): string {
  return text.replace(SUITED, (label) => {
    const card = cardWithLabel(label);
    if (card !== undefined) return cardName(card);
    const suit = SUIT_NAMES[SUIT_SYMBOLS.indexOf(label)]!;
    return t('{suit, select, clubs {clubs} diamonds {diamonds} hearts {hearts} other {spades}}', { suit });
  });
}

/** Text whose suits are drawn, since a font may lack them or turn them into emoji. */
export function Suited({ text }: { text: string }): VNode {
  return <>{text.split(SUITED).map((part, index) => (index % 2 === 0 ? part : <Label key={index} label={part} />))}</>;
}

function Label({ label }: { label: string }): VNode {
  const symbol = label.slice(-1);
  const suit = SUIT_SYMBOLS.indexOf(symbol);
  return (
    <span class="inline-card" role="img" aria-label={spellOut(label)}>
      {label.slice(0, -1)}
      <span class={`inline-suit ${SUIT_NAMES[suit]}`}>
        <span class="unseen">{symbol}</span>
        <svg viewBox="-11 -11 22 22" aria-hidden="true">
          <path d={SUIT_SHAPES[suit]} />
        </svg>
      </span>
    </span>
  );
}

function cardWithLabel(label: string): Card | undefined {
  return DECK.find((card) => cardLabel(card) === label);
}
