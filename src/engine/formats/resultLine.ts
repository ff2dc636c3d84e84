// The lines that Copy Result writes. They are English in every language, and those of every release must stay readable.
import { meanBy, range } from 'es-toolkit';
import { type Deal, type DealId, formatDealId, parseDealId } from '../deal';
import { type Game, moveCount, pathTo, positionOf } from '../game';
import { type Position, isWon } from '../position';
import { GAMES, GAME_NAMES, type Rules, familyOf, resized } from '../rules';
import type { Target } from '../target';
import { type Invitation, type LinkAddress, formatLink, hasWebLinks, targetOf } from './challengeLink';
import { MAX_CHALLENGES } from './size';

export interface SharedResult {
  readonly deal: Deal;
  /** Its cursor is where the game ended. */
  readonly game: Game;
  /** `2026-12-25`, for a daily deal. */
  readonly daily?: string;
  readonly ending: 'won' | 'outOfMoves' | 'givenUp';
  readonly par?: number;
  readonly milliseconds: number;
  readonly assisted: boolean;
  readonly strict: boolean;
  /** 1 for the first try at the deal, and 0 if that is unknown. */
  readonly tryNumber: number;
  readonly undos: number;
}

export interface SharedPuzzle {
  readonly number: number;
  /** At the first try. */
  readonly isSolved: boolean;
  /** `2026-12-25`, for a daily puzzle. */
  readonly daily?: string;
}

/** What a friend needs of a line, and where the line stands in the text. */
type FoundLine = ({ rules: Rules; id: DealId; target: Target | undefined } | { puzzle: number }) & {
  readonly index: number;
  readonly length: number;
};

const SQUARES = 8;
const OUTCOMES = { won: 'won in', outOfMoves: 'stuck after', givenUp: 'given up after' };

const NUMBER = String.raw`\d[\d,]{0,10}`;
const ID = String.raw`#\d{1,10}|[RB][0-3][0-9A-Z]{6}`;
const DATE = String.raw`\d{4}-\d\d-\d\d`;
const TITLES = GAME_NAMES.map((name) => `(?<${name}>${GAMES[name].title.replace("'", "['’]?")})`).join('|');
const SIZES = String.raw`(?: with(?: (?<columns>\d\d?) columns)?(?: and)?(?: (?<cells>no|\d) (?:depot|free cell)s?)?)?`;
const DEAL = String.raw`(?:daily ${DATE} \((?<dailyId>${ID})\)|(?<id>${ID}))`;
const OUTCOME = String.raw`(?:(?<won>won in)|(?:given up|stuck) after) (?<moves>${NUMBER}(?:\n>*\x20?\d{1,4})?) moves?(?: \(par \d{1,9}\))?`;
const TIME = String.raw`(?<minutes>\d{1,6}):(?<seconds>[0-5]\d)(?!\d)`;
/** Earlier releases also wrote the points, the hints and the outlook. */
const POINTS = `(?:, -?${NUMBER} points?)?`;
const USED = String.raw`(?:, (?:first try|try \d{1,9}|${NUMBER} (?:undo|hint)s?|outlook)){0,4}`;
const RESULT = String.raw`(?:${TITLES})${SIZES} ${DEAL}: ${OUTCOME}${POINTS}, ${TIME}${USED}(?:, (?<condition>assisted|strict)\b)?`;
const PUZZLE = String.raw`FreeCell (?:daily puzzle ${DATE} \(|puzzle )#?(?<puzzle>\d{1,9})(?!\d|,\d|\s{1,9}\d)`;
/** Mail may break the line at any space, and put its quote marks there. */
const LINE = new RegExp(`${RESULT}|${PUZZLE}`.replaceAll(' ', String.raw`[\s>]{1,12}`), 'gi');

/** `FreeCell #617: won in 91 moves (par 84), 3:07, first try 🟩🟨🟥🟥🟨🟨🟩🟩 https://…` */
export function formatResultLine(result: SharedResult, address: LinkAddress): string {
  const { deal, game, daily, ending, par, milliseconds, assisted, strict } = result;
  const id = formatDealId(deal.id);
  const moves = moveCount(game);
  const seconds = Math.round(milliseconds / 1000);
  const facts = [
    `${OUTCOMES[ending]} ${counted(moves, 'move')}${par === undefined ? '' : ` (par ${par})`}`,
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    ...conditionsOf(result),
  ];
  const target = ending === 'won' ? { moves, milliseconds, assisted, strict } : undefined;
  const title = `${titleOf(game.rules)} ${daily ? `daily ${daily} (${id})` : id}`;
  return `${title}: ${facts.join(', ')} ${stripOf(game)} ${wayIn(address, { rules: game.rules, deal, target })}`;
}

