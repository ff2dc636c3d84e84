// Results and links stay in chats: a failure here means that one which was shared no longer opens.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatDealId, numberedDeal } from '../../../src/engine/deal';
import { findLinks, formatLink, parseLinkPath } from '../../../src/engine/formats/challengeLink';
import { importGame } from '../../../src/engine/formats/importGame';
import {
  type SharedResult,
  findResultLines,
  formatPuzzleLine,
  formatResultLine,
} from '../../../src/engine/formats/resultLine';
import { isWon } from '../../../src/engine/position';
import { moveCount } from '../../../src/engine/game';
import { GAMES } from '../../../src/engine/rules';
import { anyGame, errorOf, valueOf } from '../support';
import { CATALOGUE_MOVES, ENDGAME, read } from './samples';
import { runs } from '../../seed';

const VSCODE = { scheme: 'vscode', extensionId: 'freecell-vscode.freecell' };
const VSCODIUM = { ...VSCODE, scheme: 'vscodium' };
const OLD_LINK = 'vscode://freecell-vscode.freecell/challenge/freecell';
const LINK = `https://vscode.dev/redirect?url=${OLD_LINK}/deal-7851`;
const { deal, game } = read(`7851: ${CATALOGUE_MOVES}`);
const MOVES = moveCount(game);
const WIN: SharedResult = {
  deal,
  game,
  ending: 'won',
  par: 84,
  milliseconds: 186_700,
  assisted: false,
  strict: false,
  tryNumber: 1,
  undos: 0,
};

/** The deals that a text offers, or nothing if it is refused. */
function dealsIn(text: string) {
  const readings = importGame(text, GAMES.freecell);
  return readings.ok ? readings.value.map((reading) => formatDealId(reading.deal.id)) : [];
}

describe('a result line', () => {
  it.each([
    [{}, 'first try', ''],
    [{ strict: true }, 'strict', 'strict-'],
    [{ tryNumber: 2, undos: 3 }, 'try 2, 3 undos', ''],
    [{ assisted: true, undos: 3 }, 'assisted', 'assisted-'],
  ])('says how the game was won (%#)', (change, words, condition) => {
    expect(formatResultLine({ ...WIN, ...change }, VSCODE)).toBe(
      `FreeCell #7851: won in ${MOVES} moves (par 84), 3:07, ${words} 🟩🟩🟩🟩🟩🟨🟩🟩 ${LINK}/${condition}${MOVES}moves-187s`,
    );
  });

  it('shows the room running out in a game that was lost, and sets no target', () => {
    const lost = { ...WIN, ...read('Dialect: written\n1: 1a 2b 3c 4d'), daily: '2026-12-25', par: undefined };
    expect(formatResultLine({ ...lost, ending: 'givenUp' }, VSCODE)).toBe(
      `FreeCell daily 2026-12-25 (#1): given up after 4 moves, 3:07 🟩🟩🟩🟨🟥⬛ ${LINK.replace('7851', '1')}/play`,
    );
  });

  it('has a link only where it can be clicked, or holds a board’s cards', () => {
    expect(formatResultLine(WIN, { ...VSCODE, scheme: 'vscode-insiders' })).toContain(
      ' https://insiders.vscode.dev/redirect?url=vscode-insiders://',
    );
    expect(formatResultLine(WIN, VSCODIUM)).toMatch(/🟩 Paste this line into FreeCell for VS Code to play it\.$/u);
    const board = read(ENDGAME);
    expect(read(formatResultLine({ ...WIN, ...board, ending: 'givenUp' }, VSCODIUM)).deal).toEqual(board.deal);
  });

  it.each([
    ['try 2, 3 undos, outlook, 1 hint, assisted', { assisted: true }],
    ['strict', { strict: true }],
    ['first try, no undos or help', {}],
  ])('of an earlier release gives the conditions that its link lacks: %s', (used, conditions) => {
    const text = `FreeCell #617: won in 91 moves (par 84), 14,109 points, 3:07, ${used} ${OLD_LINK}/617/91moves-187s`;
    expect(read(text).challenge).toEqual({ target: { moves: 91, milliseconds: 187_000, ...conditions } });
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
    const found = findResultLines(text).map(
      (line) => 'id' in line && [line.rules.name, formatDealId(line.id), ...Object.values(line.target ?? {})].join(' '),
    );
    expect(found).toEqual([expected]);
  });

  it('reads back, and so does its link, for any game and any deal or board', () => {
    const anyConditions = fc.constantFrom({}, { strict: true }, { assisted: true });
    fc.assert(
      fc.property(anyGame, anyConditions, fc.nat(9999), (played, conditions, seconds) => {
        const { rules } = played.game;
        fc.pre(!isWon(played.deal.start));
        const target = { moves: moveCount(played.game), milliseconds: seconds * 1000, ...conditions };
        const line = formatResultLine({ ...WIN, ...played, ...target }, VSCODE);
        expect(findResultLines(`Beat this (${line}).`)).toMatchObject([
          { rules, id: played.deal.id, target, index: 11 },
        ]);
        const challenge = { rules, deal: played.deal, target: { ...target, moves: 91 } };
        expect(findLinks(`(${formatLink(VSCODE, challenge)}).`).map((link) => valueOf(link.read))).toEqual([challenge]);
      }),
      { numRuns: runs(60) },
    );
  });
});

