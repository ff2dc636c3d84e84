// Drives the built tool, which `npm test` builds first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { numberedDeal } from '../../src/engine/deal';
import { isReached } from '../../src/engine/goal';
import { isWon } from '../../src/engine/position';
import { stepAll } from '../../src/engine/move';
import { GAMES } from '../../src/engine/rules';
import { card, moves, valueOf } from '../engine/support';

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

function explain(text: string) {
  const file = join(folder, 'explained.freecell');
  writeFileSync(file, text);
  return JSON.parse(solve('--explain', file).stdout);
}

it('explains a position that can be won, with a line that reaches its aim and wins', () => {
  const { verdict, text, aim, moves: line } = explain('Game #1');
  const { start } = numberedDeal(GAMES.freecell, 1);
  const after = (count: number) => valueOf(stepAll(GAMES.freecell, start, moves(line.slice(0, count).join(' '))));
  expect([verdict, text]).toEqual(['winnable', expect.stringMatching(/ to .+\. /)]);
  expect(isReached({ ...aim, card: aim.card && card(aim.card) }, start, after(aim.within))).toBe(true);
  expect(isWon(after(line.length))).toBe(true);
});

it('explains a lost position', () => {
  expect(explain('Game #1\n3B 5D 52 3C 4A')).toEqual({
    verdict: 'unwinnable',
    chances: 0,
    text: expect.stringContaining('can never go home'),
    never: expect.arrayContaining(['AD', 'KS']),
  });
});

it('prints a line a puzzle, and takes no other flag with them', () => {
  expect(JSON.parse(solve('--puzzles', '1').stdout)).toMatchObject({ number: 1, level: 1 });
  expect(solve('--puzzles', '1', '--game', 'bakers')).toMatchObject({ status: 2, stdout: '' });
});
