// What the board draws of a state.
import memoizeOne from 'memoize-one';
import { formatDealId } from '../../engine/deal';
import { moveCount, positionOf } from '../../engine/game';
import type { Page, Snapshot, View } from '../../protocol';
import { t } from '../../words/t';
import { pointerTo } from '../model/narration';
import { dealFacts, hasResults, isNewcomer, recordsView, wereLessonsOffered } from '../model/records';
import { choicesView } from './choices';
import { isClockRunning } from './state/clock';
import type { Board } from './modes/mode';
import { contextOf, momentOf, nextRules } from './state/context';
import { boardOf, isOpen, setAsideFor } from './state/games';
import type { State } from './state';
import { modeBookmark, modePanel } from './modes';

const recordsViewOf = memoizeOne(recordsView);
const choicesViewOf = memoizeOne(choicesView);

export function viewOf(state: State): View {
  const { activeMode, currentGame, preferences, work } = state;
  const board = boardOf(state);
  const bookmark = activeMode && modeBookmark(activeMode);
  return {
    preferences,
    snapshot: board ? snapshotOf(state, board) : null,
    clock: { milliseconds: currentGame?.attempt.milliseconds ?? 0, running: isClockRunning(state) },
    page: pageOf(state),
    panel: (activeMode && modePanel(activeMode, contextOf(state))) ?? null,
    bookmark: activeMode && bookmark !== undefined ? { mode: activeMode.kind, text: bookmark } : null,
    attempt: currentGame?.attempt.id ?? null,
    work: work ?? null,
  };
}

function snapshotOf(state: State, { dealt, waiting, ...ofMode }: Board): Snapshot {
  const { records, activeMode, currentGame } = state;
  const { deal, game, daily } = dealt;
  const { bestMoves, medal } = dealFacts(records, game.rules, deal.id);
  const attempt = currentGame?.attempt;
  const setAside = activeMode ? (isOpen(state, attempt) ? attempt : undefined) : setAsideFor(state, attempt);
  return {
    rules: game.rules,
    deal: formatDealId(deal.id),
    daily,
    position: positionOf(game),
    moves: moveCount(game),
    canUndo: game.cursor !== 0,
    canRedo: game.cursor !== game.tip,
    mode: { kind: activeMode?.kind ?? 'play' },
    change: state.change,
    notice: state.notice,
    waiting: searchForDeal(state) ?? waiting,
    best: bestMoves !== undefined && medal ? { moves: bestMoves, medal } : undefined,
    isNewcomer: !hasResults(records),
    offersLessons: !activeMode && isNewcomer(records) && !wereLessonsOffered(records),
    setAside: setAside && formatDealId(setAside.deal.id),
    pointers: [],
    lastMove: pointerTo(game, game.cursor, 'played'),
    answered: state.answered,
    ...ofMode,
  };
}

function pageOf(state: State): Page | null {
  const { page, records } = state;
  if (!page || page === 'show' || page === 'instructions') return page ? { kind: page } : null;
  const rules = nextRules(state);
  const { date } = momentOf(state);
  if (page === 'choose') return { kind: page, choices: choicesViewOf(records, rules, date) };
  return { kind: 'records', section: page, records: recordsViewOf(records, rules, date) };
}

function searchForDeal({ request }: State): string | undefined {
  if (request?.kind === 'daily') return t('Working out the daily deal…');
  if (request?.kind !== 'shuffle') return undefined;
  return request.shuffle.quality === 'winnable'
    ? t('Shuffling until a deal is winnable…')
    : t('Shuffling until a deal is of that difficulty…');
}
