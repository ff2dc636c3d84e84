// Reads a text: a parser makes a script of it, and playing the script's moves leaves the readings.
import { dequal } from 'dequal';
import { dealOf } from '../deal';
import { type Game, type NodeId, positionOf } from '../game';
import { isWon } from '../position';
import { type Result, fail, ok } from '../result';
import type { Rules } from '../rules';
import { type Steps, finish } from '../steps';
import { DIALECTS, type Dialect } from './dialect';
import { type Excerpt, type Fault, MAX_FAULTS, type Place } from './fault';
import { excerptOf, placeOf, refuse, splitLines } from './lines';
import { mayBeMoves } from './moveList';
import { type Outline, outlineOf } from './outline';
import { parseBoard } from './parseBoard';
import { parseDeal } from './parseDeal';
import { parseJson } from './parseJson';
import { parseMessage } from './parseMessage';
import { parseSavedGame } from './parseSavedGame';
import { parseTranscript } from './parseTranscript';
import { type Played, type Refused, replay } from './replay';
import type { Context, Parser, Script, Setup } from './script';
import { isTooLong } from './size';
import { withOwnLetters, withWinningCounts } from './solverMoves';

export interface Reading extends Omit<Setup, 'rules'> {
  /** Its cursor is at the end of the main line. */
  readonly game: Game;
  /** The position that the text reaches: where it says `{here}`, or else the end of the main line. */
  readonly shown: NodeId;
  readonly dialect: Dialect;
  /** Tells it from the other readings, and stays the same when the text is edited. The player never sees it. */
  readonly label: string;
  /** By node: the place of the deal or board, then of each turn's move. They are in the order of the text. */
  readonly places: readonly Place[];
  /** The lines that it does not account for. */
  readonly skipped: readonly Excerpt[];
}

/** One reading, or several for the player to choose from. */
export type Readings = Result<readonly Reading[], Fault[]>;

interface Found extends Played {
  readonly setup: Setup;
  readonly dialect: Dialect;
}

/** The most particular first. The first that knows the text's kind reads it, or gives the cause. */
const PARSERS: readonly Parser[] = [parseSavedGame, parseJson, parseTranscript, parseMessage, parseBoard, parseDeal];

/** A text that names no game may be of `fallback`. */
export function importGame(text: string, fallback: Rules): Readings {
  return finish(importSteps(text, { fallback, findDeal: dealOf }));
}

export function* importSteps(text: string, context: Context): Steps<Readings> {
  if (isTooLong(text)) return fail([{ code: 'too-long' }]);
  const lines = yield* splitLines(text);
  if (!lines.ok) return lines;
  const outline = yield* outlineOf(lines.value);
  const script = yield* parse(outline, context);
  const readings = script.ok && outline.faults.length === 0 ? yield* play(script.value, outline) : ok([]);
  const faults = [
    ...outline.faults,
    ...(script.ok ? script.value.faults : script.error),
    ...(readings.ok ? [] : readings.error),
  ];
  return faults.length > 0 ? fail(faults.slice(0, MAX_FAULTS)) : readings;
}

/** Whether a text may be played without first showing the player how it was read. */
export function isExact(readings: readonly Reading[]): boolean {
  return readings.length === 1 && readings[0]!.certainty === 'exact';
}

/** Whether only the player can tell which position a text means. */
export function isInDoubt(readings: readonly Reading[]): boolean {
  const positions = readings.map(({ game, shown }) => positionOf(game, shown));
  return readings.some(({ certainty }, at) => certainty === 'guess' || !dequal(positions[at], positions[0]));
}

/** The node whose move is the last to start at or before a place in the text. */
export function nodeAt({ places }: Reading, line: number, column: number): NodeId {
  const next = places.findIndex((place) => place.line > line || (place.line === line && place.column > column));
  return Math.max((next < 0 ? places.length : next) - 1, 0);
}

