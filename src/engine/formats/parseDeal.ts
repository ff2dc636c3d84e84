// A deal by its number or id, and the moves after it.
import { dealOf, parseDealId } from '../deal';
import { fail, ok } from '../result';
import { GAMES, type Rules } from '../rules';
import { expectedGame } from './games';
import { type Line, type Token, faultAt, mostly, partOf, refuse } from './lines';
import { isCounted, isRemark, readMoveList } from './moveList';
import { isPlainlyMove, readSentence } from './moveText';
import type { Outline } from './outline';
import { findResultLines } from './resultLine';
import type { Context, Parsed } from './script';

interface Mention {
  readonly id: Token;
  /** What follows the id. A title that merely holds a number, as in `Puzzle #3 of the week`, has none. */
  readonly moves?: Line;
  /** The line starts with the deal, as `Game #617 (hard)` does. */
  readonly isNamed?: boolean;
  /** A line of `solve.js`, which writes every move. */
  readonly isSolverLine?: boolean;
}

const ID = String.raw`(\d{1,3}(?:[,.'_\s]\d{3}){1,4}|\d+|[RB]-?[0-3OIL][0-9A-TV-Z]{6})(?![\p{L}\d]|[,.-]\d{3}|[.-]\d)`;
const GAME = String.raw`free ?cell|fore ?cell|eight ?off|seahaven|towers|bakers`;
const LEADING_ID = new RegExp(`^["\`]*${ID}`, 'iu');
const NAMED_ID = new RegExp(String.raw`(?:\b(?:game|deal|${GAME}|number|no\.?|ms)|#)(?:\s*[:#",;]){0,5}\s*${ID}`, 'iu');
const DEAL_WORDS = new RegExp(String.raw`microsoft|ms|${GAME}|pro|baker['’]s|game|deal|number|no|[\s:#.,"-]`, 'gi');
/** The verdict, the lower bound and the milliseconds. */
const SOLVER_FIELDS = /^\s+(?:winnable|unwinnable|unknown)\s+[\d.]+\s+[\d.]+(?!\S)/;
/** A deal is named early in its line. */
const SEARCHED_LENGTH = 300;

export function* parseDeal({ body, game: named }: Outline, context: Context): Parsed {
  const lines = body.filter(({ looks }) => looks !== 'rule');
  const holdsMoves = (line: Line): boolean => mostly(line.words, isPlainlyMove) || readSentence(line) !== undefined;
  let end = 0;
  for (; end < lines.length && !holdsMoves(lines[end]!) && !mentionIn(lines[end]!)?.moves; end++) yield;
  // The deal is in the first line that is about nothing else, or else in the last title.
  const index = lines[end] && mentionIn(lines[end]!) ? end : end - 1;
  const mention = lines[index] && mentionIn(lines[index]);
  if (!mention) return lines[end] && refuse(lines[end]!, 'moves-first');

  const moveLines = mention.moves?.fields.length ? [mention.moves] : [];
  let second: Line | undefined;
  for (const later of lines.slice(index + 1)) {
    yield;
    // Below the deal, `# 12` is a comment and a bare `12` a move.
    const isPlain = /^#\s/.test(later.text) || (/^\d/.test(later.text) && !/^[\d,]+\s*(?::|[a-z]{7})/.test(later.text));
    const again = isPlain ? undefined : mentionIn(later);
    if (again?.moves && (again.id.text !== mention.id.text || moveLines.length > 0)) second = later;
    if (second) break;
    if ((again?.moves ?? later).fields.length > 0) moveLines.push(again?.moves ?? later);
  }
  const moves = yield* readMoveList(moveLines);
  if (second) return moves.faults[0] ? fail([moves.faults[0]]) : refuse(second, 'second-deal');
  const above = lines.slice(0, index + 1);
  const { rules, titles, alternative } = yield* expectedGame(named, above, context.fallback);
  const id = parseDealId(mention.id.text);
  const deal = id.ok ? context.findDeal(rules, id.value) : undefined;
  if (!deal) return fail([faultAt(mention.id, id.ok ? 'unknown-board' : id.error), ...moves.faults]);
  const games = alternative && deal.id.kind !== 'board' ? [rules, alternative] : [rules];
  const isOther = ({ name }: Rules): boolean => !games.some((game) => game.name === name);
  const otherGames = named || deal.id.kind === 'board' ? [] : Object.values(GAMES).filter(isOther);
  const certainty = (mention.moves || mention.isNamed) && !alternative ? 'exact' : 'likely';
  const unused = above.slice(0, -1).filter((line) => !titles.includes(line) && line.words.length > 0);
  return ok({
    ...moves,
    first: mention.id,
    setups: games.map((game) => ({ rules: game, deal: dealOf(game, deal.id) ?? deal, certainty })),
    others: otherGames.map((game) => ({ rules: game, deal: dealOf(game, deal.id)!, certainty: 'likely' })),
    dialect: mention.isSolverLine ? 'written' : undefined,
    skipped: [...unused, ...moves.skipped],
  });
}

function mentionIn(line: Line): Mention | undefined {
  const text = line.text.slice(0, SEARCHED_LENGTH).split(/\{(?:note|or|then)/, 1)[0]!;
  const leading = LEADING_ID.exec(text);
  const match = leading ?? NAMED_ID.exec(text);
  if (!match || readSentence(line)) return undefined;
  const end = match.index + match[0].length;
  const id = { source: line.source, start: line.start + end - match[1]!.length, text: match[1]! };
  // The numbers in a result line are no moves.
  if (findResultLines(text).length > 0) return { id, isNamed: true };
  const solverFields = SOLVER_FIELDS.exec(text.slice(end));
  const joint = (solverFields ?? /^\s*:/.exec(text.slice(end)))?.[0] ?? '';
  const moves = partOf(line, end + joint.length);
  const { words } = moves;
  // `83 53 6a` is three moves, not deal 83 and two.
  if (leading && !joint && words.length > 0 && isPlainlyMove(id)) return undefined;
  const standsAlone = text.slice(0, match.index).replace(DEAL_WORDS, '') === '';
  // `Game #617 in 83 moves` is a title, although `83` is a move.
  const hasMoves = words.some((word, at) => isPlainlyMove(word) && !isCounted(words[at + 1]));
  if (hasMoves || (standsAlone && (words.length === 0 || (joint && !isRemark(moves)))))
    return { id, moves, isSolverLine: solverFields !== null };
  return leading ? undefined : { id, isNamed: standsAlone };
}
