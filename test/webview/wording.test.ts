import { expect, it } from 'vitest';
import { helpOffers, moveOffers } from '../../src/webview/modes/play/offers';
import { remarkOn } from '../../src/webview/modes/play/remarks';
import { againstPar } from '../../src/webview/modes/play/result';
import { describeClosest } from '../../src/words/board';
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
  [{ kind: 'known', moves: 87 }, undefined, '+3 moves over par 87'],
  [{ kind: 'known', moves: 90 }, undefined, 'Par 90 moves, the fewest known'],
  [{ kind: 'proved', moves: 90 }, undefined, 'Par 90 moves, the fewest possible'],
  [{ kind: 'known', moves: 90 }, 91, '−1 move under par. The new par is 90.'],
  [{ kind: 'thinking' }, undefined, '… Working out par…'],
  [{ kind: 'provisional', estimate: 92 }, undefined, '… Working out par…'],
  [{ kind: 'failed' }, undefined, '90 moves'],
])('sets a win in 90 against %o', (par, beatenPar, words) => {
  const { figure, caption } = againstPar({ par, moves: 90 }, { beatenPar });
  expect(`${figure} ${caption}`).toBe(words);
});

const ALL_ON = { hints: true, review: true, saveDeals: true, mouse: true, doubleClick: true };
const won = { mode: { win: {} } };
const lost = { mode: { loss: { kind: 'none', canRetry: true } } };
const strict = { counting: { isStrict: true, assists: [], strictStreak: { streak: 2, best: 5 } } };
const playing = { position: position('5D'), mode: {}, canUndo: true, moves: 3 };

/** The primary button is marked `!`, and a dimmed one is in brackets. */
function names(offers) {
  const name = ({ does, isPrimary }) => (does.type ?? does) + (isPrimary ? '!' : '');
  return offers.map((offer) => (offer.disabled ? `(${name(offer)})` : name(offer))).join(' ');
}

it.each([
  ['in play', {}, 'canIWin hint undo (redo) (sendAllHome) restartDeal newGame'],
  ['with an ace free', { position: position('AD') }, 'canIWin hint undo (redo) sendAllHome restartDeal newGame'],
  ['when lost', lost, '(canIWin) (hint) undo (redo) (sendAllHome) restartDeal newGame'],
  ['after a win', won, '(canIWin) (hint) undo (redo) (sendAllHome) restartDeal newGame'],
  ['in strict play', strict, 'newGame'],
])('keeps one row of buttons: %s', (_, moment, expected) => {
  const snapshot = { ...playing, ...moment };
  expect(names([...helpOffers(snapshot, ALL_ON), ...moveOffers(snapshot)])).toBe(expected);
});

it.each([
  ['in play', {}, ALL_ON, ''],
  ['to a newcomer', { offersLessons: true }, ALL_ON, 'learnToPlay declineLessons'],
  ['when lost', lost, ALL_ON, 'backToWinnable! reviewGame newGame replayDeal'],
  ['when lost, with parts off', lost, {}, 'backToWinnable! newGame'],
  ['when lost from the start', { mode: { loss: { kind: 'deal' } }, moves: 0 }, ALL_ON, 'newGame! replayDeal'],
  ['when lost in strict play', { ...lost, ...strict }, {}, 'backToWinnable! strictGame'],
  ['after a win', won, ALL_ON, 'nextDeal! restartDeal reviewGame'],
  ['after a daily deal', { mode: { win: { isDailyPuzzleOpen: true } } }, ALL_ON, 'nextDeal! dailyPuzzle reviewGame'],
  ['after a strict win', { ...won, ...strict }, ALL_ON, 'strictGame! restartDeal reviewGame'],
  ['after a win that a game waits behind', { ...won, setAside: '#7' }, ALL_ON, 'back! restartDeal reviewGame'],
])('offers what fits the moment: %s', (_, moment, preferences, expected) => {
  expect(names(remarkOn({ ...playing, ...moment }, preferences).offers)).toBe(expected);
});

it('tells a newcomer the goal and how to move, and a player nothing', () => {
  expect(remarkOn({ ...playing, moves: 0, isNewcomer: true }, ALL_ON).text).toMatch(/^Build .+\. Drag or double-click/);
  expect(remarkOn({ ...playing, moves: 0 }, ALL_ON).text).toBeUndefined();
});
