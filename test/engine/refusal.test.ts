import { describe, expect, it } from 'vitest';
import { type Refusal, explain } from '../../src/engine/refusal';
import { card } from './support';

describe('a refusal', () => {
  it.each<[Refusal, string]>([
    [{ code: 'no-room', count: 5, capacity: 4 }, 'Moving 5 cards needs more room: you can move 4'],
    [{ code: 'not-next', card: card('7C') }, '7♣ is not next on its foundation'],
    [{ code: 'empty-source', pile: '3' }, 'Column 3 is empty'],
    [{ code: 'depot-taken', pile: 'B' }, 'Depot B already holds a card'],
    [
      { code: 'no-fit', card: card('TH'), onto: card('JD'), building: 'colour' },
      '10♥ cannot go on J♦: columns build down in alternating colours',
    ],
    [
      { code: 'no-fit', card: card('TH'), onto: card('JS'), building: 'suit' },
      '10♥ cannot go on J♠: columns build down in one suit',
    ],
  ])('is put in a player’s words: %j', (refusal, words) => {
    expect(explain(refusal)).toBe(words);
  });
});
