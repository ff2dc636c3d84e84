// What the panel says of the move on show, and of the whole game.
import { isSameAction } from '../../../../engine/action';
import { type Turn, moveCount, positionOf, turnAt } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import type { Cost, Explanation } from '../../../../protocol/review';
import { describeAction } from '../../../../words/cards';
import { describeCost } from '../../../../words/costs';
import { describeFatal, describeLoss } from '../../../../words/reasons';
import { t } from '../../../../words/t';
import type { Advice } from '../../../analysis/advice';
import { costOf } from '../../../analysis/review';
import { describeMove } from '../../../model/narration';
import { type Review, appraisalOf, betterOnShow, subjectOf } from './state';

type Verdict = Omit<Explanation, 'title'>;

export function outcomeOf(review: Review): string {
  const { game } = review.dealt;
  const { played } = review;
  const moves = moveCount(game, played);
  if (isWon(positionOf(game, played))) return wonIn(moves);
  return appraisalOf(review).worths[played]!.least === Infinity && played > 0
    ? t('Lost after {moves, plural, one {# move} other {# moves}}', { moves })
    : t('{moves, plural, one {# move} other {# moves}} played', { moves });
}

export function summaryOf(review: Review): string {
  const { best, least } = appraisalOf(review).worths[0]!;
  if (review.fileFault === 'broken') return t('The text has a fault, so the board is not following it');
  if (review.fileFault === 'missing') return t('The file cannot be read, so the board is not following it');
  if (review.hasFailed) return t('The solver failed');
  if (review.progress !== undefined) return t('Reviewing…');
  if (least === Infinity) return t('This deal cannot be won');
  if (best === Infinity) return t('The solver could not tell whether this deal can be won');
  return best === least
    ? t('The shortest win takes {best, plural, one {# move} other {# moves}}', { best })
    : t('The best known win takes {best, plural, one {# move} other {# moves}}', { best });
}

export function explanationOf(review: Review): Explanation {
  const { game } = review.dealt;
  const subject = subjectOf(review);
  const turn = turnAt(game, subject);
  const title = turn
    ? t('Move {number}: {move}', { number: moveCount(game, turn.parent) + 1, move: describeMove(game, subject) })
    : t('The deal');
  const better = betterOnShow(review);
  return { title, ...(turn && better ? ofCostlyMove(review, turn, better) : ofOtherMove(review, turn)) };
}

function ofCostlyMove(review: Review, turn: Turn, { action }: Advice): Verdict {
  const subject = subjectOf(review);
  const cost = costOf(appraisalOf(review), subject)!;
  const fatal = review.fatals.get(subject);
  const before = positionOf(review.dealt.game, turn.parent);
  const move = describeAction(before, action);
  const isAutoplays = isSameAction(action, turn.action) && turn.automatic.length > 0;
  return {
    tone: cost.kind === 'fatal' ? 'fatal' : 'costly',
    verdict: describeCost(cost),
    basis: basisOf(review, cost),
    reason: fatal && describeFatal(fatal),
    better: isAutoplays
      ? t('Better: the same move, with fewer cards sent home after it')
      : t('Better: {move}', { move }),
  };
}

function ofOtherMove(review: Review, turn: Turn | undefined): Verdict {
  const { game } = review.dealt;
  const subject = subjectOf(review);
  const appraisal = appraisalOf(review);
  const { best, least, isJudged } = appraisal.worths[subject]!;
  const cost = costOf(appraisal, subject);
  const plain = (verdict: string): Verdict => ({ tone: 'plain', verdict });
  if (isWon(positionOf(game))) return { tone: 'good', verdict: wonIn(moveCount(game)) };
  if (least === Infinity) {
    const loss = review.losses.get(game.cursor) ?? review.fatals.get(game.cursor)?.loss;
    const verdict = turn ? t('The game was already lost') : t('This deal cannot be won');
    return { ...plain(verdict), reason: loss && describeLoss(positionOf(game), loss) };
  }
  if (!isJudged || (turn && !appraisal.worths[turn.parent]!.isJudged))
    return plain(review.hasFailed ? t('The solver failed') : t('The solver is thinking…'));
  if (best === Infinity) return plain(t('The solver could not tell whether a win is left'));
  if (!turn || !cost) return plain(t('Try a move, or ask for the solver’s line'));
  return {
    tone: 'good',
    verdict: review.solverNodes.includes(subject)
      ? t('The solver’s move, to win in {best}', { best })
      : t('As good as the solver’s move, to win in {best}', { best }),
    basis: cost.kind === 'moves' && cost.isProved ? t('Proved the best') : undefined,
  };
}

function basisOf({ progress }: Review, cost: Cost): string {
  if (cost.kind === 'fatal' || cost.least === cost.moves) return t('Proved');
  if (cost.least > 0) return t('Estimated; at least {least} proved', { least: cost.least });
  return progress === undefined ? t('Estimated') : t('A first estimate');
}

function wonIn(moves: number): string {
  return t('Won in {moves, plural, one {# move} other {# moves}}', { moves });
}
