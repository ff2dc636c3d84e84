// The line that Copy Result writes. It is English in every language, and what any release wrote must stay readable.
import { type Deal, type DealId, formatDealId, parseDealId } from '../deal';
import { GAMES, GAME_NAMES, type Rules, familyOf, resized } from '../rules';
import type { Target } from '../target';
import { type LinkAddress, formatChallengeLink, targetOf } from './challengeLink';
import { MAX_CHALLENGES } from './size';

/** What the player leant on. */
interface Used {
  /** 1 for the first try at the deal. */
  readonly tries: number;
  readonly undos: number;
  readonly hints: number;
  readonly outlook: boolean;
}

export interface SharedResult {
  readonly rules: Rules;
  readonly deal: Deal;
  /** `2026-12-25`, for a daily deal. */
  readonly daily?: string;
  readonly won: boolean;
  readonly moves: number;
  readonly par?: number;
  readonly points: number;
  readonly milliseconds: number;
  readonly assisted: boolean;
  readonly strict: boolean;
  /** None for a game that was stored without these counts. */
  readonly used?: Used;
}

/** What a friend needs of a result line. */
interface FoundResult {
  readonly rules: Rules;
  readonly id: DealId;
  readonly target: Target | undefined;
  /** Where it stands in the text. */
  readonly index: number;
  readonly length: number;
}

const NUMBER = String.raw`\d[\d,]{0,10}`;
const ID = String.raw`#\d{1,10}|[RB][0-3][0-9A-Z]{6}`;
const TITLES = GAME_NAMES.map((name) => `(?<${name}>${GAMES[name].title.replace("'", "['’]?")})`).join('|');
const SIZES = String.raw`(?: with(?: (?<columns>\d\d?) columns)?(?: and)?(?: (?<cells>no|\d) (?:depot|free cell)s?)?)?`;
const DEAL = String.raw`(?:daily \d{4}-\d\d-\d\d \((?<dailyId>${ID})\)|(?<id>${ID}))`;
const OUTCOME = String.raw`(?:(?<won>won in)|given up after) (?<moves>${NUMBER}) moves?(?: \(par \d{1,9}\))?`;
const TIME = String.raw`(?<minutes>\d{1,6}):(?<seconds>[0-5]\d)(?!\d)`;
const USED = String.raw`(?:, (?:first try|try \d{1,9}|${NUMBER} (?:undo|hint)s?|outlook)){0,4}`;
const CONDITION = String.raw`(?:, (?<condition>assisted|strict)\b)?`;
/** Mail may break the line at any space, and put its quote marks there. */
const LINE = new RegExp(
  `(?:${TITLES})${SIZES} ${DEAL}: ${OUTCOME}, -?${NUMBER} points?, ${TIME}${USED}${CONDITION}`.replaceAll(
    ' ',
    String.raw`[\s>]{1,12}`,
  ),
  'gi',
);

/** `FreeCell #617: won in 91 moves (par 84), 14,109 points, 3:07, try 2, 3 undos, outlook vscode://…` */
export function formatResultLine(result: SharedResult, address: LinkAddress): string {
  const { rules, deal, daily, won, moves, par, milliseconds } = result;
  const id = formatDealId(deal.id);
  const seconds = Math.round(milliseconds / 1000);
  const facts = [
    `${won ? 'won in' : 'given up after'} ${counted(moves, 'move')}${par === undefined ? '' : ` (par ${par})`}`,
    counted(result.points, 'point'),
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    ...helpOf(result),
  ];
  const target = { moves, milliseconds, assisted: result.assisted, strict: result.strict };
  const link = formatChallengeLink(address, { rules, deal, target: won ? target : undefined });
  return `${titleOf(rules)} ${daily ? `daily ${daily} (${id})` : id}: ${facts.join(', ')} ${link}`;
}

/** The result lines in a message. */
export function findResultLines(text: string): FoundResult[] {
  return [...text.matchAll(LINE)].slice(0, MAX_CHALLENGES).flatMap(({ 0: { length }, groups = {}, index }) => {
    const game = GAMES[GAME_NAMES.find((name) => groups[name])!];
    const rules = resized(game, Number(groups.columns ?? game.columns), Number(groups.cells ?? game.cells) || 0);
    const id = parseDealId(groups.dailyId ?? groups.id!);
    if (!rules.ok || !id.ok) return [];
    const moves = Number(groups.moves!.replaceAll(',', ''));
    const seconds = Number(groups.minutes) * 60 + Number(groups.seconds);
    return {
      rules: rules.value,
      id: id.value,
      target: groups.won ? targetOf(moves, seconds, groups.condition) : undefined,
      index,
      length,
    };
  });
}

function helpOf({ assisted, strict, used }: SharedResult): string[] {
  if (strict && !assisted) return ['strict'];
  const help = [
    ...(used?.undos ? [counted(used.undos, 'undo')] : []),
    ...(used?.outlook ? ['outlook'] : []),
    ...(used?.hints ? [counted(used.hints, 'hint')] : []),
    ...(assisted ? ['assisted'] : []),
  ];
  if (!used) return help;
  return [used.tries === 1 ? 'first try' : `try ${used.tries}`, ...(help.length > 0 ? help : ['no undos or help'])];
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
  return `${count.toLocaleString('en')} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}
