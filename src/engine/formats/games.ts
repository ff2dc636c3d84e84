// Which game a text is of: the one that it names, the player's own, or one that fits its board.
import { uniqBy } from 'es-toolkit';
import { type Position, isFreshDeal } from '../position';
import { type Result, fail, ok } from '../result';
import { GAMES, type GameName, type Rules, type RulesFault, isResizable, resized } from '../rules';
import type { Steps } from '../steps';
import type { Cause } from './fault';
import type { Line } from './lines';

export interface NamedGame {
  readonly rules: Rules;
  /** False for a name such as FreeCell alone, whose board may have another size. */
  readonly isSized: boolean;
}

/** The game that a text is expected to be of. A reading of any other is shown to the player first. */
export interface ExpectedGame {
  /** From a `Game:` line, or else from a title, or else the player's own. */
  readonly rules: Rules;
  /** From a `Game:` line, which rules out the other games. */
  readonly named?: NamedGame;
  /** The player's own game, if `rules` is another that a sentence only mentions. Both are then offered. */
  readonly alternative?: Rules;
  /** The titles that name the game. */
  readonly titles: readonly Line[];
}

const STANDARD = GAMES.freecell;
/** FreeCell is last, because titles of the other games often mention it. */
const NAMES: readonly (readonly [GameName, RegExp])[] = [
  ['bakers', /\bbaker['’]?s\b|\bbrain ?jam\b/i],
  ['forecell', /\bfore ?cell\b/i],
  ['eightoff', /\beight[ _-]?off\b/i],
  ['seahaven', /\bsea ?haven/i],
  ['freecell', /\bfree ?cell\b(?! solver)/i],
];
const BOTH_SIZES = /-(\d{1,9})x(\d{1,9})\b/i;
const COLUMNS = /(?<![\d#])(-?\d{1,9}) columns?\b/i;
const CELLS = /(?<![\w#])(-?\d{1,9}|no) (?:depots?|(?:free ?)?cells?)\b/i;

const TITLE_WORDS = /\(.*\)|\b(?:game|deal|number|no|board|microsoft|ms|pro|solitaire|towers|dozen|with|and)\b/gi;

/** By its title or its name: `FreeCell with 2 depots`, `freecell-8x2`. */
export function gameNamedIn(text: string): Result<NamedGame | undefined, RulesFault> {
  const name = NAMES.find(([, pattern]) => pattern.test(text))?.[0];
  if (!name) return ok(undefined);
  const game = GAMES[name];
  const [, columns = COLUMNS.exec(text)?.[1], cells = CELLS.exec(text)?.[1]] = BOTH_SIZES.exec(text) ?? [];
  const rules = resized(game, Number(columns ?? game.columns), Number(cells ?? game.cells) || 0);
  return rules.ok ? ok({ rules: rules.value, isSized: !isResizable(game) || (columns ?? cells) !== undefined }) : rules;
}

export function withoutSizes(text: string): string {
  return text.replace(BOTH_SIZES, '').replace(COLUMNS, '').replace(CELLS, '');
}

/** `above` are the lines above the deal or the board. */
export function* expectedGame(
  named: NamedGame | undefined,
  above: readonly Line[],
  fallback: Rules,
): Steps<ExpectedGame> {
  const titles: Line[] = [];
  for (const line of above) {
    yield;
    const game = gameNamedIn(titleOf(line));
    // fc-solve's `Move a card from freecell 1` names no game.
    if (game.ok && game.value && !/^Move\b/.test(line.text)) titles.push(line);
  }
  const titled = gameNamedIn(titles.map(titleOf).join('\n'));
  const rules = (named ?? (titled.ok ? titled.value : undefined))?.rules ?? fallback;
  const isMentioned = !named && rules.name !== fallback.name && titles.some(({ text }) => isSentence(text));
  return { rules, named, titles, alternative: isMentioned ? fallback : undefined };
}

/** In `FreeCell: only 2 free cells left!`, the number is no size. In a sentence, a size follows `with`. */
function titleOf({ text }: Line): string {
  const title = text.split('#', 1)[0]!;
  return isSentence(title) && !/\bwith\b|\dx\d/i.test(title) ? withoutSizes(title) : title;
}

/** Whether a line that names a game says more than which game and deal it is. */
function isSentence(text: string): boolean {
  const rest = NAMES.reduce((left, [, name]) => left.replace(name, ''), withoutSizes(text.split('#', 1)[0]!));
  return /(?<![\p{L}\d])\p{L}{3,}(?![\p{L}\d])/u.test(rest.replace(TITLE_WORDS, ''));
}

/** The games that a board may be of. Those in `others` are taken only if the moves below the board win them. */
export function gamesFor(
  board: Position,
  { rules, named, alternative }: ExpectedGame,
): Result<{ likely: Rules[]; others: Rules[] }, Cause> {
  const columns = board.columns.length;
  if (named?.isSized) {
    const needed = board.cells.reduce((count: number, card, cell) => (card === null ? count : cell + 1), 0);
    if (columns !== rules.columns) return fail({ code: 'wrong-columns', rules, found: columns });
    return needed > rules.cells
      ? fail({ code: 'wrong-cells', rules, found: needed })
      : ok({ likely: [rules], others: [] });
  }
  const cells = Math.max(board.cells.length, STANDARD.cells);
  const size = resized(STANDARD, columns, cells);
  if (!size.ok) return fail({ code: size.error });
  const sized = [rules, ...(named ? [] : Object.values(GAMES))]
    .map((game) => resized(game, columns, isResizable(game) ? cells : game.cells))
    .flatMap((game) => (game.ok ? [game.value] : []));
  const fitting = uniqBy([rules, ...sized], ({ name }) => name).filter((game) => fits(game, board));
  const dealt = fitting.filter((game) => isFreshDeal(game, board));
  // A new deal with all its cards in the columns is not of a game that deals into its free cells.
  const isExpected = fitting[0] === rules && (isResizable(rules) || !dealt.some(isResizable));
  const expected = [rules, ...(alternative && fits(alternative, board) ? [alternative] : [])];
  const likely = isExpected ? expected : dealt.length > 0 ? dealt : fitting;
  return ok({ likely, others: fitting.filter(({ name }) => !likely.some((game) => game.name === name)) });
}

/** People leave out the empty free cells at the end, and may mark only some of the standard four. */
function fits(rules: Rules, { columns, cells }: Position): boolean {
  const mayHaveMore = rules.cells === STANDARD.cells || !cells.includes(null);
  const hasRoom = rules.cells === cells.length || (rules.cells > cells.length && mayHaveMore);
  return rules.columns === columns.length && hasRoom;
}
