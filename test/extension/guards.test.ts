import fc from 'fast-check';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { parseIntent } from '../../src/extension/vscode/intents';
import { readPreferences, sizeFault } from '../../src/extension/vscode/readPreferences';
import { runs } from '../seed';

const { configuration } = manifest.contributes;
const settings = configuration
  .flatMap(({ properties }) => Object.entries(properties))
  .map(([id, setting]) => ({ name: id.replace('freecell.', ''), ...setting }));
const defaults = Object.fromEntries(settings.map((setting) => [setting.name, setting.default]));

it.each([
  null,
  'typed',
  { type: 'typed', from: 'Z', to: 'F', selected: 1 },
  { type: 'typed', from: '1', to: '2', selected: 0 },
  { type: 'typed', from: '1', to: '2', selected: 1.5 },
  { type: 'card', card: 52, from: '1', to: 'A' },
  { type: 'send', card: '6S', from: '1' },
  { type: 'command', command: 'workbench.action.quit' },
  { type: 'daily', game: 'freecell', date: 'tomorrow' },
  { type: 'ready', localTime: Infinity },
  { type: 'focus' },
])('refuses the message %j', (message) => {
  expect(parseIntent(message)).toBeUndefined();
});

it('passes a sound message on without anything extra', () => {
  const intent = { type: 'card', card: 51, from: '1', to: 'A' };
  expect(parseIntent({ ...intent, count: 9 })).toEqual(intent);
});

/** One sound message of each shape. Every field of these is required. */
const MESSAGES = [
  { type: 'typed', from: '1', to: 'F', selected: 2 },
  { type: 'card', card: 51, from: '1', to: 'A' },
  { type: 'send', from: 'B' },
  { type: 'escape' },
  { type: 'ready', localTime: 1e12 },
  { type: 'focus', focused: true, localTime: 1e12 },
  { type: 'command', command: 'undo' },
  { type: 'deal', game: 'freecell', deal: '#617' },
  { type: 'daily', game: 'bakers', date: '2026-12-25' },
  { type: 'choose', game: 'freecell', choice: { kind: 'strict', difficulty: 'hard' } },
  { type: 'choose', game: 'freecell', choice: { kind: 'deal', deal: '617' } },
];

/** The values that no field may have, given the value that it has in a sound message. */
function unfitFor(value: unknown) {
  const ofAnotherType = fc
    .jsonValue()
    .filter((other) => typeof other !== typeof value || other === null || Array.isArray(other));
  const outOfRange = { number: [-1, NaN, Infinity, 1e300], string: ['x'.repeat(101)] }[typeof value] ?? [];
  return fc.oneof(ofAnotherType, fc.constantFrom(undefined, ...outOfRange));
}

function withOneFieldDamaged(message: object) {
  return fc.constantFrom(...Object.entries(message)).chain(([name, value]) => {
    const damaged = typeof value === 'object' ? fc.oneof(unfitFor(value), withOneFieldDamaged(value)) : unfitFor(value);
    return damaged.map((other) => ({ ...message, [name]: other }));
  });
}

it.each(MESSAGES)('accepts %j, and refuses it with any one field damaged', (message) => {
  expect(parseIntent(message)).toEqual(message);
  fc.assert(
    fc.property(withOneFieldDamaged(message), (damaged) => void expect(parseIntent(damaged)).toBeUndefined()),
    { numRuns: runs(40) },
  );
});

it.each([undefined, null, 'sideways', -13, 100, NaN, [], {}])(
  "reads a setting of %j as the manifest's default",
  (value) => {
    expect(readPreferences(() => value)).toEqual(defaults);
  },
);

it('accepts every value that the manifest allows', () => {
  for (const { name, enum: choices, type, minimum, maximum } of settings)
    for (const value of choices ?? (type === 'boolean' ? [true, false] : [minimum, maximum]))
      expect(readPreferences((asked) => (asked === name ? value : undefined))).toEqual({ ...defaults, [name]: value });
});

it.each([
  [{ columns: 11 }, 'A game has 6 to 10 columns.'],
  [{ depots: 2.5 }, 'A game has 0 to 8 free cells.'],
  [{ depots: '2' }, 'A game has 0 to 8 free cells.'],
  [{ columns: 6, depots: 0 }, undefined],
])('says of the sizes %j: %s', (sizes, fault) => {
  expect(sizeFault((name) => sizes[name])).toBe(fault);
});
