import { describe, expect, it } from 'vitest';
import { numberedDeal, riffledDeal } from '../../../src/engine/deal';
import { GAMES } from '../../../src/engine/rules';
import { read, refusal } from './samples';

const { freecell } = GAMES;

describe('a deal by its number or id', () => {
  it.each([
    '617',
    '#617',
    '# 617',
    'Game #617',
    'GAME 617',
    'Game: 617',
    'Deal: 617',
    'Deal: #617 # a hard one',
    '617:',
    'ms617',
    '＃６１７',
    '"617"',
    'FreeCell Game #617',
    'FreeCell: Game #617',
    'Microsoft deal no. 617',
    'Game #617 (hard)',
    'Game #617 in 83 moves',
    '\ufeff\r\n617\r\n\r\n',
    'My favourite\n617',
    'Puzzle #3 of the week\nDeal: 617',
    '# saved on day 12\n#617\n# 12',
    '#1 on my list\n617',
  ])('is read from %j', (text) => {
    const { deal, game } = read(text);
    expect([deal, game.turns]).toEqual([numberedDeal(freecell, 617), []]);
  });

  it.each([
    ['11,982', numberedDeal(freecell, 11982)],
    ['24', numberedDeal(freecell, 24)],
    ['8589934591', numberedDeal(freecell, 8589934591)],
    ['r00001yb', riffledDeal(freecell, 1995)],
    ['Deal: R00001YB', riffledDeal(freecell, 1995)],
  ])('%s gives its cards', (text, deal) => {
    expect(read(text).deal).toEqual(deal);
  });

  it.each([
    '617: 83 53 6a',
    '617 83 53 6a',
    '617:83,53,6A',
    '#617: 83 53 6a',
    'Game #617\n83\n53\n6a',
    'Game #617\n617: 83 53 6a',
    'Solution to game 617, by a friend\n83 53 6a',
    'Deal: 617\nSolution:\n83 53 # so far, so good\n6a.',
    '617\twinnable\t52\t4.5\t83 53 6A',
    '617\n83 53 6a\nWhat should I do next?',
    'FreeCell #617: won in 91 moves (par 84), 14,109 points, 3:07\n83 53 6a',
    '617\nIt took me 25 minutes to find\n83 53 6a',
    '617\n1. 83 2. 53 3. 6a',
    '617\n1) 8-3\n2) 5->3\n3) 6→a',
  ])('is followed by three moves in %j', (text) => {
    const { deal, game } = read(text);
    expect(deal.id.value).toBe(617);
    expect(game.turns.map(({ action }) => action.from + action.to)).toEqual(['83', '53', '6A']);
  });

  it.each([
    ['', undefined, 'The text holds no deal and no board'],
    ['# nothing here', undefined, 'The text holds no deal and no board'],
    ['\nhello', 2, '`hello` is neither a deal'],
    ['-5', 1, '`-5` is neither a deal'],
    ['6.17', 1, '`6.17` is neither a deal'],
    ['0', 1, '`0` is not a deal. Deal numbers run from 1 to 8,589,934,591'],
    ['Deal: 8589934592', 1, '`8589934592` is not a deal. Deal numbers run from 1'],
    ['B0F3XW2M', 1, 'This names an imported board, and the text does not give its cards'],
    ['83 53 6a', 1, 'Moves need a deal or a board before them'],
    ['617: 83\n\n53 9z', 3, '`9z` is not a move'],
    ['617: 83v0', 1, '`83v0` is not a move'],
    ['617\n9h', 2, 'This game has no column 9'],
    ['617: 83\n1: 3a', 2, 'A second deal'],
    ['Game: Klondike\n617', 1, "The game `Klondike` is none of FreeCell, Baker's Game"],
    ['Game: freecell-11x4\n617', 1, 'A game has 6 to 10 columns'],
    ['Game: FreeCell with 9 depots\n617', 1, 'A game has 0 to 8 free cells'],
    ['1: 7D-TD-TH\n2: 8D-9D', 1, '`7D-TD-TH` is not a move'],
    ['2:diamonds: 9:spades:\n6:clubs: 10:clubs:', 1, '`2:diamonds: 9:spades:` is neither'],
    ['1\n3b 5d\nNext play 52 and you get stuck\n3c 4a', 3, '`52` in this remark may be one of the moves'],
    ['Dialect: mine\n617', 1, 'The dialect is `every move written` or `safe moves implied`'],
    ['6\x001\x007\x00', 1, 'This is not plain text: save it as UTF-8'],
  ])('is not read from %j', (text, line, cause) => {
    expect(refusal(text).slice(0, cause.length)).toBe(cause);
    expect(/\(line (\d+)\)\.$/.exec(refusal(text))?.[1]).toBe(line?.toString());
  });
});
