// A friend's result lines and links, alone or inside a message.
import { formatDealId } from '../deal';
import { type Result, fail, ok } from '../result';
import { type Challenge, type Invitation, findLinks, isPossible } from './challengeLink';
import type { PlainCode } from './fault';
import { type Line, refuse } from './lines';
import { type Outline, holdsBoard } from './outline';
import { findResultLines } from './resultLine';
import type { Context, Parsed, Setup } from './script';

interface Found {
  readonly index: number;
  readonly length: number;
  readonly read: Result<Invitation, PlainCode>;
}

export function* parseMessage({ body }: Outline, context: Context): Parsed {
  // Above a board or moves, a result is only a title.
  if (holdsBoard(body) || body.some(({ looks, words }) => looks === 'moves' && words.length > 2)) return undefined;
  const starts: number[] = [];
  let text = '';
  for (const line of body) {
    starts.push(text.length);
    // Browsers and mail filters encode the link inside a redirect, some of them twice.
    text += `${line.text.replace(/%(?:25)?3A/gi, ':').replace(/%(?:25)?2F/gi, '/')}\n`;
  }
  yield;
  const links: Found[] = findLinks(text);
  yield;
  const results = findResultLines(text).map((line) => ({ ...line, read: invitationOf(line, context) }));
  const found = [...links, ...results];
  if (!found[0]) return undefined;
  const touches = ({ index, length }: Found, at: number): boolean =>
    index < (starts[at + 1] ?? Infinity) && index + length > starts[at]!;
  const lineOf = (each: Found): Line => body.find((_, at) => touches(each, at))!;

  const lines = challengesIn(results).map((line) => withConditions(line, challengesIn(links)));
  const challenges = [...lines, ...challengesIn(links).filter((link) => !lines.some((line) => isLinkOf(line, link)))];
  const taken = found.filter(({ read }) => read.ok);
  const first = taken[0] ?? found[0];
  if (!first.read.ok) return refuse(lineOf(first), first.read.error);
  if (challenges.length === 0 && 'puzzle' in first.read.value)
    return refuse(lineOf(first), { code: 'puzzle', number: first.read.value.puzzle });
  const setups = challenges.map(({ rules, deal, target }): Setup => ({
    rules,
    deal,
    challenge: { target },
    certainty: 'exact',
  }));
  const skipped = body.filter(({ looks }, at) => looks !== 'rule' && !taken.some((each) => touches(each, at)));
  return ok({ first: lineOf(first), setups, others: [], items: [], faults: [], skipped });
}

function invitationOf(line: ReturnType<typeof findResultLines>[number], context: Context): Found['read'] {
  if ('puzzle' in line) return ok({ puzzle: line.puzzle });
  const { rules, id, target } = line;
  const deal = context.findDeal(rules, id);
  if (!deal) return fail('unknown-board');
  return isPossible(deal, target) ? ok({ rules, deal, target }) : fail('impossible-result');
}

function challengesIn(found: readonly Found[]): Challenge[] {
  return found.flatMap(({ read }) => (read.ok && 'deal' in read.value ? [read.value] : []));
}

/** A line that was wrapped may have lost its `assisted` or `strict`, which its link still has. */
function withConditions(line: Challenge, links: readonly Challenge[]): Challenge {
  const link = links.find((each) => each.target && isLinkOf(line, each));
  return line.target?.assisted || line.target?.strict || !link ? line : link;
}

/** The line is preferred: a link of an earlier release lacks `assisted` and `strict`, and may be cut short in its number. */
function isLinkOf(line: Challenge, link: Challenge): boolean {
  const [lineId, linkId] = [formatDealId(line.deal.id), formatDealId(link.deal.id)];
  if (line.rules.name !== link.rules.name) return false;
  if (!link.target) return lineId.startsWith(linkId);
  return (
    lineId === linkId &&
    line.target?.moves === link.target.moves &&
    line.target.milliseconds === link.target.milliseconds
  );
}
