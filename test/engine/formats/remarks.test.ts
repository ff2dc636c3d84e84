// What people write around a board or a deal.
import { expect, it } from 'vitest';
import { formatDealId, numberedDeal } from '../../../src/engine/deal';
import { formatPosition } from '../../../src/engine/formats/exportGame';
import { importGame, isExact } from '../../../src/engine/formats/importGame';
import { GAMES } from '../../../src/engine/rules';
import { valueOf } from '../support';

const BOARD = formatPosition(numberedDeal(GAMES.freecell, 1).start).trim();
const read = (text: string) => valueOf(importGame(text, GAMES.freecell));

it.each([
  [`FreeCell: only 2 free cells left, help!\n${BOARD}`, ['freecell'], true],
  ['FreeCell game 617, no free cells needed!', ['freecell'], true],
  [`Baker's Game\n${BOARD}`, ['bakers'], true],
  ['FreeCell with 2 free cells\n#617', ['freecell-8x2'], true],
  [`Not Baker's Game, the normal one\n${BOARD}`, ['bakers', 'freecell'], false],
  ['Unlike Seahaven, this is hard: #617', ['seahaven', 'freecell'], false],
])('takes another game at once only from a title: %s', (text, games, isAtOnce) => {
  expect([read(text).map(({ game }) => game.rules.name), isExact(read(text))]).toEqual([games, isAtOnce]);
});

it.each(['25 tries', '42 moves', 'Day 12', 'Cheers, JC', 'JD', '- JD', 'GG', 'hi', 'Ha ha', 'Thanks,\nJ.D.'])(
  'skips "%s" below a board',
  (remark) => {
    expect(read(`${BOARD}\n\n${remark}`)).toMatchObject([
      { game: { turns: [] }, skipped: remark.split('\n').map(() => ({})) },
    ]);
  },
);

it.each([
  'won in 91 moves, 3:07, assis\nted vscode://a.b/challenge/freecell/deal-5338/assisted-91moves-187s',
  'won in 9\n1 moves, 3:07, assisted',
])('keeps all of a result that was wrapped: %s', (result) => {
  const [{ deal, challenge }, ...others] = read(`FreeCell #5338: ${result}`);
  expect([formatDealId(deal.id), challenge.target, others]).toMatchObject(['#5338', { moves: 91, assisted: true }, []]);
});
