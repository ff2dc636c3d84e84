import { expect, it } from 'vitest';
import { expand } from '../../src/engine/action';
import { GAMES } from '../../src/engine/rules';
import { explain } from '../../src/words/refusals';
import { action, errorOf, position } from './support';

const FULL = '2C, 2D, 2H, 2S, 3C';
const RUN = 'TD 9S 8H 7C 6D 5S';

it.each([
  ['freecell', '7H, 9C', '12', '7♥ needs a black 8.'],
  ['freecell', 'TS, JC', '12', '10♠ needs a red jack.'],
  ['bakers', 'TH, JS', '12', '10♥ needs J♥.'],
  ['freecell', 'KH, JS', '12', 'K♥ needs an empty column: a king goes on no other card.'],
  ['freecell', '7C // 2C', '1F', '7♣ is not next on its foundation, which needs 3♣.'],
  ['freecell', '7C', '31', 'Column 3 is empty.'],
  ['freecell', '7C', 'A1', 'Free cell A is empty.'],
  ['freecell', '7C', '1E', 'This game has no free cell E.'],
  ['freecell', '7C / - 2D', '1B', 'Free cell B already holds a card.'],
  [
    'freecell',
    `${RUN}, JS, 3D, ${FULL} / KC KD`,
    '12x6',
    'Only 3 cards can move at once, not 6. Each empty free cell adds one, and you have 2.',
  ],
  [
    'freecell',
    `${RUN}, , , ${FULL} / KC KD KH`,
    '12x6',
    'Only 4 cards can move at once, not 6. Each empty free cell adds one (you have 1), and each spare column doubles it (you have 1). The column that they go to does not count.',
  ],
  [
    'forecell',
    `${RUN}, JS, , ${FULL} / KC KD KH KS`,
    '12x6',
    'Only one card can move at once, not 6. Each empty free cell adds one, and you have none. Empty columns do not help, since only kings start them.',
  ],
] as const)('says what would fit in %s: %s, %s', (game, board, tried, words) => {
  const rules = GAMES[game];
  expect(explain(errorOf(expand(rules, position(board, rules), action(tried))))).toBe(words);
});
