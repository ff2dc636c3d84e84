// How results reach the records, and when an attempt that was left can be let go.
import { type Attempt, hasEnded, mergeAttempts } from '../model/attempt';
import { narrateArrival } from '../model/narration';
import { withPar, withResult } from '../model/records';
import { finalPar, observe } from './coaching';
import { sittings } from './queries';
import type { Sitting, State } from './state';
import { NOTHING_ASKED, coach, narrate, newSitting, seat } from './updates';

/** Puts every new or bettered result and par into the records. */
export function fileResults(state: State, before: State): State {
  let { records } = state;
  const [{ machine }, { statistics, saveDeals }] = [state, state.preferences];
  const file = (unobserved: Sitting): Sitting => {
    const sitting = observe(unobserved);
    const [{ attempt, filed }, par] = [sitting, finalPar(sitting.coaching)];
    const old = sittings(before).find((other) => other.attempt.id === attempt.id);
    const isFiled = filed?.ending === attempt.ending && filed?.par === par?.line.length;
    if (hasEnded(attempt) && !isFiled)
      records = withResult(records, attempt, { par: par?.line.length, machine, statistics, saveDeals });
    if (par && par !== (old && finalPar(old.coaching)))
      records = withPar(records, attempt, { moves: par.line.length, lowerBound: par.lowerBound });
    if (!attempt.ending || isFiled) return sitting;
    return { ...sitting, filed: { ending: attempt.ending, par: par?.line.length, isSafe: false } };
  };
  const own = state.own && file(state.own);
  const left = state.left.map(file).filter((sitting) => !sitting.filed?.isSafe || awaitsPar(state, sitting));
  return { ...state, own, left, records };
}

/** A win is graded against the final par, even if the player has moved on before that is known. */
export function awaitsPar({ preferences }: State, { attempt, coaching }: Sitting): boolean {
  return preferences.par && coaching.parSearch === 'due' && attempt.ending?.won === true;
}

export function markSafe(state: State, id: string): State {
  const mark = (sitting: Sitting): Sitting =>
    sitting.attempt.id === id && sitting.filed ? { ...sitting, filed: { ...sitting.filed, isSafe: true } } : sitting;
  return { ...state, own: state.own && mark(state.own), left: state.left.map(mark) };
}

/** Takes in stored attempts: later copies of those here, and results that may never have reached the records. */
export function takeIn(start: State, attempts: readonly Attempt[], resume: string | undefined): State {
  const merged = attempts.reduce(takeInOne, start);
  // Either store can be behind the other, so every copy counts.
  const copies = [...merged.left.map(({ attempt }) => attempt), ...attempts].filter(({ id }) => id === resume);
  return copies.length > 0 && resume !== merged.own?.attempt.id ? seat(merged, copies.reduce(mergeAttempts)) : merged;
}

function takeInOne(state: State, found: Attempt): State {
  const { own, left, mode } = state;
  if (own?.attempt.id === found.id) {
    const attempt = mergeAttempts(own.attempt, found);
    const isLater = found.playedAt > own.attempt.playedAt;
    const merged = { ...state, own: { ...own, attempt } };
    return isLater ? caughtUp(merged, attempt, mode.kind === 'play') : merged;
  }
  const known = left.find(({ attempt }) => attempt.id === found.id);
  if (!known) return found.ending ? { ...state, left: [...left, newSitting(found)] } : state;
  const sitting = { ...known, attempt: mergeAttempts(known.attempt, found) };
  return { ...state, left: left.map((other) => (other === known ? sitting : other)) };
}

function caughtUp(state: State, attempt: Attempt, isOnShow: boolean): State {
  const cleared = coach(state, NOTHING_ASKED);
  return isOnShow ? narrate(cleared, narrateArrival(attempt)) : cleared;
}
