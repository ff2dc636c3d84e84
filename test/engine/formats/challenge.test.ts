// Results and links stay in chats: a failure here means that one which was shared no longer opens.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatDealId, numberedDeal } from '../../../src/engine/deal';
import { findChallengePaths, parseChallengePath } from '../../../src/engine/formats/challengeLink';
import { type SharedResult, findResultLines, formatResultLine } from '../../../src/engine/formats/resultLine';
import { isWon } from '../../../src/engine/position';
import { GAMES } from '../../../src/engine/rules';
import { anyGame, errorOf, valueOf } from '../support';
import { runs } from '../../seed';

const ADDRESS = { scheme: 'vscode', extensionId: 'freecell-vscode.freecell' };
const LINK = 'vscode://freecell-vscode.freecell/challenge/freecell/617';
const WIN: SharedResult = {
  rules: GAMES.freecell,
  deal: numberedDeal(GAMES.freecell, 617),
  won: true,
  moves: 91,
  par: 84,
  points: 14_109,
  milliseconds: 186_700,
  assisted: false,
  strict: false,
  used: { tries: 1, undos: 0, hints: 0, outlook: false },
};

describe('a result line', () => {
  it.each([
    [{}, 'first try, no undos or help'],
    [{ strict: true }, 'strict'],
    [
      { assisted: true, used: { tries: 2, undos: 3, hints: 1, outlook: true } },
      'try 2, 3 undos, outlook, 1 hint, assisted',
    ],
    [{ assisted: true, used: undefined }, 'assisted'],
  ])('says what was used (%#)', (change, used) => {
    expect(formatResultLine({ ...WIN, ...change }, ADDRESS)).toBe(
      `FreeCell #617: won in 91 moves (par 84), 14,109 points, 3:07, ${used} ${LINK}/${/(strict|assisted)$/.exec(used)?.[0].concat('-') ?? ''}91moves-187s`,
    );
  });

  it('sets no target for a game that was given up', () => {
    const result = { ...WIN, daily: '2026-12-25', won: false, moves: 1, points: -1, par: undefined, used: undefined };
    expect(formatResultLine(result, ADDRESS)).toBe(
      `FreeCell daily 2026-12-25 (#617): given up after 1 move, -1 point, 3:07 ${LINK}`,
    );
  });

  it.each([
    ['FreeCell daily 2026-12-25 (#617): won in 91 moves (par 84), 14,109 points, 3:07', 'freecell #617 91 187000'],
    ["Baker's Game R00001YB: won in 1,204 moves, 12,996 points, 125:00, assisted", 'bakers R00001YB 1204 7500000 true'],
    ['Seahaven Towers #8589934591: given up after 1 move, -1 point, 0:02', 'seahaven #8589934591'],
    ['Forecell B3NV6HST: given up after 0 moves (par 80), 0 points, 0:00', 'forecell B3NV6HST'],
    ['FreeCell with 1 depot #5: won in 99 moves, 14,101 points, 0:59', 'freecell-8x1 #5 99 59000'],
    ['FreeCell with 10 columns #5: won in 99 moves, 14,101 points, 0:59', 'freecell-10x4 #5 99 59000'],
    ['Baker’s Game with 6 columns and no depots #5: won in 99 moves, 14,101 points, 1:00', 'bakers-6x0 #5 99 60000'],
    [
      '[09:41] FreeCell #3 was easy, but *Eight Off #7: won in 80\n> moves, 14,120 points, 2:00*!',
      'eightoff #7 80 120000',
    ],
  ])('is read as earlier releases wrote it: %s', (text, expected) => {
    const found = findResultLines(text).map(({ rules, id, target }) =>
      [rules.name, formatDealId(id), ...Object.values(target ?? {})].join(' '),
    );
    expect(found).toEqual([expected]);
  });

  it('reads back, and so does its link, for any game and any deal or board', () => {
    fc.assert(
      fc.property(anyGame, fc.boolean(), fc.nat(9999), ({ deal, game: { rules } }, won, seconds) => {
        fc.pre(!isWon(deal.start));
        const milliseconds = seconds * 1000;
        const message = `Beat this (${formatResultLine({ ...WIN, rules, deal, won, milliseconds }, ADDRESS)}).`;
        const target = won ? { moves: 91, milliseconds } : undefined;
        expect(findResultLines(message)).toMatchObject([{ rules, id: deal.id, target, index: 11 }]);
        const links = findChallengePaths(message).map(({ path }) => valueOf(parseChallengePath(path)));
        expect(links).toEqual([{ rules, deal, target }]);
      }),
      { numRuns: runs(60) },
    );
  });
});

describe('a challenge link', () => {
  it.each([
    ['', 'link-syntax'],
    ['/challenge/freecell', 'link-syntax'],
    ['/challenge/freecell/617/91moves-18', 'link-syntax'],
    ['/challenge/freecell/617/-1moves-18s', 'link-syntax'],
    ['/challenge/freecell/617/91moves-187s/more', 'link-syntax'],
    ['/challenge/freecell/<b>617', 'link-syntax'],
    [`/challenge/freecell/${'1'.repeat(200)}`, 'link-syntax'],
    ['/challenge/klondike/617', 'link-game'],
    ['/challenge/freecell-11x4/617', 'link-game'],
    ['/challenge/freecell/0', 'link-deal'],
    ['/challenge/freecell/8589934592', 'link-deal'],
    ['/challenge/freecell/Game617', 'link-deal'],
    ['/challenge/freecell/B3NV6HST', 'link-deal'],
    ['/challenge/freecell/board-zz00000000000', 'link-deal'],
    ['/challenge/freecell/board-A00000000000', 'link-deal'],
    ['/challenge/freecell/board-00000000000', 'link-deal'],
    ['/challenge/freecell/617/51moves-9s', 'link-target'],
  ])('with the path %j is refused', (path, fault) => {
    expect(errorOf(parseChallengePath(path))).toBe(fault);
  });
});
