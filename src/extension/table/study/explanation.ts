// What the study says of the move on show, and of the whole game.
import { describeAction, isSameAction } from '../../../engine/action';
import { type NodeId, moveCount, positionOf, turnAt } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import { counted } from '../../../engine/wording';
import { type Cost, type Explanation, describeCost } from '../../../protocol/study';
import { costOf } from '../../analysis/review';
import { describeMove } from '../../model/narration';
import { isDue } from './jobs';
import { betterOnShow } from './solverLine';
import { type Lesson, type Study, appraisalOf, subjectOf } from './study';

const SOLVER_FAILED = 'The solver failed.';

export function explanationOf(study: Study): Explanation {
  const { lesson } = study;
  return (lesson && explainLesson(study, lesson)) ?? explainMove(study, subjectOf(study));
}

export function outcomeOf(study: Study): string {
  const [{ game }, { played }, { worths }] = [study.dealt, study, appraisalOf(study)];
  const moves = counted(moveCount(game, played), 'move');
  if (isWon(positionOf(game, played))) return `Won in ${moves}`;
  return worths[played]!.least === Infinity && played > 0 ? `Lost after ${moves}` : `${moves} played`;
}

export function summaryOf(study: Study): string {
  const start = appraisalOf(study).worths[0]!;
  if (study.isTextBroken) return 'The text has a fault, so the board is not following it.';
  if (study.hasFailed) return SOLVER_FAILED;
  if (study.progress !== undefined) return 'Reviewing…';
  if (start.least === Infinity) return 'This deal cannot be won.';
  if (start.best === Infinity) return 'The solver could not tell whether this deal can be won.';
  return `The ${start.best === start.least ? 'shortest' : 'best known'} win takes ${counted(start.best, 'move')}.`;
}

function explainMove(study: Study, node: NodeId): Explanation {
  const [{ game }, appraisal] = [study.dealt, appraisalOf(study)];
  const [turn, cost, worth] = [turnAt(game, node), costOf(appraisal, node), appraisal.worths[node]!];
  const title = turn ? `Move ${moveCount(game, turn.parent) + 1}: ${describeMove(game, node)}` : 'The deal';
  const say = (tone: Explanation['tone'], verdict: string): Explanation => ({ tone, title, verdict });
  const advice = betterOnShow(study);
  if (turn && cost && advice) {
    const isAutoplay = isSameAction(advice.action, turn.action);
    const verdict = `${isAutoplay ? 'Its autoplay' : 'It'} ${describeCost(cost)}.`;
    const instead = describeAction(positionOf(game, turn.parent), advice.action);
    const better = isAutoplay ? `${instead}, with fewer cards sent home` : instead;
    return { ...say(cost.kind === 'fatal' ? 'fatal' : 'costly', verdict), better, basis: basisOf(study, cost) };
  }
  if (isWon(positionOf(game))) return say('good', `Won in ${counted(moveCount(game), 'move')}.`);
  if (worth.least === Infinity) return say('plain', turn ? 'The game was already lost.' : 'It cannot be won.');
  if (!worth.isJudged || (turn && !appraisal.worths[turn.parent]!.isJudged))
    return say('plain', study.hasFailed ? SOLVER_FAILED : 'The solver is thinking…');
  if (worth.best === Infinity) return say('plain', 'The solver could not tell whether a win is left.');
  if (!cost) return say('plain', 'Try a move, or ask for the solver’s line.');
  const quality = study.solverNodes.has(node) ? 'The solver’s move' : 'As good as the solver’s move';
  const isShortest = cost.kind === 'moves' && cost.isProved;
  return { ...say('good', `${quality}, to win in ${worth.best}.`), basis: isShortest ? 'Proved the best.' : undefined };
}

/** Nothing where the move on show speaks for itself. */
function explainLesson(study: Study, { phase, tasks, task, tried, results }: Lesson): Explanation | undefined {
  const [{ game }, appraisal] = [study.dealt, appraisalOf(study)];
  const waiting = (text: string): string => (study.hasFailed ? SOLVER_FAILED : text);
  switch (phase) {
    case 'preparing':
      return { tone: 'plain', title: 'One moment', verdict: waiting('The solver is looking for your worst moves…') };
    case 'judging':
      return { tone: 'plain', title: describeMove(game, tried!), verdict: waiting('The solver is thinking…') };
    case 'asking': {
      const node = tried ?? tasks[task]!;
      const cost = costOf(appraisal, node);
      const harm = cost ? describeCost(cost) : 'led to no win that the solver could find';
      const verdict = `You ${tried ? 'tried' : 'played'} ${describeMove(game, node)}, which ${harm}.`;
      const title = tried ? 'Not that one: try again' : 'Find a better move';
      return { tone: cost?.kind === 'fatal' ? 'fatal' : 'costly', title, verdict };
    }
    case 'answered':
      if (results[task] !== 'found' || game.cursor !== tried || isDue(study, tried)) return undefined;
      return {
        tone: 'good',
        title: 'Well found',
        verdict: `${describeMove(game, tried)} is as good as the solver’s move.`,
      };
    case 'over': {
      if (tasks.length === 0)
        return { tone: 'good', title: 'Nothing to learn', verdict: 'The solver found no better move.' };
      const found = results.filter((result) => result === 'found').length;
      return { tone: 'good', title: 'That was the last', verdict: `You found ${found} of ${tasks.length}.` };
    }
  }
}

function basisOf({ progress }: Study, cost: Cost): string {
  if (cost.kind === 'fatal' || cost.least === cost.moves) return 'Proved.';
  if (cost.least > 0) return `Estimated; at least ${cost.least} proved.`;
  return progress === undefined ? 'Estimated.' : 'A first estimate.';
}
