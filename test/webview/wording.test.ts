import { expect, it } from 'vitest';
import { GAMES } from '../../src/engine/rules';
import { passingOffers, steadyOffers } from '../../src/webview/chrome/offers';
import { againstFriend, againstPar, describeClosest, situation } from '../../src/webview/chrome/wording';
import { position } from '../engine/support';

it.each([
  ['AC 5D 9S', 'A♣ in column 1, under 2 cards'],
  ['5D AC', 'A♣ in column 1, uncovered'],
  ['AC 5D, 7C, AH 9S', 'A♣ and A♥ in columns 1 and 3, each under 1 card'],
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

it.each([
  [90, 'player', false, 'You beat your friend: 90 moves against 95'],
  [99, 'friend', false, 'Your friend did better: 95 moves against your 99'],
  [95, 'player', false, 'You beat your friend on time: 1:00 against 3:07'],
  [95, 'friend', false, 'Your friend did better on time: 3:07 against your 1:00'],
  [95, 'tie', false, 'You and your friend are level, in moves and in time'],
  [90, 'friend', true, 'Your friend did better, since the solver helped you'],
])('sets a win in %i against a friend’s 95, where the winner is %s', (moves, winner, assisted, words) => {
  const friend = { moves: 95, milliseconds: 187_000 };
  expect(againstFriend({ moves, assisted }, { winner, milliseconds: 60_000 }, friend)).toBe(words);
});

const ALL_ON = { hints: true, review: true, saveDeals: true, mouse: true, doubleClick: true };
const STUCK = position('KC, KD, KH, KS, 9C, 9D, 9H, 9S / 5C 5D 5H 5S');
const WON = { kind: 'play', win: {} };
const strict = { streak: 2, best: 5 };
const playing = { rules: GAMES.freecell, position: position('5D'), mode: { kind: 'play' }, canUndo: true, moves: 3 };

/** The primary button is marked `!`, and a dimmed one is in brackets. */
function names(offers) {
  const name = ({ does, isPrimary }) => (does.type ?? does) + (isPrimary ? '!' : '');
  return offers.map((offer) => (offer.disabled ? `(${name(offer)})` : name(offer))).join(' ');
}

it.each([
  ['in play', {}, '(sendAllHome) hint undo (redo) restartDeal newGame'],
  ['with a card that can go home', { position: position('AD') }, 'sendAllHome hint undo (redo) restartDeal newGame'],
  ['when lost', { outlook: 'unwinnable' }, '(sendAllHome) (hint) undo (redo) restartDeal newGame'],
  ['when stuck', { position: STUCK }, '(sendAllHome) (hint) undo! (redo) restartDeal newGame'],
  [
    'when dealt no move',
    { position: STUCK, canUndo: false },
    '(sendAllHome) (hint) (undo) (redo) (restartDeal) newGame!',
  ],
  ['after a win', { mode: WON }, '(sendAllHome) (hint) undo (redo) restartDeal newGame'],
  ['in strict play', { strict }, 'newGame'],
])('keeps one row of buttons: %s', (_, moment, expected) => {
  expect(names(steadyOffers({ ...playing, ...moment }, ALL_ON))).toBe(expected);
});

it.each([
  ['in play', {}, ALL_ON, ''],
  ['to a newcomer', { offersLessons: true }, ALL_ON, 'learnToPlay declineLessons'],
  ['when lost', { outlook: 'unwinnable' }, ALL_ON, 'backToWinnable reviewGame learnFromMistakes'],
  ['when lost from the start', { outlook: 'unwinnable', par: { kind: 'unwinnable' } }, ALL_ON, 'reviewGame'],
  ['when stuck', { position: STUCK }, ALL_ON, 'replayDeal backToWinnable reviewGame learnFromMistakes'],
  ['when stuck, with parts off', { position: STUCK }, {}, 'backToWinnable'],
  ['when stuck in strict play', { position: STUCK, strict }, ALL_ON, 'reviewGame strictGame!'],
  ['after a win', { mode: WON }, ALL_ON, 'nextDeal! restartDeal reviewGame'],
  ['after a strict win', { mode: WON, strict }, ALL_ON, 'strictGame! restartDeal reviewGame'],
  ['after a win that a game waits behind', { mode: WON, setAside: '#7' }, ALL_ON, 'back! restartDeal reviewGame'],
  ['after the demo', { mode: { kind: 'demo', stopped: true } }, ALL_ON, 'playOn back!'],
])('offers what fits the moment: %s', (_, moment, preferences, expected) => {
  expect(names(passingOffers({ ...playing, ...moment }, preferences, false))).toBe(expected);
});

it('tells a newcomer the goal and how to move, and a player nothing', () => {
  expect(situation({ ...playing, moves: 0, isNewcomer: true }, ALL_ON)).toMatch(/^To win, .+\. Drag or double-click/);
  expect(situation({ ...playing, moves: 0 }, ALL_ON)).toBe('');
});
