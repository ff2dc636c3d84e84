// A link that opens a deal in a friend's editor. Links are kept in chats for years, so this format never changes.
import { DECK } from '../card';
import { type Deal, boardDeal, dealOf, formatDealId, parseDealId } from '../deal';
import { countHome, isWon } from '../position';
import { decodePosition, encodePosition } from '../positionCode';
import { type Result, fail, ok } from '../result';
import { type Rules, parseRules } from '../rules';
import type { Target } from '../target';
import { MAX_CHALLENGES } from './size';

export interface Challenge {
  readonly rules: Rules;
  readonly deal: Deal;
  /** None if the friend gave up. */
  readonly target: Target | undefined;
}

/** `env.uriScheme`, and the extension's id. */
export interface LinkAddress {
  readonly scheme: string;
  readonly extensionId: string;
}

export type LinkFault = 'link-syntax' | 'link-game' | 'link-deal' | 'link-target';

const LONGEST_PATH = 200;
const PATH = /^\/challenge\/([a-z\d-]+)\/([A-Za-z\d-]+)(?:\/(?:(assisted|strict)-)?(\d{1,6})moves-(\d{1,8})s)?$/;
const BOARD = 'board-';
/** The underscores and dots after a link belong to the sentence around it. */
const LINK_IN_TEXT = /:\/\/[\w-]{1,99}\.[\w-]{1,99}(\/challenge\/[A-Za-z\d/-]{0,250})/g;

/** `vscode://publisher.name/challenge/freecell/617/91moves-187s`. It has no query, which editors and chats re-encode. */
export function formatChallengeLink({ scheme, extensionId }: LinkAddress, { rules, deal, target }: Challenge): string {
  const condition = target?.assisted ? 'assisted-' : target?.strict ? 'strict-' : '';
  const goal = target ? `/${condition}${target.moves}moves-${Math.round(target.milliseconds / 1000)}s` : '';
  return `${scheme}://${extensionId}/challenge/${rules.name}/${formatDeal(deal)}${goal}`;
}

/** The inverse of `formatChallengeLink`, from the link's path. */
export function parseChallengePath(path: string): Result<Challenge, LinkFault> {
  const [, game, dealText, condition, moves, seconds] = (path.length <= LONGEST_PATH && PATH.exec(path)) || [];
  if (!game || !dealText) return fail('link-syntax');
  const rules = parseRules(game);
  if (!rules.ok) return fail('link-game');
  const deal = parseDeal(rules.value, dealText);
  if (!deal) return fail('link-deal');
  const target = moves ? targetOf(Number(moves), Number(seconds), condition) : undefined;
  return isPossible(deal, target) ? ok({ rules: rules.value, deal, target }) : fail('link-target');
}

/** The paths of the links in a message. Any scheme will do, since the friend may use another editor. */
export function findChallengePaths(text: string): { readonly path: string; readonly index: number }[] {
  return [...text.matchAll(LINK_IN_TEXT)]
    .slice(0, MAX_CHALLENGES)
    .map((match) => ({ path: match[1]!, index: match.index }));
}

/** `condition` is `assisted` or `strict`. Any other word sets none. */
export function targetOf(moves: number, seconds: number, condition = ''): Target {
  const word = condition.toLowerCase();
  return { moves, milliseconds: seconds * 1000, ...((word === 'assisted' || word === 'strict') && { [word]: true }) };
}

/** A win takes at least a move for each card that is not home. */
export function isPossible({ start }: Deal, target: Target | undefined): boolean {
  return !target || target.moves >= DECK.length - countHome(start);
}

/** A board's id does not fix its cards, so the link holds them, with `0` for the dots that chats cut or join. */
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