function* parse(outline: Outline, context: Context): Steps<Result<Script, Fault[]>> {
  for (const parser of PARSERS) {
    yield;
    const script = yield* parser(outline, context);
    if (script) return script;
  }
  const first = outline.body.find(({ looks }) => looks !== 'rule');
  return first ? refuse(first, 'not-a-game') : fail([{ code: 'empty' }]);
}

function* play(script: Script, outline: Outline): Steps<Readings> {
  const likely = yield* playEach(script.setups, script, outline);
  if (likely.ok) return ok(readingsOf(likely.value, script));

  // Published solutions do not name their game. A win shows which it is; a few legal moves could be a slip.
  const others = script.others.length > 0 ? yield* playEach(script.others, script, outline) : likely;
  if (others.ok && others.value.some(wins)) return ok(readingsOf(others.value.filter(wins), script));
  const legalIn = others.ok ? others.value[0]!.setup.rules : undefined;
  return fail(
    likely.error.faults.map((fault, at) => (at === 0 && fault.code === 'illegal-move' ? { ...fault, legalIn } : fault)),
  );
}

/** The ways in which the moves play or, if there is none, the faults of the one that got furthest. */
function* playEach(setups: readonly Setup[], script: Script, outline: Outline): Steps<Result<Found[], Refused>> {
  const named = script.dialect ?? outline.dialect;
  const found: Found[] = [];
  let furthest: Refused | undefined;
  for (const setup of setups) {
    const items = withOwnLetters(setup.rules, script.items, outline.isSolverOutput);
    const ways: Found[] = [];
    for (const dialect of named ? [named] : DIALECTS) {
      const played = yield* replay(setup, items, dialect);
      if (played.ok) ways.push({ ...played.value, setup, dialect });
      else if (!furthest || played.error.reached > furthest.reached) furthest = played.error;
    }
    const counted = !named && !ways.some(wins) ? yield* withWinningCounts(setup, items) : undefined;
    const won = counted && (yield* replay(setup, counted, 'written'));
    found.push(
      ...(won?.ok ? [{ ...won.value, setup, dialect: 'written' as const }] : likeliest(ways, script, outline)),
    );
  }
  return found.length > 0 ? ok(found) : fail(furthest!);
}

/** Of two dialects that both play, the one that wins, or that the text shows. */
function likeliest(ways: readonly Found[], { items }: Script, { isSolverOutput }: Outline): readonly Found[] {
  const [written, implied] = ways;
  if (!written || !implied) return ways;
  const winner = ways.find(wins);
  if (winner) return [winner];
  // No catalogue uses counts or brackets.
  const isMarked = items.some((item) => item.kind === 'move' && (item.move.count !== undefined || item.isAutomatic));
  return isSolverOutput || isMarked || dequal(positionOf(written.game), positionOf(implied.game)) ? [written] : ways;
}

function readingsOf(found: readonly Found[], { first, skipped }: Script): Reading[] {
  // Two layouts may give the same board, and a message may hold the same result twice.
  const keyOf = ({ setup, dialect }: Found): unknown => [setup.rules.name, setup.deal, setup.challenge, dialect];
  const hasUnreadMoves = skipped.some((line) => line.source.index > first.source.index && mayBeMoves(line));
  return found
    .filter((way, at) => found.findIndex((other) => dequal(keyOf(other), keyOf(way))) === at)
    .map(({ setup: { rules, ...setup }, game, shown, dialect, tokens }) => ({
      ...setup,
      certainty: hasUnreadMoves && !setup.challenge ? 'guess' : setup.certainty,
      game,
      shown,
      dialect,
      label: [setup.layout?.name, setup.layout?.hasCellsOnRight, rules.name, dialect].join(' '),
      places: [first, ...tokens].map(placeOf),
      skipped: skipped.map(excerptOf),
    }));
}

function wins({ game }: Found): boolean {
  return isWon(positionOf(game));
}
