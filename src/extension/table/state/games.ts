// Which game is on the table, which games wait, and what must be stored when the current game changes.
import { type Attempt, type DealtGame, hasEnded, isSameDeal, isUnderWay, mergeAttempts } from '../../model/attempt';
import { narrateArrival } from '../../model/narration';
import { isRecorded } from '../../model/records';
import { narrate } from './announce';
import type { Board } from '../modes/mode';
import { contextOf } from './context';
import { type ActiveMode, modeBoard } from '../modes';
import { type DealAnalysis, NO_COACHING, type Play, finalPar, newPlay, playBoard } from '../modes/play';
import { type State, type Write, write } from '.';

export function boardOf(state: State): Board | undefined {
  const { activeMode, currentGame } = state;
  return activeMode ? modeBoard(activeMode, contextOf(state)) : currentGame && playBoard(currentGame, contextOf(state));
}

export function shownGame(state: State): DealtGame | undefined {
  return state.activeMode ? boardOf(state)?.dealt : state.currentGame?.attempt;
}

/** Whether an attempt is under way, and no other window has recorded a result for it. */
export function isOpen({ records }: State, attempt: Attempt | undefined): boolean {
  return attempt !== undefined && isUnderWay(attempt) && !isRecorded(records, attempt.id);
}

/** The games under way that this window knows of, the current one first. */
export function openGames(state: State): Attempt[] {
  const { currentGame, waitingGames } = state;
  return [...(currentGame ? [currentGame.attempt] : []), ...waitingGames].filter((game) => isOpen(state, game));
}

/** The game that was set aside for this one, if it is still under way. */
export function setAsideFor(state: State, attempt: Attempt | undefined): Attempt | undefined {
  return attempt?.waiting === undefined ? undefined : openGames(state).find(({ id }) => id === attempt.waiting);
}

/** Updates the current game. If this update ends the game, its result is stored. */
export function withCurrentGame(state: State, play: Play): State {
  const before = state.currentGame;
  const { attempt } = play;
  const isNewResult = hasEnded(attempt) && !(before?.attempt.ending && before.attempt.id === attempt.id);
  const results: Write[] = isNewResult ? [{ kind: 'result', attempt, par: finalPar(play)?.line.length }] : [];
  return write({ ...state, currentGame: play }, ...results, ...parWrites(before, play));
}

/** A par is written whenever it gets better. */
export function parWrites(before: Play | undefined, play: Play): Write[] {
  const par = finalPar(play);
  return par && par !== (before && finalPar(before)) ? [{ kind: 'par', dealt: play.attempt, par }] : [];
}

/** Shows a mode in place of the current game. Without a mode, shows the current game again. */
export function showMode(state: State, activeMode: ActiveMode | undefined): State {
  const currentGame = state.currentGame && { ...state.currentGame, coaching: NO_COACHING };
  const page = state.page === 'show' ? state.page : undefined;
  const next = { ...state, activeMode, modeBehind: undefined, currentGame, page, notice: undefined };
  const shown = shownGame(next);
  return shown && shown.game !== shownGame(state)?.game ? narrate(next, narrateArrival(shown)) : next;
}

/** Makes an attempt the current game. The previous one waits, if it is still under way. */
export function startGame(state: State, attempt: Attempt, analysis?: DealAnalysis): State {
  const old = state.currentGame;
  const isSame = old !== undefined && isSameDeal(old.attempt, attempt);
  const needsPar = old?.attempt.ending?.won && old.analysis.parSearch === 'due' && state.preferences.par;
  const play = newPlay(attempt, isSame ? forAnotherTry(old.analysis) : analysis);
  const started = write(
    {
      ...state,
      currentGame: play,
      waitingGames: openGames(state).filter(({ id }) => id !== attempt.id),
      awaitingPar: needsPar ? [...state.awaitingPar, old] : state.awaitingPar,
    },
    ...parWrites(old, play),
  );
  return narrate(showMode(started, undefined), narrateArrival(attempt));
}

/** Either this window or the storage may have the newer copy of a game, so the copies are merged. */
export function mergeStored(
  before: State,
  { current, waiting }: { readonly current?: Attempt; readonly waiting: readonly Attempt[] },
  resumes: boolean,
): State {
  const play = before.currentGame;
  const games = new Map<string, Attempt>();
  const copies = [...(play ? [play.attempt] : []), ...waiting, ...before.waitingGames, ...(current ? [current] : [])];
  for (const copy of copies) games.set(copy.id, games.has(copy.id) ? mergeAttempts(games.get(copy.id)!, copy) : copy);
  const waitingGames = [...games.values()].filter((game) => game.id !== play?.attempt.id && isOpen(before, game));
  const merged = { ...before, waitingGames };
  const state = play ? catchUp(merged, play, games.get(play.attempt.id)!) : merged;
  return resumes && current && current.id !== play?.attempt.id ? startGame(state, games.get(current.id)!) : state;
}

function catchUp(state: State, play: Play, attempt: Attempt): State {
  if (attempt.revision === play.attempt.revision) return { ...state, currentGame: { ...play, attempt } };
  const moved = { ...state, currentGame: { ...play, attempt, coaching: NO_COACHING } };
  return state.activeMode ? moved : narrate(moved, narrateArrival(attempt));
}

function forAnotherTry(analysis: DealAnalysis): DealAnalysis {
  return { ...analysis, beatenPar: undefined, parSearch: analysis.parSearch === 'done' ? 'done' : 'due' };
}
