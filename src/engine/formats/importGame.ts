import type { Deal } from '../deal';
import { type Game, type NodeId, positionOf } from '../game';
import { isWon } from '../position';
import { encodePosition } from '../positionCode';
import { type Result, fail, ok } from '../result';
import type { Rules } from '../rules';
import type { Dialect } from './dialect';
import { type Fault, MAX_FAULTS, type Place, failAt, faultsOf } from './fault';
import { placeOf } from './lines';
import { type Played, type Refused, replay } from './replay';
import { type Script, readScript } from './script';
import type { Setup } from './setups';
import { TOO_LONG, isTooLong } from './size';
import { withOwnLetters, withWinningCounts } from './solverMoves';
import { type Steps, finish } from '../steps';

export interface Reading {
  readonly deal: Deal;
  /** Its cursor is at the end of the main line. */
  readonly game: Game;
  /** What tells it from the other readings, in words for the player. */
  readonly label: string;
  /** By node: the place of the deal or board, then of each turn's move. They are in the order of the text. */
  readonly places: readonly Place[];
}

interface Found extends Played {
  readonly setup: Setup;
  readonly dialect: Dialect;
}

const DIALECT_PHRASES: Readonly<Record<Dialect, string>> = {
  written: 'Every move written, as by fc-solve',
  implied: 'Safe moves implied, as in published catalogues',
};

/** One reading, or several for the player to choose from. A text that names no game may be of `fallback`. */
export function importGame(text: string, fallback: Rules): Result<readonly Reading[], Fault[]> {
  return finish(importSteps(text, fallback));
}

export function* importSteps(text: string, fallback: Rules): Steps<Result<readonly Reading[], Fault[]>> {
  if (isTooLong(text)) return failAt(undefined, TOO_LONG);
  const read = yield* readScript(text, fallback);
  if (!read.ok) return fail(read.error.slice(0, MAX_FAULTS));
  const played = yield* playScript(read.value);
  const faults = [...read.value.faults, ...faultsOf(played)];
  return faults.length > 0 ? fail(faults.slice(0, MAX_FAULTS)) : played;
}

function* playScript(script: Script): Steps<Result<readonly Reading[], Fault[]>> {
  const likely = yield* playEach(script.likely, script);
  if (likely.ok) return ok(readingsOf(likely.value, script));

  // Published solutions do not name their game. A win shows which it is; a few legal moves could be a slip.
  const others = script.others.length > 0 ? yield* playEach(script.others, script) : likely;
  if (!others.ok) return fail([...likely.error.faults]);
  if (others.value.some(wins)) return ok(readingsOf(others.value.filter(wins), script));
  const { title } = others.value[0]!.setup.rules;
  const [first, ...rest] = likely.error.faults;
  return fail([
    { ...first!, message: `${first!.message}. If this is ${title}, add the line \`Game: ${title}\`` },
    ...rest,
  ]);
}

/** The node whose move is the last to start at or before a place in the text. */
export function nodeAt({ places }: Reading, line: number, column: number): NodeId {
  const next = places.findIndex((place) => place.line > line || (place.line === line && place.column > column));
  return Math.max((next < 0 ? places.length : next) - 1, 0);
}

/** The ways in which the moves play or, if there is none, the faults of the one that got furthest. */
function* playEach(setups: readonly Setup[], script: Script): Steps<Result<Found[], Refused>> {
  const found: Found[] = [];
  let furthest: Refused | undefined;
  for (const setup of setups) {
    const items = withOwnLetters(setup.rules, script.items, script.isSolverOutput);
    const ways: Found[] = [];
    for (const dialect of script.dialects) {
      const played = yield* replay(setup, items, dialect);
      if (played.ok) ways.push({ ...played.value, setup, dialect });
      else if (!furthest || played.error.reached > furthest.reached) furthest = played.error;
    }
    const counted = script.dialects.length > 1 && !ways.some(wins) ? yield* withWinningCounts(setup, items) : undefined;
    const won = counted && (yield* replay(setup, counted, 'written'));
    found.push(...(won?.ok ? [{ ...won.value, setup, dialect: 'written' as const }] : likeliest(ways, script)));
  }
  return found.length > 0 ? ok(found) : fail(furthest!);
}

/** Of two dialects that both play, the one that wins, or that the text shows. */
function likeliest(ways: readonly Found[], { items, isSolverOutput }: Script): readonly Found[] {
  const [written, implied] = ways;
  if (!written || !implied) return ways;
  const winner = ways.find(wins);
  if (winner) return [winner];
  // No catalogue uses counts or brackets.
  const isMarked = items.some((item) => item.kind === 'move' && (item.move.count !== undefined || item.isAutomatic));
  return isSolverOutput || isMarked || ending(written) === ending(implied) ? [written] : ways;
}

function readingsOf(found: readonly Found[], { first }: Script): Reading[] {
  const aspects = [
    ({ setup }: Found): string => setup.layout ?? '',
    ({ setup }: Found): string => setup.rules.title,
    ({ dialect }: Found): string => DIALECT_PHRASES[dialect],
  ];
  const differing = aspects.filter((aspect) => new Set(found.map(aspect)).size > 1);
  return found.map((way) => ({
    deal: way.setup.deal,
    game: way.game,
    label: (differing.length > 0 ? differing : aspects.slice(-1)).map((aspect) => aspect(way)).join(' · '),
    places: [first, ...way.tokens].map(placeOf),
  }));
}

function wins({ game }: Found): boolean {
  return isWon(positionOf(game));
}

function ending({ game }: Found): string {
  return encodePosition(positionOf(game));
}
