import type { VNode } from 'preact';
import { DECK, SUIT_NAMES, SUIT_SYMBOLS, cardLabel, cardName } from '../engine/card';
import { SUIT_SHAPES } from './cards/shapes';

/** `10♥` becomes `10 of hearts`, for screen readers. */
export function spellOut(text: string): string {
  return text.replace(/(?:10|[2-9AJQK])[♣♦♥♠]/g, (label) => cardName(DECK.find((card) => cardLabel(card) === label)!));
}

/** Text whose suits are drawn, since a font may lack them or turn them into emoji. */
export function Suited({ text }: { text: string }): VNode {
  return (
    <>
      {text.split(/(\w*[♣♦♥♠])/).map((part, index) => {
        if (index % 2 === 0) return part;
        const [rank, symbol] = [part.slice(0, -1), part.slice(-1)];
        const suit = SUIT_SYMBOLS.indexOf(symbol);
        return (
          <span key={index} class="inline-card">
            {rank}
            <span class={`inline-suit ${SUIT_NAMES[suit]}`} role="img" aria-label={` of ${SUIT_NAMES[suit]}`}>
              <span class="unseen">{symbol}</span>
              <svg viewBox="-11 -11 22 22" aria-hidden="true">
                <path d={SUIT_SHAPES[suit]} />
              </svg>
            </span>
          </span>
        );
      })}
    </>
  );
}
