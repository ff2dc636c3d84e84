// What the panel says of the move on show, and of the whole game.
import { minBy } from 'es-toolkit';
import { isSameAction } from '../../../../engine/action';
import { type NodeId, childrenOf, lineEnd, moveCount, pathTo, positionOf, turnAt } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import type { Cost, Explanation, Mark, ReviewView } from '../../../../protocol/review';
import { describeAction } from '../../../../words/cards';
import { describeDifference, describeLoss, summarizeLoss } from '../../../../words/reasons';
import { describeChances, describeMark, percentOf } from '../../../../words/review';
import { t } from '../../../../words/t';
import { type Assessment, type TurningPoint, costOf, isRealFall, smoothed, weightOf } from '../../../analysis/review';
import { describeMove } from '../../../model/narration';
import { lostNodeOnShow } from './jobs';
import {
  type Review,
  appraisalOf,
  betterOnShow,
  gameOf,
  isLost,
  isPlayed,
  isSolvers,
  subjectOf,
  turningPointAt,
} from './state';

/** Estimated chances below this make a position, or a deal, a hard one. */
const POOR_CHANCES = 0.2;

type Verdict = Omit<Explanation, 'title'>;

export function outcomeOf(review: Review): string {
  const game = gameOf(review);
  const { played } = review.document;
  const { lostFrom, isWinnable } = review.story;
  const moves = moveCount(game, played);
  if (isWon(positionOf(game, played))) return t('Won in {moves, plural, one {# move} other {# moves}}', { moves });
  if (lostFrom) return t('Lost at move {number}', { number: numberOf(review, lostFrom) });
  if (isWinnable && moves > 0)
    return t('Still winnable after {moves, plural, one {# move} other {# moves}}', { moves });
  return t('{moves, plural, one {# move} other {# moves}} played', { moves });
}

export function summaryOf(review: Review): string {
  const { story, measure, costProgress, isStoryComplete } = review;
  if (review.halt) return '';
  if (story.lostFrom === 0) return t('This deal cannot be won, so no move is to blame.');
  if (measure === 'par' ? costProgress !== undefined : !isStoryComplete) return t('Reviewing…');
  if (measure === 'chances') {
    if (!isWon(positionOf(gameOf(review), review.document.played))) return t('No move hurt your chances much.');
    return story.samples[0]!.chances < POOR_CHANCES
      ? t('A hard deal, won without a real mistake.')
      : t('Well played: no move hurt your chances much.');
  }
  const isKnown = appraisalOf(review).worths[0]!.best < Infinity;
  return isKnown ? t('No move was wasted.') : t('The solver could not tell whether this deal can be won.');
}

export function followingOf({ file, fileFault }: Review): ReviewView['following'] {
  if (!file) return undefined;
  const values = { file: file.name };
  if (!fileFault) return { text: t('Following {file}. Write notes there.', values), isFault: false };
  const text =
    fileFault === 'broken'
      ? t('{file} has a fault, so the board is waiting.', values)
      : t('{file} was closed or deleted, so the board no longer follows it.', values);
  return { text, isFault: true };
}

export function markOf({ isFatal, before, after }: TurningPoint): Mark {
  return isFatal ? { kind: 'fatal' } : { kind: 'fall', before, after };
}

export function explanationOf(review: Review): Explanation {
  const subject = subjectOf(review);
  const title = subject
    ? t('Move {number}: {move}', { number: numberOf(review, subject), move: describeMove(gameOf(review), subject) })
    : t('The deal');
  return { title, ...verdictOn(review, subject), better: betterThanSubject(review) };
}

function verdictOn(review: Review, node: NodeId): Verdict {
  const game = gameOf(review);
  const point = turningPointAt(review, node);
  if (point && (point.isFatal || review.measure === 'chances')) return ofTurningPoint(review, point);
  if (isLost(review, node)) return ofLostPosition(review);
  if (isWon(positionOf(game)))
    return {
      tone: 'good',
      verdict: t('Won in {moves, plural, one {# move} other {# moves}}.', { moves: moveCount(game) }),
    };
  if (node === 0) return plain(t('Try a move, or ask for the solver’s line.'));
  if (isSolvers(review, node)) {
    const moves = moveCount(game, lineEnd(game, node));
    return { tone: 'good', verdict: t('The solver’s move, on its way to a win in {moves}.', { moves }) };
  }
  if (review.measure === 'par') return againstPar(review, node);
  if (isPlayed(review, node)) return ofPlayedMove(review, node);
  const assessment = review.assessments.get(node);
  return assessment?.kind === 'sound' ? ofTriedMove(review, assessment) : waiting(review);
}

