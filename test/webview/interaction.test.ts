import { expect, it } from 'vitest';
import { numberedDeal } from '../../src/engine/deal';
import { step } from '../../src/engine/move';
import { GAMES, parseRules } from '../../src/engine/rules';
import { FIRST_CURSOR, cursorTarget, moveCursor } from '../../src/webview/input/cursor';
import { type Gesture, IDLE, drawnOf, interact } from '../../src/webview/input/interaction';
import { latinKey, pileForKey } from '../../src/webview/input/keys';
import { card, move, valueOf } from '../engine/support';

const { start } = numberedDeal(GAMES.freecell, 1);
const moved = valueOf(step(GAMES.freecell, start, move('1A')));
const six = { card: card('6S'), from: '1' } as const;

const key = (pile) => ({ type: 'key', pile });
const tap = (pile, name?, sends?) => ({ type: 'tap', target: { pile, card: name && card(name) }, sends });
const grow = (by) => ({ type: 'grow', by, longest: 3 });
const drag = { type: 'drag', ...six, offset: { x: 9, y: 9 } };
const snapshot = (rest) => ({ type: 'snapshot', position: start, isNewScene: false, allAnswered: true, ...rest });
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
  ['a double-click', [tap('1', '6S'), tap('1', '6S', 'ifHeld')], 'idle', [{ type: 'send', ...six }]],
  ['a quick click on another card', [tap('1', '6D'), tap('1', '6S', 'ifHeld')], 'selected', []],
  ['a click in one-click play', [tap('1', '6S', 'always')], 'idle', [{ type: 'send', ...six }]],
  ['a key, then a click in one-click play', [key('1'), tap('2', '9C', 'always')], 'idle', [typed('1', '2')]],
  ['a key sent to its best place', [key('1'), { type: 'send', from: '1' }], 'idle', [{ type: 'send', from: '1' }]],
  ['a selected card that moves away', [tap('1', '6S'), snapshot({ position: moved })], 'idle', []],
  [
    'an unanswered drop',
    [drag, { type: 'drop', to: 'A' }, snapshot({ allAnswered: false })],
    'idle',
    [{ type: 'card', ...six, to: 'A' }],
  ],
  ['a refused drop', [drag, { type: 'drop', to: '2' }, snapshot({})], 'idle', [{ type: 'card', ...six, to: '2' }]],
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

it.each([
  ['typed', [key('1'), key('A')]],
  ['selected', [tap('1', '6S'), tap('A')]],
  ['dragging', [drag, { type: 'drop', to: 'A' }]],
])('draws cards as %s until their move is answered', (kind, gestures) => {
  const after = (...more) => [...gestures, ...more].reduce((state, gesture) => interact(state, gesture).state, IDLE);
  expect(drawnOf(after(snapshot({ allAnswered: false }))).kind).toBe(kind);
  expect(drawnOf(after(snapshot({})))).toBe(IDLE);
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
