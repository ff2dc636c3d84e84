import { expect, it } from 'vitest';
import { GAMES } from '../../src/engine/rules';
import { offersFor } from '../../src/webview/chrome/offers';
import { againstPar, describeClosest } from '../../src/webview/chrome/wording';
import { position } from '../engine/support';

it.each([
  ['AC 5D 9S', 'A♣ in column 1, under 2 cards'],
  ['5D AC', 'A♣ in column 1, uncovered'],
  ['AC 5D, 7C, AH 9S', 'A♣ in column 1, A♥ in 3, each under 1 card'],
  ['5D / AC', 'none in the columns'],
])('says what is closest in %s', (board, words) => {
  expect(describeClosest(position(board))).toBe(words);
});

it.each([
  [{ kind: 'known', moves: 87 }, undefined, '3 moves over par 87'],
  [{ kind: 'known', moves: 90 }, undefined, 'Level with par 90, the fewest known'],
  [{ kind: 'proved', moves: 90 }, undefined, 'Par 90: no shorter win exists'],
  [{ kind: 'known', moves: 90 }, 91, 'You beat par by 1 move: it is now 90'],
  [{ kind: 'thinking' }, undefined, 'Working out par…'],
  [{ kind: 'failed' }, undefined, 'In 90 moves'],
])('sets a win in 90 against %o', (par, beatenPar, words) => {
  expect(againstPar({ par, moves: 90 }, { beatenPar })).toBe(words);
});

const ALL_ON = { hints: true, review: true, saveDeals: true };
const ALL_OFF = { hints: false, review: false, saveDeals: false };
const STUCK = position('KC, KD, KH, KS, 9C, 9D, 9H, 9S / 5C 5D 5H 5S');
const playing = { rules: GAMES.freecell, position: position('5D'), mode: { kind: 'play' }, canUndo: true };

it.each([
  ['in play', {}, ALL_ON, 'hint undo redo restartDeal newGame'],
  ['with a card that can go home', { position: position('AD') }, ALL_OFF, 'sendAllHome undo redo restartDeal newGame'],
  ['when lost', { outlook: 'unwinnable' }, ALL_ON, 'backToWinnable reviewGame undo redo restartDeal newGame'],
  ['when stuck', { position: STUCK }, ALL_ON, 'undo! backToWinnable reviewGame restartDeal newGame replayDeal'],
  ['when stuck, with parts off', { position: STUCK }, ALL_OFF, 'undo! backToWinnable restartDeal newGame'],
  ['when dealt no move', { position: STUCK, canUndo: false }, ALL_OFF, 'newGame!'],
  ['after a win', { mode: { kind: 'play', win: {} } }, ALL_ON, 'nextDeal! restartDeal reviewGame undo newGame'],
  ['after the demo', { mode: { kind: 'demo', stopped: true } }, ALL_ON, 'back! playOn'],
])('offers what fits, and marks the primary: %s', (_, moment, preferences, expected) => {
  const offers = offersFor({ ...playing, ...moment }, preferences, false);
  expect(offers.map(({ does, weight }) => does + (weight === 'primary' ? '!' : '')).join(' ')).toBe(expected);
});
