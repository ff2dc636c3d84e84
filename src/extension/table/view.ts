// What the board draws of a state.
import { leadCard } from '../../engine/action';
import { formatDealId } from '../../engine/deal';
import { moveCount, positionOf } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Page, ParView, Snapshot, View, WinView } from '../../protocol';
import { verdictIn } from '../analysis/book';
import { type DealtGame, isAssisted, isAtRecordedWin } from '../model/attempt';
import { pointerTo } from '../model/narration';
import { dealFacts, hasResults, medalFor, recordsView, placeOf, streakOf } from '../model/records';
import { isClockRunning } from './clock';
import { finalPar } from './coaching';
import { momentOf, nextRules, shownGame } from './queries';
import type { Sitting, State } from './state';
import { studyPointers, studyView } from './study';

/** The two large parts are worked out again only when what they show has changed. */
const [recordsViewOf, studyViewOf] = [rememberingLast(recordsView), rememberingLast(studyView)];

export function viewOf(state: State): View {
  const [{ mode, own, preferences }, shown] = [state, shownGame(state)];
  return {
    preferences,
    snapshot: shown ? snapshotOf(state, shown) : null,
    clock: { milliseconds: own?.attempt.milliseconds ?? 0, running: isClockRunning(state) },
    page: pageOf(state),
    study: mode.kind === 'study' ? studyViewOf(mode.study) : null,
    attempt: own?.attempt.id ?? null,
  };
}

/** The deal's par, which is never worse than one that the records have seen. */
export function parOf({ records }: State, { attempt, coaching }: Sitting): ParView {
  const [par, { game, deal }] = [finalPar(coaching), attempt];
  if (par) {
    const recorded = dealFacts(records, game.rules, deal.id).par;
    const moves = Math.min(par.line.length, recorded?.moves ?? Infinity);
    return { kind: moves <= Math.max(par.lowerBound, recorded?.lowerBound ?? 0) ? 'proved' : 'known', moves };
  }
  if (verdictIn(coaching.book, game.start) === 'unwinnable') return { kind: 'unwinnable' };
  return { kind: ({ due: 'thinking', done: 'unknown', failed: 'failed' } as const)[coaching.parSearch] };
}

function snapshotOf(state: State, shown: DealtGame): Snapshot {
  const { mode, own, records, preferences } = state;
  const { deal, game, daily } = shown;
  const { bestMoves, medal } = dealFacts(records, game.rules, deal.id);
  const playing = mode.kind === 'play' ? own : undefined;
  const known = preferences.par ? playing : undefined;
  return {
    rules: game.rules,
    deal: formatDealId(deal.id),
    daily,
    position: positionOf(game),
    moves: moveCount(game),
    canUndo: game.cursor !== 0,
    canRedo: game.cursor !== game.tip,
    assisted: playing !== undefined && isAssisted(playing.attempt),
    mode:
      mode.kind === 'play'
        ? { kind: 'play', win: own && winOf(state, own) }
        : mode.kind === 'demo'
          ? { kind: 'demo', stopped: mode.stopped }
          : { kind: 'study' },
    change: state.change,
    notice: state.notice,
    waiting: waitingFor(state),
    par: known && parOf(state, known),
    difficulty: known?.coaching.difficulty ?? undefined,
    outlook: playing && preferences.outlook ? outlookOf(playing) : undefined,
    best: bestMoves !== undefined && medal ? { moves: bestMoves, medal } : undefined,
    isNewcomer: !hasResults(records),
    pointers: pointersOf(state),
    lastMove: pointerTo(game, game.cursor, 'played'),
    answered: state.answered,
  };
}

function pageOf(state: State): Page | null {
  const { page, records } = state;
  if (page !== 'scores' && page !== 'statistics') return page ? { kind: page } : null;
  return { kind: 'records', section: page, records: recordsViewOf(records, nextRules(state), momentOf(state).date) };
}

function outlookOf({ attempt, coaching }: Sitting): Snapshot['outlook'] {
  const position = positionOf(attempt.game);
  return verdictIn(coaching.book, position) ?? (coaching.failedAt === position ? 'failed' : 'thinking');
}

function pointersOf({ mode, own, preferences }: State): Snapshot['pointers'] {
  if (mode.kind === 'study') return studyPointers(mode.study);
  const hint = preferences.hints ? own?.coaching.hint : undefined;
  if (!own || !hint) return [];
  const { from, to } = hint.action;
  const card = leadCard(positionOf(own.attempt.game), hint.action);
  return [{ kind: 'advised', card, from, to: hint.isRevealed ? to : undefined }];
}

function waitingFor({ wish, own }: State): string | undefined {
  if (wish?.kind === 'daily') return 'Working out the daily deal…';
  if (wish?.kind === 'shuffled') return `Shuffling until a deal is ${wish.order.quality}…`;
  if (own?.coaching.hintsAsked) return 'Looking for a hint…';
  return own?.coaching.isBackAsked ? 'Looking for the move that lost the game…' : undefined;
}

function winOf(state: State, own: Sitting): WinView | undefined {
  const [{ records, preferences }, { attempt }] = [state, own];
  const { game } = attempt;
  if (!isWon(positionOf(game))) return undefined;
  const [moves, par] = [moveCount(game), parOf(state, own)];
  const counted = isAtRecordedWin(attempt);
  return {
    milliseconds: (counted ? attempt.ending : attempt).milliseconds,
    counted,
    place: counted ? placeOf(records, attempt) : undefined,
    streak: preferences.statistics ? streakOf(records, game.rules) : undefined,
    medal: !isAssisted(attempt) && 'moves' in par ? medalFor(moves, par.moves) : undefined,
    beatenPar: 'moves' in par && par.moves === moves ? own.coaching.beatenPar : undefined,
  };
}

function rememberingLast<Inputs extends unknown[], Output>(
  compute: (...inputs: Inputs) => Output,
): (...inputs: Inputs) => Output {
  let last: { readonly inputs: Inputs; readonly output: Output } | undefined;
  return (...inputs) => {
    if (!last || inputs.some((input, index) => input !== last?.inputs[index]))
      last = { inputs, output: compute(...inputs) };
    return last.output;
  };
}
