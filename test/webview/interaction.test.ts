import { expect, it } from 'vitest';
import { numberedDeal } from '../../src/engine/deal';
import { step } from '../../src/engine/move';
import { GAMES, parseRules } from '../../src/engine/rules';
import { FIRST_CURSOR, cursorTarget, moveCursor } from '../../src/webview/input/cursor';
import { isStray } from '../../src/webview/input/doubleClick';
import { type Gesture, IDLE, interact } from '../../src/webview/input/interaction';
import { latinKey, pileForKey } from '../../src/webview/input/keys';
import { Typing } from '../../src/webview/input/typing';
import { card, move, valueOf } from '../engine/support';

const { start } = numberedDeal(GAMES.freecell, 1);
const moved = valueOf(step(GAMES.freecell, start, move('1A')));
const six = { card: card('6S'), from: '1' } as const;

const key = (pile) => ({ type: 'key', pile });
const tap = (pile, name?, sends?) => ({ type: 'tap', target: { pile, card: name && card(name) }, sends });
const grow = (by) => ({ type: 'grow', by, longest: 3 });
const drag = { type: 'drag', ...six, offset: { x: 9, y: 9 } };
const snapshot = (rest) => ({ type: 'snapshot', position: start, isNewScene: false, ...rest });
const typed = (from, to, selected = 1) => ({ type: 'typed', from, to, selected });

it.each([
  ['two keys', [key('1'), key('A')], 'idle', [typed('1', 'A')]],
  ['the same key twice', [key('1'), key('1')], 'idle', []],
  ['a cancelled key', [key('1'), { type: 'cancel' }, key('2')], 'typed', []],
  ['a grown run', [key('1'), grow(1), grow(1), grow(1), grow(-1), key('2')], 'idle', [typed('1', '2', 2)]],
  ['a snapshot between keys', [key('1'), snapshot({ position: moved }), key('B')], 'idle', [typed('1', 'B')]],
  ['a new deal or mode between keys', [key('1'), snapshot({ isNewScene: true })], 'idle', []],
  ['two clicks', [tap('1', '6S'), tap('2', '9C')], 'idle', [{ type: 'card', ...six, to: '2' }]],
  ['a click, then a key', [tap('1', '6S'), key('A')], 'idle', [{ type: 'card', ...six, to: 'A' }]],
  ['a key, then a click', [key('1'), tap('A')], 'idle', [typed('1', 'A')]],
  ['the same card twice', [tap('1', '6S'), tap('1', '6S')], 'idle', []],
  ['another card of the column', [tap('1', '6S'), tap('1', '6D')], 'selected', []],
  ['a click in one-click play', [tap('1', '6S', true)], 'idle', [{ type: 'send', ...six }]],
  ['a key, then a click in one-click play', [key('1'), tap('2', '9C', true)], 'idle', [typed('1', '2')]],
  ['a key sent to its best place', [key('1'), { type: 'send', from: '1' }], 'idle', [{ type: 'send', from: '1' }]],
  ['a selected card that moves away', [tap('1', '6S'), snapshot({ position: moved })], 'idle', []],
  [
    'a drop',
    [drag, { type: 'drop', to: '2' }, snapshot({})],
    'idle',
    [{ type: 'card', ...six, to: '2', isDragged: true }],
  ],
  ['a drop after Esc', [drag, { type: 'cancel' }, { type: 'drop', to: 'A' }], 'idle', []],
])('%s', (_, gestures, kind, intents) => {
  let state = IDLE;
  const sent = (gestures as Gesture[]).flatMap((gesture) => {
    const outcome = interact(state, gesture);
    state = outcome.state;
    return outcome.intent ?? [];
  });
  expect([state.kind, sent]).toEqual([kind, intents]);
});

const undo = {} as Element;
const back = {} as Element;
const press = (time, control, name, x = 0) => ({ time, control, name, x, y: 0, byFinger: false });