function ofTurningPoint(review: Review, point: TurningPoint): Verdict {
  const reason = point.difference.cause === 'subtle' ? undefined : describeDifference(point.difference);
  if (!point.isFatal)
    return {
      tone: 'warn',
      verdict: describeMark(markOf(point)),
      reason: reason ?? t('The trouble only shows several moves later.'),
    };
  const loss = review.losses.get(point.node);
  return {
    tone: 'bad',
    verdict: fatalVerdict(review, point),
    basis: t('Proved'),
    reason,
    loss: loss && t('After your move: {loss}', { loss: summarizeLoss(loss) }),
  };
}

function fatalVerdict(review: Review, point: TurningPoint): string {
  const { node, before } = point;
  if (!isPlayed(review, node)) {
    // The turns of the game itself have lower ids than any that is tried in its review.
    const isTakenBack = node <= (review.takenBack[0] ?? 0);
    return isTakenBack ? t('This move would have lost the game, but you went back.') : t('This move loses the game.');
  }
  return before < POOR_CHANCES
    ? t('This move lost the game, which was already hard to save.')
    : describeMark(markOf(point));
}

function ofLostPosition(review: Review): Verdict {
  const node = lostNodeOnShow(review)!;
  const loss = review.losses.get(node);
  return {
    ...plain(review.story.lostFrom === 0 ? t('This deal cannot be won.') : t('The game was already lost.')),
    basis: t('Proved'),
    loss: loss && describeLoss(positionOf(gameOf(review), node), loss),
  };
}

function ofPlayedMove(review: Review, node: NodeId): Verdict {
  const { samples, hardMove } = review.story;
  if (hardMove?.node === node)
    return {
      tone: 'good',
      verdict: describeMark({ kind: 'rise', ...hardMove }),
      reason: t('This move is easy to miss.'),
    };
  const turn = pathTo(gameOf(review), node).length - 1;
  const nearest = minBy(smoothed(samples), (sample) => Math.abs(sample.turn - turn));
  if (!nearest) return waiting(review);
  return plain(describeChances(nearest.chances));
}

/** A move that is tried in place of a turning point is compared with it. */
function ofTriedMove(review: Review, tried: Extract<Assessment, { kind: 'sound' }>): Verdict {
  const game = gameOf(review);
  const rivals = childrenOf(game, turnAt(game, tried.node)!.parent);
  const point = review.story.turningPoints.find(({ node }) => rivals.includes(node));
  const chances = describeChances(tried.after);
  if (point?.isFatal && tried.isProvedWinnable)
    return { tone: 'good', verdict: t('This move keeps a win open.'), basis: t('Proved'), reason: chances };
  if (!point || !isRealFall(tried.after, point.after)) return plain(chances);
  const verdict = t('Better than your move: estimated chances of {after}%, against {played}%.', {
    after: percentOf(tried.after),
    played: percentOf(point.after),
  });
  return { tone: 'good', verdict };
}

function againstPar(review: Review, node: NodeId): Verdict {
  const appraisal = appraisalOf(review);
  const cost = costOf(appraisal, node);
  const { best, isJudged } = appraisal.worths[node]!;
  if (!cost) {
    const isSearched = isJudged && appraisal.worths[turnAt(gameOf(review), node)!.parent]!.isJudged;
    return isSearched ? plain(t('The solver could not tell whether a win is left.')) : waiting(review);
  }
  if (weightOf(cost) > 0) return { tone: 'warn', verdict: describeMark(cost), basis: basisOf(cost) };
  return {
    tone: 'good',
    verdict: t('It wastes no move, on the way to a win in {best}.', { best }),
    basis: cost.kind === 'moves' && cost.isProved ? t('Proved') : undefined,
  };
}

function betterThanSubject(review: Review): string | undefined {
  const action = betterOnShow(review)?.action;
  const game = gameOf(review);
  const turn = turnAt(game, subjectOf(review));
  if (!action || !turn) return undefined;
  return isSameAction(action, turn.action) && turn.automatic.length > 0
    ? t('Better: the same move, with fewer cards sent home after it.')
    : t('Better: {move}.', { move: describeAction(positionOf(game, turn.parent), action) });
}

function basisOf(cost: Cost): string {
  if (cost.kind === 'fatal' || cost.least === cost.moves) return t('Proved');
  return cost.least > 0 ? t('Estimate; at least {least} proved', { least: cost.least }) : t('Estimate');
}

function waiting({ halt }: Review): Verdict {
  if (halt === 'wouldAssist') return plain(t('You are playing this deal, so the solver says nothing until you ask.'));
  return plain(halt ? t('The solver failed.') : t('The solver is thinking…'));
}

function plain(verdict: string): Verdict {
  return { tone: 'plain', verdict };
}

/** Moves are counted in single cards, as the board counts them, so a turn has the number of its first. */
function numberOf(review: Review, node: NodeId): number {
  const game = gameOf(review);
  return moveCount(game, turnAt(game, node)!.parent) + 1;
}
