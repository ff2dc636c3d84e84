import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rowsOf } from '../../src/webview/modes/review/lines';

const tree = (parents: number[]) => parents.map((parent) => ({ parent }));

it('puts each branch below the move that it replaces', () => {
  // 1 2 3 was played, after 4 5 had been tried for 2; 6 replaces 5, and 7 goes on from the end.
  const moves = tree([0, 1, 2, 1, 4, 4, 3]).with(1, { parent: 1, note: 'Why?' });
  const rows = rowsOf(moves, 3).map(({ depth, node, isNote }) => `${'>'.repeat(depth)}${isNote ? 'note' : node}`);
  expect(rows.join(' ')).toBe('1 2 note >4 >5 >>6 3 >7');
});

it('lists every move once, after the one that it follows', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 40 }), fc.nat(), (draws, end) => {
      const parents = draws.map((draw, index) => draw % (index + 1));
      const listed = rowsOf(tree(parents), end % (parents.length + 1)).map(({ node }) => node);
      expect([...listed].sort((first, second) => first - second)).toEqual(parents.map((_, index) => index + 1));
      listed.forEach((node, index) => expect(listed.indexOf(parents[node - 1])).toBeLessThan(index));
    }),
  ));