/** `FreeCell puzzle #1000123: solved at the first try. Can you? 🧩 https://…` */
export function formatPuzzleLine({ number, isSolved, daily }: SharedPuzzle, address: LinkAddress): string {
  const title = daily ? `daily puzzle ${daily} (#${number})` : `puzzle #${number}`;
  const words = isSolved ? 'solved at the first try. Can you?' : 'can you solve it?';
  return `FreeCell ${title}: ${words} 🧩 ${wayIn(address, { puzzle: number })}`;
}

/** The result lines and puzzle lines in a message. */
export function findResultLines(text: string): FoundLine[] {
  return [...text.matchAll(LINE)]
    .slice(0, MAX_CHALLENGES)
    .flatMap(({ 0: { length }, groups = {}, index }): FoundLine[] => {
      if (groups.puzzle) return [{ puzzle: Number(groups.puzzle), index, length }];
      const game = GAMES[GAME_NAMES.find((name) => groups[name])!];
      const rules = resized(game, Number(groups.columns ?? game.columns), Number(groups.cells ?? game.cells) || 0);
      const id = parseDealId(groups.dailyId ?? groups.id!);
      if (!rules.ok || !id.ok) return [];
      const moves = Number(groups.moves!.replace(/\D/g, ''));
      const seconds = Number(groups.minutes) * 60 + Number(groups.seconds);
      const target = groups.won ? targetOf(moves, seconds, groups.condition) : undefined;
      return [{ rules: rules.value, id: id.value, target, index, length }];
    });
}

/** An editor's own link is dead text in most chats, so it is written only for a board, whose cards it holds. */
function wayIn(address: LinkAddress, invitation: Invitation): string {
  if (hasWebLinks(address)) return formatLink(address, invitation);
  const words = 'Paste this line into FreeCell for VS Code to play it.';
  return 'deal' in invitation && invitation.deal.id.kind === 'board'
    ? `${words} ${formatLink(address, invitation)}`
    : words;
}

function conditionsOf({ ending, assisted, strict, tryNumber, undos }: SharedResult): string[] {
  if (assisted) return ['assisted'];
  if (strict) return ['strict'];
  const tries =
    tryNumber > 1 ? [`try ${tryNumber}`] : tryNumber === 1 && ending === 'won' && undos === 0 ? ['first try'] : [];
  return undos > 0 ? [...tries, counted(undos, 'undo')] : tries;
}

/**
 * One square for each eighth of the game, by the room that the player had: green for plenty, yellow for little, and
 * red for almost none. It names no card and no pile. A game that was not won ends with a black square.
 */
function stripOf(game: Game): string {
  const positions = pathTo(game).map((node) => positionOf(game, node));
  const ending = isWon(positionOf(game)) ? [] : ['⬛'];
  const count = Math.min(SQUARES - ending.length, positions.length);
  const edge = (square: number): number => Math.round((square * positions.length) / count);
  const squares = range(count).map((square) => {
    const share = meanBy(positions.slice(edge(square), edge(square + 1)), roomIn) / Math.max(game.rules.cells, 2);
    return share >= 0.5 ? '🟩' : share >= 0.25 ? '🟨' : '🟥';
  });
  return [...squares, ...ending].join('');
}

/** The number of empty free cells and empty columns. */
function roomIn({ cells, columns }: Position): number {
  return cells.filter((card) => card === null).length + columns.filter(({ length }) => length === 0).length;
}

function titleOf(rules: Rules): string {
  const game = GAMES[familyOf(rules)];
  const sizes = [
    ...(rules.columns === game.columns ? [] : [`${rules.columns} columns`]),
    ...(rules.cells === game.cells ? [] : [rules.cells ? counted(rules.cells, 'free cell') : 'no free cells']),
  ];
  return sizes.length > 0 ? `${game.title} with ${sizes.join(' and ')}` : game.title;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
