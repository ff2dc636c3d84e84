import { isWon } from '../position';
import { type Result, fail, ok } from '../result';
import { type Rules, resized } from '../rules';
import { type BoardText, holdsBoard, readBoardText, secondBoardIn } from './boardText';
import { readDealText } from './dealText';
import { DIALECTS, type Dialect } from './dialect';
import type { Fault } from './fault';
import { gameNamedIn } from './gameName';
import { type Headers, readHeaders } from './headers';
import { readJsonBoard } from './jsonBoard';
import { readLayouts } from './layouts';
import { type Line, type Token, faultAt, refuse, splitLines } from './lines';
import { type MoveList, readMoveList } from './moveList';
import { type Clues, type Setups, boardSetups, dealSetups, likelyRules, likelyWidths } from './setups';
import type { Steps } from '../steps';
import { movesBetween, splitTranscript } from './transcript';

/** All that a text says, before any move is tried. */
export interface Script extends Setups, MoveList {
  /** The deal's id, or the board's first line. */
  readonly first: Token;
  /** The one that the text names, or else both. */
  readonly dialects: readonly Dialect[];
  readonly isSolverOutput: boolean;
}

const WIDTH_LINE = /^columns\s*:\s*\d{1,9}$/i;
const FINISHED_BOARD = 'This board is already finished: every card is on the foundations';

export function* readScript(text: string, fallback: Rules): Steps<Result<Script, Fault[]>> {
  const lines = yield* splitLines(text);
  if (!lines.ok) return lines;
  const headers = yield* readHeaders(lines.value);
  const json = readJsonBoard(headers.body);
  const isBoard = json !== undefined || holdsBoard(headers.body);
  yield;
  const script = yield* isBoard ? readBoardScript(headers, fallback, json) : readDealScript(headers, fallback);
  const faults = [...headers.faults, ...(script.ok ? widthFaults(headers, script.value.likely[0]!.rules) : [])];
  if (faults.length === 0) return script;
  return fail([...faults, ...(script.ok ? script.value.faults : script.error)]);
}

/** A line such as `Columns: 6` is only a title, but one that gives another size must not pass unnoticed. */
function widthFaults({ body }: Headers, rules: Rules): Fault[] {
  const line = body.find(({ text }) => WIDTH_LINE.test(text));
  const columns = Number(line?.words.at(-1)!.text.replace(/.*:/, '') ?? rules.columns);
  if (!line || columns === rules.columns) return [];
  const sized = resized(rules, columns, rules.depots);
  return [faultAt(line, sized.ok ? `A size belongs in the game's name: \`Game: ${sized.value.title}\`` : sized.error)];
}

function* readDealScript(headers: Headers, fallback: Rules): Steps<Result<Script, Fault[]>> {
  const text = yield* readDealText(headers.body);
  if (!text.ok) return text;
  const { id, token, titles, moveLines, isSolverLine } = text.value;
  const moves = yield* readMoveList(moveLines);
  if (!id.ok) return fail([...id.error, ...moves.faults]);
  const setups = dealSetups(id.value, cluesOf(headers, titles, fallback));
  return ok(scriptOf(isSolverLine ? { ...headers, dialect: 'written' } : headers, setups, token, moves));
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
  const moves = single.ok ? yield* readMoveList([...moveLines, ...closing]) : { items: [], faults: single.error };
  if (!setups.ok) return fail([...setups.error, ...moves.faults]);
  if (laterBoards.length === 0) return ok(scriptOf(headers, setups.value, first, moves));

  const { rules, deal } = setups.value.likely[0]!;
  const steps = yield* movesBetween(rules, deal.start, laterBoards);
  if (!steps.ok) return steps;
  // The boards say it all, but for the moves below the last one.
  const closingItems = moves.items.filter(({ token }) => token.source.index >= (closing[0]?.source.index ?? Infinity));
  const items = [...steps.value, ...closingItems];
  return ok(scriptOf({ ...headers, dialect: 'written' }, setups.value, first, { ...moves, items }));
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

function scriptOf({ dialect, isSolverOutput }: Headers, setups: Setups, first: Token, moves: MoveList): Script {
  return { ...setups, ...moves, first, dialects: dialect ? [dialect] : DIALECTS, isSolverOutput };
}
