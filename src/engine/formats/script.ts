import { isWon } from '../position';
import { type Result, fail, ok } from '../result';
import type { Rules } from '../rules';
import { type BoardText, holdsBoard, readBoardText, secondBoardIn } from './boardText';
import { readDealText } from './dealText';
import { DIALECTS, type Dialect } from './dialect';
import { type Fault, faultsOf } from './fault';
import { gameNamedIn } from './gameName';
import { type Headers, readHeaders } from './headers';
import { readJsonBoard } from './jsonBoard';
import { readLayouts } from './layouts';
import { type Line, type Token, faultAt, refuse, splitLines } from './lines';
import { type Item, readMoveList } from './moveList';
import { type Clues, type Setups, boardSetups, dealSetups, likelyRules, likelyWidths } from './setups';
import type { Steps } from '../steps';
import { movesBetween, splitTranscript } from './transcript';

/** All that a text says, before any move is tried. */
export interface Script extends Setups {
  /** The deal's id, or the board's first line. */
  readonly first: Token;
  readonly items: readonly Item[];
  /** The one that the text names, or else both. */
  readonly dialects: readonly Dialect[];
  readonly isSolverOutput: boolean;
}

const FINISHED_BOARD = 'This board is already finished: every card is on the foundations';

export function* readScript(text: string, fallback: Rules): Steps<Result<Script, Fault[]>> {
  const lines = yield* splitLines(text);
  if (!lines.ok) return lines;
  const headers = yield* readHeaders(lines.value);
  const json = readJsonBoard(headers.body);
  const isBoard = json !== undefined || holdsBoard(headers.body);
  yield;
  const script = yield* isBoard ? readBoardScript(headers, fallback, json) : readDealScript(headers, fallback);
  if (headers.faults.length === 0) return script;
  return fail([...headers.faults, ...faultsOf(script)]);
}

function* readDealScript(headers: Headers, fallback: Rules): Steps<Result<Script, Fault[]>> {
  const text = yield* readDealText(headers.body);
  if (!text.ok) return text;
  const { id, token, titles, moveLines, isSolverLine } = text.value;
  const items = yield* readMoveList(moveLines);
  if (!id.ok || !items.ok) return fail([...faultsOf(id), ...faultsOf(items)]);
  const setups = dealSetups(id.value, cluesOf(headers, titles, fallback));
  return ok(scriptOf(isSolverLine ? { ...headers, dialect: 'written' } : headers, setups, token, items.value));
}

function* readBoardScript(headers: Headers, fallback: Rules, json?: BoardText): Steps<Result<Script, Fault[]>> {
  const { opening, laterBoards, closing } = splitTranscript(json ? [] : headers.body);
  yield;
  const board = json ? ok(json) : readBoardText(opening);
  if (!board.ok) return board;
  yield;
  const { first, titles, moveLines } = board.value;
  const clues = cluesOf(headers, titles, fallback);
  const setups = setupsOf(board.value, clues);
  const single = secondBoardIn(moveLines);
  const items = single.ok ? yield* readMoveList([...moveLines, ...closing]) : single;
  if (!setups.ok || !items.ok) return fail([...faultsOf(setups), ...faultsOf(items)]);
  if (laterBoards.length === 0) return ok(scriptOf(headers, setups.value, first, items.value));

  const { rules, deal } = setups.value.likely[0]!;
  const steps = yield* movesBetween(rules, deal.start, laterBoards);
  if (!steps.ok) return steps;
  // The boards say it all, but for the moves below the last one.
  const closingItems = items.value.filter(({ token }) => token.source.index >= (closing[0]?.source.index ?? Infinity));
  return ok(scriptOf({ ...headers, dialect: 'written' }, setups.value, first, [...steps.value, ...closingItems]));
}

function setupsOf(board: BoardText, clues: Clues): Result<Setups, Fault[]> {
  const layouts = readLayouts(board, likelyRules(clues), likelyWidths(clues));
  if (!layouts.ok) return layouts;
  if (isWon(layouts.value[0]!.position)) return refuse(board.first, FINISHED_BOARD);
  const each = layouts.value.map(({ position, label }) => boardSetups(position, label, clues));
  const found = each.flatMap((setups) => (setups.ok ? [setups.value] : []));
  if (found.length === 0) return fail(each.flatMap((setups) => (setups.ok ? [] : faultAt(board.first, setups.error))));
  // The rules may have excluded every layout but a doubtful one.
  const doubts = layouts.value.filter((_, index) => each[index]!.ok).map(({ doubt }) => doubt);
  if (doubts.every(Boolean)) return refuse(board.first, doubts[0]!);
  return ok({ likely: found.flatMap(({ likely }) => likely), others: found.flatMap(({ others }) => others) });
}

function cluesOf({ game }: Headers, titles: readonly Line[], fallback: Rules): Clues {
  const spoken = titles.filter(({ text }) => !/^Move\b/.test(text)).map(({ text }) => text.split('#', 1)[0]);
  const titled = gameNamedIn(spoken.join('\n'));
  return { named: game, titled: titled.ok ? titled.value : undefined, fallback };
}

function scriptOf({ dialect, isSolverOutput }: Headers, setups: Setups, first: Token, items: readonly Item[]): Script {
  return { ...setups, first, items, dialects: dialect ? [dialect] : DIALECTS, isSolverOutput };
}
