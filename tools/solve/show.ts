import { readFileSync, statSync } from 'node:fs';
import { isPuzzleNumber } from '../../src/engine/exercises/numbers';
import { formatPosition } from '../../src/engine/formats/exportGame';
import { importGame, isInDoubt } from '../../src/engine/formats/importGame';
import { MAX_TEXT_BYTES } from '../../src/engine/formats/size';
import { positionOf } from '../../src/engine/game';
import type { Position } from '../../src/engine/position';
import { type Result, fail, ok } from '../../src/engine/result';
import { GAMES, type Rules } from '../../src/engine/rules';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { describeFault } from '../../src/words/faults';
import { describeDoubt, describeSkipped, readingTitles } from '../../src/words/readings';

const REMEDY = 'To say which is meant, add a `Game:` or `Dialect:` line, `:` before each column, or `--` for each gap.';

/** Prints the position that a file reaches, or why it reaches none. Returns the exit status. */
export function show(path: string, rules: Rules = GAMES.freecell): number {
  const read = readPosition(path, rules);
  if (read.ok) process.stdout.write(formatPosition(read.value.position));
  else process.stderr.write(`${read.error}\n`);
  return read.ok ? 0 : 1;
}

/** The position that a file reaches. The lines that it skips are named on standard error. */
export function readPosition(path: string, rules: Rules): Result<{ rules: Rules; position: Position }, string> {
  const text = readText(path);
  if (!text.ok) return text;
  const readings = importGame(text.value, rules);
  if (!readings.ok) {
    const fault = readings.error[0]!;
    if (fault.code !== 'puzzle' || !isPuzzleNumber(fault.number)) return fail(describeFault(fault));
    const puzzle = performNow('puzzle', fault.number);
    return ok({ rules: puzzle.rules, position: puzzle.start });
  }
  const { game, shown, skipped } = readings.value[0]!;
  for (const line of skipped) process.stderr.write(`${describeSkipped([line])}\n`);
  if (!isInDoubt(readings.value)) return ok({ rules: game.rules, position: positionOf(game, shown) });
  const ways = readingTitles(readings.value).map((title) => `- ${title}`);
  const doubt = describeDoubt(readings.value[0]!) ?? 'The text is ambiguous.';
  return fail([doubt, ...ways, REMEDY].join('\n'));
}

function readText(path: string): Result<string, string> {
  try {
    if (statSync(path).size > MAX_TEXT_BYTES) return fail(describeFault({ code: 'too-long' }));
    return ok(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    return fail(`Cannot read ${path}: ${(error as Error).message}`);
  }
}
