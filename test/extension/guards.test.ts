import fc from 'fast-check';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { parseIntent } from '../../src/extension/vscode/intents';
import { readPreferences, sizeFault } from '../../src/extension/vscode/readPreferences';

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

it('refuses arbitrary values as messages', () => {
  fc.assert(fc.property(fc.anything(), (message) => void expect(parseIntent(message)).toBeUndefined()));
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
  [{ columns: 11 }, 'A game has 6 to 10 columns'],
  [{ depots: 2.5 }, 'A game has 0 to 8 free cells'],
  [{ depots: '2' }, 'A game has 0 to 8 free cells'],
  [{ columns: 6, depots: 0 }, undefined],
])('says of the sizes %j: %s', (sizes, fault) => {
  expect(sizeFault((name) => sizes[name])).toBe(fault);
});
