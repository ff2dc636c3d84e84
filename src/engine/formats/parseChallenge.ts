// Result lines and challenge links, alone or inside a message.
import { type Result, fail, ok } from '../result';
import { type Challenge, findChallengePaths, isPossible, parseChallengePath } from './challengeLink';
import type { PlainCode } from './fault';
import { refuse } from './lines';
import { type Outline, holdsBoard } from './outline';
import { findResultLines } from './resultLine';
import type { Context, Parsed } from './script';

export function* parseChallenge({ body }: Outline, context: Context): Parsed {
  // Above a board or moves, a result is only a title.
  if (holdsBoard(body) || body.some(({ looks, words }) => looks === 'moves' && words.length > 2)) return undefined;
  const starts: number[] = [];
  let text = '';
  for (const line of body) {
    starts.push(text.length);
    text += `${line.text}\n`;
  }
  yield;
  const links = findChallengePaths(text).map(({ path, index }) => ({
    index,
    length: 1,
    read: parseChallengePath(path),
  }));
  yield;
  const results = findResultLines(text).map(({ rules, id, target, index, length }) => {
    const deal = context.findDeal(rules, id);
    const read: Result<Challenge, PlainCode> = !deal
      ? fail('unknown-board')
      : isPossible(deal, target)
        ? ok({ rules, deal, target })
        : fail('impossible-result');
    return { index, length, read };
  });
  const found = [...links, ...results];
  if (!found[0]) return undefined;
  const taken = found.filter(({ read }) => read.ok);
  const touches = ({ index, length }: (typeof found)[number], at: number): boolean =>
    index < (starts[at + 1] ?? Infinity) && index + length > starts[at]!;
  const first = body.find((_, at) => touches(taken[0] ?? found[0]!, at))!;
  if (!found[0].read.ok && taken.length === 0) return refuse(first, found[0].read.error);

  const challenges = taken.flatMap(({ read }) => (read.ok ? [read.value] : []));
  // Earlier releases wrote `assisted` or `strict` in the line, and left it out of the line's link.
  const likely = challenges
    .map((link) => challenges.filter((line) => isSameWin(link, line)).at(-1) ?? link)
    .map(({ rules, deal, target }) => ({ rules, deal, challenge: { target } }));
  const skipped = body.filter(({ looks }, at) => looks !== 'rule' && !taken.some((each) => touches(each, at)));
  return ok({ first, likely, others: [], items: [], faults: [], skipped });
}

function isSameWin(one: Challenge, other: Challenge): boolean {
  const factsOf = ({ rules, deal, target }: Challenge): string =>
    [rules.name, deal.id.kind, deal.id.value, target?.moves, target?.milliseconds].join();
  return factsOf(one) === factsOf(other);
}
