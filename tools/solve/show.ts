import { readFileSync, statSync } from 'node:fs';
import { formatPosition } from '../../src/engine/formats/exportGame';
import { describeFault } from '../../src/engine/formats/fault';
import { importGame } from '../../src/engine/formats/importGame';
import { MAX_TEXT_BYTES, TOO_LONG } from '../../src/engine/formats/size';
import { positionOf } from '../../src/engine/game';
import { type Result, fail, ok } from '../../src/engine/result';
import { GAMES, type Rules } from '../../src/engine/rules';

const REMEDY = 'A `Game:` line, a `Dialect:` line, or `:` before each column says which is meant';

/** Prints the position that a file reaches, or why it reaches none. Returns the exit status. */
export function show(path: string, rules: Rules = GAMES.freecell): number {
  const board = boardReached(path, rules);
  if (board.ok) process.stdout.write(board.value);
  else process.stderr.write(`${board.error}\n`);
  return board.ok ? 0 : 1;
}

function boardReached(path: string, rules: Rules): Result<string, string> {
  const text = readText(path);
  if (!text.ok) return text;
  const readings = importGame(text.value, rules);
  if (!readings.ok) return fail(readings.error.map(describeFault).join('\n'));
  const [board, other] = new Set(readings.value.map(({ game }) => formatPosition(positionOf(game))));
  if (!other) return ok(board!);
  return fail(['The text is ambiguous:', ...readings.value.map(({ label }) => `- ${label}`), REMEDY].join('\n'));
}

function readText(path: string): Result<string, string> {
  try {
    return statSync(path).size > MAX_TEXT_BYTES ? fail(TOO_LONG) : ok(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    return fail(`Cannot read ${path}: ${(error as Error).message}`);
  }
}