describe('a puzzle’s line', () => {
  it.each([
    [{ number: 1_000_123, isSolved: true }, 'FreeCell puzzle #1000123: solved at the first try. Can you?'],
    [{ number: 7, isSolved: false, daily: '2026-12-25' }, 'FreeCell daily puzzle 2026-12-25 (#7): can you solve it?'],
  ])('names its puzzle, and never a deal (%#)', (puzzle, words) => {
    const link = `https://vscode.dev/redirect?url=vscode://freecell-vscode.freecell/puzzle/${puzzle.number}/play`;
    expect(formatPuzzleLine(puzzle, VSCODE)).toBe(`${words} 🧩 ${link}`);
    for (const text of [`Hi!\n${formatPuzzleLine(puzzle, VSCODIUM)}`, link])
      expect(errorOf(importGame(text, GAMES.freecell))).toMatchObject([{ code: 'puzzle', number: puzzle.number }]);
  });
});

describe('a challenge link', () => {
  const rules = GAMES.freecell;
  const challenges = [undefined, { moves: 94, milliseconds: 201_000 }].map((target) => ({
    rules,
    deal: numberedDeal(rules, 5338),
    target,
  }));
  const newLinks = challenges.map((challenge) => formatLink(VSCODE, challenge));
  const oldLinks = [`${OLD_LINK}/5338`, `${OLD_LINK}/5338/94moves-201s`];

  it.each([
    ...oldLinks,
    ...newLinks,
    `${OLD_LINK}/5338/`,
    `${OLD_LINK}/5338/94moves-201s/`,
    `https://vscode.dev/redirect?url=${encodeURIComponent(oldLinks[1]!)}`,
    `https://filter.example/?url=${encodeURIComponent(newLinks[1]!)}&data=1`,
    `${OLD_LINK}/53\n38/94moves-201s`,
    `${OLD_LINK}/5338\nThanks`,
    `FreeCell #5338: given up after 3 moves, -3 points, 0:09 ${OLD_LINK}/53`,
  ])('is read from %j', (text) => {
    expect(dealsIn(text)).toEqual(['#5338']);
  });

  it.each([...oldLinks, ...newLinks])('never gives another deal, wherever it is wrapped: %s', (link) => {
    for (const wrap of ['\n', '\r\n> ', '=\n', ' '])
      for (let at = link.indexOf('/challenge'); at < link.length; at++)
        expect([[], ['#5338']], `${at}`).toContainEqual(dealsIn(link.slice(0, at) + wrap + link.slice(at)));
  });

  it.each(newLinks)('opens nothing if only its first part is clicked: %s', (link) => {
    const path = link.slice(link.indexOf('/challenge'));
    for (let at = 0; at < path.length; at++) expect(parseLinkPath(path.slice(0, at)).ok).toBe(false);
  });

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
    ['/puzzle/0/play', 'link-deal'],
    ['/puzzle/12', 'link-syntax'],
    ['/challenge/freecell/0', 'link-deal'],
    ['/challenge/freecell/8589934592', 'link-deal'],
    ['/challenge/freecell/Game617', 'link-deal'],
    ['/challenge/freecell/B3NV6HST', 'link-deal'],
    ['/challenge/freecell/board-zz00000000000', 'link-deal'],
    ['/challenge/freecell/board-A00000000000', 'link-deal'],
    ['/challenge/freecell/board-00000000000', 'link-deal'],
    ['/challenge/freecell/617/51moves-9s', 'link-target'],
  ])('with the path %j is refused', (path, fault) => {
    expect(errorOf(parseLinkPath(path))).toBe(fault);
  });
});
