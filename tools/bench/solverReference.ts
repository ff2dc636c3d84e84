import { readFileSync } from 'node:fs';
import type { Outcome } from './solverTool';

/** Somebody else's results, by deal. */
export type Reference = ReadonlyMap<number, string>;

/** A file has a heading, then on each line a deal and a value with a tab between, after a game's name if it has several. */
export function readReference(path: string | undefined, game?: string): Reference {
  const lines = path === undefined ? [] : readFileSync(path, 'utf8').trim().split(/\r?\n/).slice(1);
  const rows = lines.map((line) => line.split('\t')).filter(([name]) => game === undefined || name === game);
  return new Map(rows.map((row) => [Number(row.at(-2)), row.at(-1)!]));
}

export function compare(outcomes: readonly Outcome[], reference: Reference, value: 'verdict' | 'moves'): string {
  const listed = outcomes.filter(({ deal }) => reference.has(deal));
  if (listed.length === 0) return 'no reference';
  const equal = listed.filter((outcome) => reference.get(outcome.deal) === String(outcome[value]));
  return `${equal.length} of ${listed.length} equal to the reference`;
}
