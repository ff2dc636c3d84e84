import type { DealtGame } from '../../model/attempt';
import { type Effect, type Mode, type Step, leave } from '../common/mode';
import { studyJobs } from './jobs';
import { type StudyOptions, newStudy } from './opening';
import { reduceStudy } from './reduce';
import type { Study, StudyEvent } from './study';
import { bestLineFound, studyPointers } from './view';

export interface StudyOpening extends StudyOptions {
  readonly dealt: DealtGame;
}

export function openStudy({ dealt, ...options }: StudyOpening): Step<Study> {
  return { state: newStudy(dealt, options) };
}

export const studyMode: Mode<Study, StudyEvent> = {
  reduce(before, event, { preferences }) {
    if (event.type === 'escape') return leave(before);
    const own: StudyEvent =
      event.type === 'restart' || event.type === 'backToWinnable'
        ? { type: 'study', act: 'first' }
        : (event as StudyEvent);
    const { study, narration, refusal } = reduceStudy(before, own, preferences);
    const notice = refusal ? ({ text: refusal, tone: 'refusal' } as const) : own.type === 'study' ? null : undefined;
    return { state: study, narration, notice, effects: effectsOf(before, study) };
  },
  jobs: studyJobs,
  board: (study) => ({ dealt: study.dealt, mode: { kind: 'study' }, pointers: studyPointers(study) }),
};

function effectsOf(before: Study, study: Study): Effect[] {
  const { dealt } = study;
  const line = bestLineFound(study);
  const isShorter = line && line.length < (bestLineFound(before)?.length ?? Infinity);
  return [
    ...(study.hasShownSolver && !before.hasShownSolver ? [{ kind: 'helped', dealt } as const] : []),
    ...(isShorter ? [{ kind: 'par', dealt, par: { line, lowerBound: 0 } } as const] : []),
  ];
}
