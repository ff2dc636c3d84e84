// Drives the built tool, which `npm test` builds first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { numberedDeal } from '../../src/engine/deal';
import { isWon } from '../../src/engine/position';
import { stepAll } from '../../src/engine/move';
import { GAMES } from '../../src/engine/rules';
import { moves, valueOf } from '../engine/support';

const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
afterAll(() => rmSync(folder, { recursive: true }));

const solve = (...flags: string[]) => spawnSync(process.execPath, ['dist/solve.js', ...flags], { encoding: 'utf8' });

function show(text: string) {
  const file = join(folder, 'game.freecell');
  writeFileSync(file, text);
  return solve('--show', file);
}

it('prints a line a deal, with moves that win', () => {
  const { stdout } = solve('--game', 'freecell', '--deals', '1-2,11982', '--goal', 'any');
  const rows = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  expect(rows.map((row) => [row[0], row[1], row.length])).toEqual([
    ['1', 'winnable', 5],
    ['2', 'winnable', 5],
    ['11982', 'unwinnable', 5],
  ]);
  expect(isWon(valueOf(stepAll(GAMES.freecell, numberedDeal(GAMES.freecell, 2).start, moves(rows[1][4]))))).toBe(true);
});

it('refuses a flag that it cannot use', () => {
  expect(solve('--deals', '1', '--goal', 'best')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('goal'),
  });
});

it('shows the position that a file reaches', () => {
  expect(show('\ufeffGame #1\r\n1A\r\n')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Freecells: 6S'),
  });
});

it.each([
  ['1: 1h', '6♠ is not next on its foundation'],
  ['1: 6a 6b', 'ambiguous'],
])('gives the reason why "%s" shows nothing', (text, reason) => {
  expect(show(text)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
});
