// What the solver's answers, and the player's own wins, add to a deal's par.
import { moveCount, movesPlayed } from '../../../../engine/game';
import type { Answer } from '../../../../engine/solver/answer';
import type { ParView } from '../../../../protocol';
import { verdictIn, withLine, withVerdict } from '../../../analysis/book';
import { type Par, figureOf, isProved, mergeFigures, mergePar } from '../../../model/par';
import { type Records, dealFacts } from '../../../model/records';
import { type Play, type Proof, withAnalysis } from './state';

export function finalPar({ analysis: { par, parSearch } }: Play): Par | undefined {
  return parSearch === 'done' ? par : undefined;
}

/** The deal's par, which is never worse than one that the records have seen. */
export function parView(play: Play, records: Records): ParView {
  const { attempt, analysis } = play;
  const par = finalPar(play);
  if (par) {
    const figure = mergeFigures(figureOf(par), dealFacts(records, attempt.game.rules, attempt.deal.id).par);
    return { kind: isProved(figure) ? 'proved' : 'known', moves: figure.moves };
  }
  if (analysis.parSearch === 'due' && analysis.parEstimate)
    return { kind: 'provisional', estimate: analysis.parEstimate };
  if (verdictIn(analysis.book, attempt.game.start) === 'unwinnable') return { kind: 'unwinnable' };
  return { kind: ({ due: 'thinking', done: 'unknown', failed: 'failed' } as const)[analysis.parSearch] };
}

export function endParSearch(play: Play, found: Par | Answer | 'failed'): Play {
  if (found === 'failed') return withAnalysis(play, { parSearch: 'failed' });
  return withAnalysis('verdict' in found ? learnAnswer(play, found) : learnPar(play, found), { parSearch: 'done' });
}

/** A proof's progress shows the merged par, since an earlier search may have proved a higher bound than this one. */
export function withProof(play: Play, { status, progress }: Proof): Play {
  if (!progress)
    return { ...play, proof: { status, progress: status === 'running' ? undefined : play.proof?.progress } };
  const learnt = learnAnswer(play, progress.answer);
  const { par } = learnt.analysis;
  const answer: Answer = par ? { verdict: 'winnable', moves: par.line, lowerBound: par.lowerBound } : progress.answer;
  return { ...learnt, proof: { status, progress: { answer, spent: progress.spent } } };
}

/** A win that is shorter than par becomes par. */
export function learnFromWin(play: Play): Play {
  const { game, ending } = play.attempt;
  const { par, parSearch } = play.analysis;
  if (!ending?.won || parSearch !== 'done' || moveCount(game, ending.node) >= (par?.line.length ?? Infinity))
    return play;
  const learnt = learnPar(play, { line: movesPlayed(game, ending.node), lowerBound: 0 });
  return withAnalysis(learnt, { beatenPar: par?.line.length });
}

export function learnPar(play: Play, found: Par): Play {
  const { book, par: old } = play.analysis;
  const par = mergePar(old, found);
  return par === old ? play : withAnalysis(play, { par, book: withLine(book, play.attempt.game.start, par.line) });
}

/** An answer about the deal's start. */
function learnAnswer(play: Play, answer: Answer): Play {
  if (answer.verdict === 'winnable') return learnPar(play, { line: answer.moves, lowerBound: answer.lowerBound });
  return withAnalysis(play, { book: withVerdict(play.analysis.book, play.attempt.game.start, answer) });
}
