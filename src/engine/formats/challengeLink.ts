// Links that open a deal or a puzzle in a friend's editor. They stay in chats for years, so old ones must always open.
import { DECK } from '../card';
import { type Deal, boardDeal, dealOf, formatDealId, parseDealId } from '../deal';
import { isPuzzleNumber } from '../exercises/numbers';
import { countHome, isWon } from '../position';
import { decodePosition, encodePosition } from '../positionCode';
import { type Result, fail, ok } from '../result';
import { type Rules, parseRules } from '../rules';
import type { Target } from '../target';
import { MAX_CHALLENGES } from './size';

export interface Challenge {
  readonly rules: Rules;
  readonly deal: Deal;
  /** None if the friend did not win. */
  readonly target: Target | undefined;
}

/** What a friend's link or line asks the player to play. */
export type Invitation = Challenge | { readonly puzzle: number };

/** `env.uriScheme`, and the extension's id. */
export interface LinkAddress {
  readonly scheme: string;
  readonly extensionId: string;
}

export type LinkFault = 'link-syntax' | 'link-game' | 'link-deal' | 'link-target';

const LONGEST_PATH = 200;
const BOARD = 'board-';
const RESULT = String.raw`\/(?:play|(?:(assisted|strict)-)?(\d{1,6})moves-(\d{1,8})s)`;
/**
 * A new link has `deal-` before the deal, and must have its last part, so one that is cut short opens nothing.
 * Earlier releases wrote no `deal-`, and no last part for a game that was given up.
 */
const CHALLENGE_PATH = new RegExp(
  String.raw`^\/challenge\/([a-z\d-]+)\/(?:deal-(?=[^/]+\/\w)|(?!deal-))([A-Za-z\d-]+)(?:${RESULT})?\/?$`,
);
const PUZZLE_PATH = /^\/puzzle\/(\d{1,9})\/play\/?$/;
const LAST_PART = new RegExp(`${RESULT}/?$`);
/** The path, and the word after it, which may be the rest of a link that was wrapped. */
const LINK_IN_TEXT =
  /:\/\/[\w-]{1,99}\.[\w-]{1,99}(\/(?:challenge|puzzle)\/[A-Za-z\d/-]{0,250})(?:(?=([\s=]{1,9})([A-Za-z\d/-]{1,250}))|)/g;
/** Mail and most chats make only https links clickable. These pages pass a link on to Microsoft's own editors. */
const REDIRECTS: Readonly<Record<string, string | undefined>> = {
  vscode: 'https://vscode.dev/redirect?url=',
  'vscode-insiders': 'https://insiders.vscode.dev/redirect?url=',
};

export function hasWebLinks({ scheme }: LinkAddress): boolean {
  return REDIRECTS[scheme] !== undefined;
}

/** `vscode://publisher.name/challenge/freecell/deal-617/91moves-187s`, behind the editor's redirect if it has one. */
export function formatLink({ scheme, extensionId }: LinkAddress, invitation: Invitation): string {
  return `${REDIRECTS[scheme] ?? ''}${scheme}://${extensionId}${formatPath(invitation)}`;
}

function formatPath(invitation: Invitation): string {
  if ('puzzle' in invitation) return `/puzzle/${invitation.puzzle}/play`;
  const { rules, deal, target } = invitation;
  const condition = target?.assisted ? 'assisted-' : target?.strict ? 'strict-' : '';
  const result = target ? `${condition}${target.moves}moves-${Math.round(target.milliseconds / 1000)}s` : 'play';
  return `/challenge/${rules.name}/deal-${formatDeal(deal)}/${result}`;
}

export function parseLinkPath(path: string): Result<Invitation, LinkFault> {
  if (path.length > LONGEST_PATH) return fail('link-syntax');
  const puzzle = PUZZLE_PATH.exec(path)?.[1];
  if (puzzle) return isPuzzleNumber(Number(puzzle)) ? ok({ puzzle: Number(puzzle) }) : fail('link-deal');
  const [, game, dealText, condition, moves, seconds] = CHALLENGE_PATH.exec(path) ?? [];
  if (!game || !dealText) return fail('link-syntax');
  const rules = parseRules(game);
  if (!rules.ok) return fail('link-game');
  const deal = parseDeal(rules.value, dealText);
  if (!deal) return fail('link-deal');
  const target = moves ? targetOf(Number(moves), Number(seconds), condition) : undefined;
  return isPossible(deal, target) ? ok({ rules: rules.value, deal, target }) : fail('link-target');
}

/** The links in a message. Any scheme will do, since the friend may use another editor. */
export function findLinks(text: string): { index: number; length: number; read: Result<Invitation, LinkFault> }[] {
  return [...text.matchAll(LINK_IN_TEXT)].slice(0, MAX_CHALLENGES).map((match) => {
    const { 0: link, 1: path = '', 2: space = '', 3: next = '', index } = match;
    const isWhole = LAST_PART.test(path);
    // Digits or a slash after an unfinished link can only be more of it, and its first digits are another deal.
    const isWrapped = !isWhole && (LAST_PART.test(path + next) || /^[\d/]/.test(next));
    if (!isWrapped) return { index, length: link.length, read: parseLinkPath(path) };
    const read = LAST_PART.test(path + next) ? parseLinkPath(path + next) : fail('link-syntax' as const);
    return { index, length: link.length + space.length + next.length, read };
  });
}

/** `condition` is `assisted` or `strict`. Any other word sets none. */
export function targetOf(moves: number, seconds: number, condition = ''): Target {
  const word = condition.toLowerCase();
  return { moves, milliseconds: seconds * 1000, ...((word === 'assisted' || word === 'strict') && { [word]: true }) };
}

/** A win takes at least one move for each card that is not home. */
export function isPossible({ start }: Deal, target: Target | undefined): boolean {
  return !target || target.moves >= DECK.length - countHome(start);
}

/** A board's id does not fix its cards, so the link holds them. Dots become `0`, because chats cut links at dots. */
function formatDeal({ id, start }: Deal): string {
  return id.kind === 'board' ? BOARD + encodePosition(start).replaceAll('.', '0') : formatDealId(id).replace('#', '');
}

function parseDeal(rules: Rules, text: string): Deal | undefined {
  if (text.startsWith(BOARD)) {
    const start = decodePosition(rules, text.slice(BOARD.length).replaceAll('0', '.'));
    return start && !isWon(start) ? boardDeal(start) : undefined;
  }
  const id = parseDealId(text);
  const deal = id.ok ? dealOf(rules, id.value) : undefined;
  return deal && formatDeal(deal) === text ? deal : undefined;
}
