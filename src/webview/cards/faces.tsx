import type { VNode } from 'preact';
import { type Card, DECK } from '../../engine/card';
import { CardFace } from './CardFace';
import { LargeFace } from './LargeFace';

const STANDARD = DECK.map((card) => <CardFace card={card} />);
const LARGE = DECK.map((card) => <LargeFace card={card} />);

/** The same node every time, so that Preact never looks inside a face again. */
export function faceOf(card: Card, isLargePrint: boolean): VNode {
  return (isLargePrint ? LARGE : STANDARD)[card]!;
}