it.each([
  ['another button', press(0, back, 'Back'), press(400, undo, 'Undo'), true],
  ['the same button with another label', press(0, back, 'Stop'), press(90, back, 'Play on'), true],
  ['a card after a button', press(0, back, 'Next deal'), press(400, undefined, '6S'), true],
  ['a button after a card', press(0, undefined, 'KS'), press(400, back, 'Next deal'), true],
  ['the card that a move uncovers', press(0, undefined, undefined), press(200, undefined, '6D'), true],
  ['that card at the pace of play', press(0, undefined, undefined), press(350, undefined, '6D'), false],
  ['the same button', press(0, undo, 'Undo'), press(90, undo, 'Undo'), false],
  ['another button, later', press(0, back, 'Back'), press(600, undo, 'Undo'), false],
  ['another button, elsewhere', press(0, back, 'Back'), press(90, undo, 'Undo', 30), false],
])('a second click on %s', (_, first, second, stray) => {
  expect(isStray(first, second)).toBe(stray);
});

it.each([
  ['Enter with no button to press', 'move Enter Enter', [true, false]],
  ['a space and Enter', 'move Space Enter', [true, true]],
  ['Enter on the button that a move has brought up', 'move move Button', [false]],
  ['the same, from one who ends every move with it', 'move Enter move Button Button', [true, true, false]],
  ['the same, from one who has stopped doing so', 'move Enter move 1 move Button', [true, false, false]],
  ['Enter after another key', 'move Tab Enter', [false, false]],
])('knows the end of a typed move: %s', (_, keys, endings) => {
  const typing = new Typing();
  const seen = keys.split(' ').flatMap((name) => {
    if (name !== 'move') return typing.isEnding({ Space: ' ', Button: 'Enter' }[name] ?? name, name === 'Button');
    typing.pileTyped(true);
    return [];
  });
  expect(seen).toEqual(endings);
});

it.each([
  ['a', 'KeyA', 'A'],
  ['F', 'KeyF', 'F'],
  ['!', 'Digit1', '1'],
  ['é', 'Digit2', '2'],
  ['ArrowUp', 'Numpad8', '8'],
  ['a', 'KeyQ', 'A'],
  ['q', 'KeyA', undefined],
  ['ф', 'KeyA', 'A'],
  ['β', 'KeyB', 'B'],
  ['Ш', 'KeyI', 'I'],
  ['.', 'KeyE', undefined],
  ['ç', 'Digit9', '9'],
  ['Insert', 'Numpad0', '0'],
  ['h', 'KeyH', 'F'],
  ['Home', 'Home', undefined],
  ['F1', 'F1', undefined],
])('reads the key %s at %s as %s', (name, code, pile) => {
  expect(pileForKey({ key: name, code })).toBe(pile);
});

it.each([
  ['ч', 'KeyX', 'X'],
  [';', 'KeyQ', 'Q'],
  ['q', 'KeyA', 'Q'],
])('knows the key %s at %s for %s', (name, code, letter) => {
  expect(latinKey({ key: name, code })).toBe(letter);
});

it.each([
  ['seahaven', 'Left', '0'],
  ['eightoff', 'Left Up', 'J'],
  ['freecell-6x8', 'Up Left Down', '6'],
  ['freecell-8x0', 'Up Right', 'F'],
])('in %s, moves the cursor %s to %s', (name, directions, pile) => {
  const dealt = numberedDeal(valueOf(parseRules(name)), 1).start;
  const cursor = directions.split(' ').reduce((at, direction) => moveCursor(at, direction, dealt, true), FIRST_CURSOR);
  expect(cursor.pile).toBe(pile);
});

it.each([
  ['Right Up Up', false, '2', 'TD'],
  ['Left', false, '8', 'TC'],
  ['Up Up Down', false, '1', '6D'],
  ['Up Up Up Up Up Up Up', false, 'A', undefined],
  ['Left Up', true, 'F', undefined],
  ['Up Right Down', true, '2', '9C'],
])('moves the cursor %s (holding: %s) to %s', (directions, isHolding, pile, name) => {
  const cursor = directions
    .split(' ')
    .reduce((at, direction) => moveCursor(at, direction, start, isHolding), FIRST_CURSOR);
  expect(cursorTarget(cursor, start)).toEqual({ pile, card: name && card(name) });
});
