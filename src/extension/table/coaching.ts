// What the solver's answers add to a sitting.
import { moveCount, movesPlayed, positionOf, turnAt } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Answer, Progress } from '../../engine/solver/answer';
import { lineIn, verdictIn, withAnswer, withLine, withVerdict } from '../analysis/book';
import { type Par, mergePar } from '../model/par';
import type { CoachEvent } from './events';
import { noHint } from './hints';
import { dealKey } from './queries';
import type { Coaching, Sitting, State } from './state';
import { SOLVER_FAILED, coach, say } from './updates';

type ProofStatus = NonNullable<Coaching['proof']>['status'];

export function reduceCoaching(state: State, event: CoachEvent): State {
  if (event.type === 'par') return forDeal(state, event.deal, (sitting) => withParSearch(sitting, event.found));
  if (event.type === 'parLine') return forDeal(state, event.deal, (sitting) => learnPar(sitting, event.par));
  const { own } = state;
  if (!own) return state;
  const { book, proof } = own.coaching;
  switch (event.type) {
    case 'graded':
      return coach(state, { difficulty: event.difficulty });
    case 'outlook':
      return coach(state, { book: withVerdict(book, event.position, event.answer) });
    case 'hintLine': {
      const learnt = withAnswer(book, event.position, event.answer);
      const isAnswered = lineIn(learnt, event.position) || verdictIn(learnt, event.position) === 'unwinnable';
      const next = coach(state, { book: learnt });
      return isAnswered ? next : noHint(next, 'No hint: the solver found no win from here');
    }
    case 'solverFailed':
      return say(coach(state, { failedAt: event.position, hintsAsked: 0, isBackAsked: false }), SOLVER_FAILED);
    case 'proof': {
      const { status, progress } = event;
      if (progress) return { ...state, own: withProgress(own, status, progress) };
      return coach(state, { proof: { status, progress: status === 'running' ? undefined : proof?.progress } });
    }
  }
}

/** What the position on the table shows without a search: that it follows a lost one, or is a win that betters par. */
export function observe(sitting: Sitting): Sitting {
  const { game, ending } = sitting.attempt;
  const { book } = sitting.coaching;
  const [position, parent] = [positionOf(game), turnAt(game)?.parent];
  if (!verdictIn(book, position) && verdictIn(book, positionOf(game, parent ?? 0)) === 'unwinnable')
    return withCoaching(sitting, { book: withVerdict(book, position, { verdict: 'unwinnable' }) });
  const win = isWon(position) ? game.cursor : ending?.won ? ending.node : undefined;
  const { par, parSearch } = sitting.coaching;
  if (win === undefined || parSearch !== 'done' || moveCount(game, win) >= (par?.line.length ?? Infinity))
    return sitting;
  const learnt = learnPar(sitting, { line: movesPlayed(game, win), lowerBound: 0 });
  return withCoaching(learnt, { beatenPar: par?.line.length });
}

export function finalPar({ par, parSearch }: Coaching): Par | undefined {
  return parSearch === 'done' ? par : undefined;
}

function withParSearch(sitting: Sitting, found: Par | Answer | 'failed'): Sitting {
  if (found === 'failed') return withCoaching(sitting, { parSearch: 'failed' });
  return withCoaching('verdict' in found ? learnAnswer(sitting, found) : learnPar(sitting, found), {
    parSearch: 'done',
  });
}

/** A proof tells all that is known of par, since an earlier search may have proved more than it has yet. */
function withProgress(sitting: Sitting, status: ProofStatus, { answer: found, spent }: Progress): Sitting {
  const learnt = learnAnswer(sitting, found);
  const { par } = learnt.coaching;
  const answer: Answer = par ? { verdict: 'winnable', moves: par.line, lowerBound: par.lowerBound } : found;
  return withCoaching(learnt, { proof: { status, progress: { answer, spent } } });
}

/** An answer about the deal's start. */
function learnAnswer(sitting: Sitting, answer: Answer): Sitting {
  if (answer.verdict === 'winnable') return learnPar(sitting, { line: answer.moves, lowerBound: answer.lowerBound });
  return withCoaching(sitting, { book: withVerdict(sitting.coaching.book, sitting.attempt.game.start, answer) });
}

function learnPar(sitting: Sitting, found: Par): Sitting {
  const { book, par: old } = sitting.coaching;
  const par = mergePar(old, found);
  if (par === old) return sitting;
  return withCoaching(sitting, { par, book: withLine(book, sitting.attempt.game.start, par.line) });
}

function withCoaching(sitting: Sitting, change: Partial<Coaching>): Sitting {
  return { ...sitting, coaching: { ...sitting.coaching, ...change } };
}

function forDeal(state: State, deal: string, change: (sitting: Sitting) => Sitting): State {
  const apply = (sitting: Sitting): Sitting => (dealKey(sitting.attempt) === deal ? change(sitting) : sitting);
  return { ...state, own: state.own && apply(state.own), left: state.left.map(apply) };
}
