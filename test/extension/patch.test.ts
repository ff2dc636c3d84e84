import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch, patchBetween, patchedParts } from '../../src/protocol/patch';
import { runs } from '../seed';

const posted = (value) => JSON.parse(JSON.stringify(value));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, false, '', 'a'),
    fc.tuple(fc.nat(700), fc.string({ maxLength: 3 })).map(([length, end]) => 'x'.repeat(length) + end),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'length', 'value'), tie('json')),
  ),
}));

it('turns any value into any other, also by way of JSON', () =>
  fc.assert(
    fc.property(json, json, (old, value) => {
      const patch = patchBetween(old, value);
      expect(posted(patch ? applyPatch(posted(old), posted(patch)) : old)).toEqual(posted(value));
      expect(patchBetween(value, posted(value))).toBeUndefined();
    }),
    { numRuns: runs(1000) },
  ));

it('sends only the change of a long list or text, and keeps the rest by reference', () => {
  const old = { moves: Array.from({ length: 5000 }, (_, number) => ({ number })), text: 'x'.repeat(5000) };
  const patch = patchBetween(old, { moves: [...old.moves, { number: -1 }], text: `${old.text}y` })!;
  expect(JSON.stringify(patch).length).toBeLessThan(200);
  expect(applyPatch(old, patch).moves[7]).toBe(old.moves[7]);
});

it('ignores a patch of a part that the page does not have', () => {
  expect(patchedParts({}, { panel: { fields: { cursor: { value: 1 } } } })).toEqual({});
});
