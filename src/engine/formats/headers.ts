import { GAMES } from '../rules';
import { DIALECTS, DIALECT_NAMES, type Dialect } from './dialect';
import { type Fault, MAX_FAULTS, quote } from './fault';
import { type NamedGame, gameNamedIn, withoutSizes } from './gameName';
import { type Line, after, faultAt } from './lines';
import type { Steps } from '../steps';

/** What a text says about itself, and the lines that are left. */
export interface Headers {
  game?: NamedGame;
  dialect?: Dialect;
  isSolverOutput: boolean;
  readonly body: Line[];
  readonly faults: Fault[];
}

const DIALECT_WORDS: Readonly<Record<Dialect, RegExp>> = { written: /written|fc-solve/i, implied: /implied|catalog/i };
const HEADER = /^"?(game|dialect|moves|solution)(?:\s*:|$)/i;
const SOLVER_REMARK =
  /^(?:This game is solve?able|I could not solve|Iterations count exceeded|Total number of states|This scan generated)/i;
export const SOLVER_BANNER = '-=-=-=-=-=-=-=-=-=-=-=-';

export function* readHeaders(lines: readonly Line[]): Steps<Headers> {
  const headers: Headers = { isSolverOutput: false, body: [], faults: [] };
  for (const line of lines) {
    if (headers.faults.length >= MAX_FAULTS) break;
    yield;
    const isRemark = SOLVER_REMARK.test(line.text);
    headers.isSolverOutput ||= isRemark || line.text === SOLVER_BANNER;
    const header = HEADER.exec(line.text);
    if (header) readHeader(headers, header[1]!.toLowerCase(), line, after(line, header[0].length));
    else if (!isRemark) headers.body.push(line);
  }
  return headers;
}

function readHeader(headers: Headers, key: string, line: Line, rest: Line): void {
  const refuse = (message: string): void => void headers.faults.push(faultAt(rest.text ? rest : line, message));
  if (key === 'moves' || key === 'solution') return void (rest.words.length > 0 && headers.body.push(rest));
  const value = rest.words.map(({ text }) => text).join(' ');
  if (key === 'dialect') {
    headers.dialect = DIALECTS.find((candidate) => DIALECT_WORDS[candidate].test(value));
    if (!headers.dialect) refuse(`The dialect is ${Object.values(DIALECT_NAMES).map(quote).join(' or ')}`);
    return;
  }
  const named = gameNamedIn(value);
  if (!named.ok) return refuse(named.error);
  if (named.value && headers.game && named.value.rules.name !== headers.game.rules.name)
    return refuse('A second game is named: import one at a time');
  headers.game ??= named.value;
  // `Game: 617` names a deal.
  if (/\d/.test(withoutSizes(value)) || /# ?\d/.test(rest.text)) headers.body.push(line);
  else if (!named.value && value) {
    const titles = Object.values(GAMES).map(({ title }) => title);
    refuse(`The game ${quote(value)} is none of ${titles.join(', ')}`);
  }
}
