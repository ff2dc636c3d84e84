import type { Preferences } from '../../preferences';
import { narrateArrival } from '../model/narration';
import { rulesInSettings } from '../model/settings';
import { narrate, tell } from './state/announce';
import { passTime } from './state/clock';
import { listDeal, startRequestedDeal } from './deals/dealing';
import type { Event } from './events';
import { mergeStored, showMode, shownGame, withCurrentGame } from './state/games';
import { noteAnalysis } from './learning';
import { withoutQuestions } from './modes/play';
import { dealIfBare, reduceDeal } from './deals/requests';
import { askOwnGame, goBack, sendToMode, sendToPlay, sendCardEvent, openMode, playOnFromMode } from './routing';
import { type PageName, type State, type TabState, write } from './state';

/** The only way that a state changes. It applies the event, and then starts any deal that is ready. */
export function reduce(state: State, event: Event, now: number): State {
  const applied = apply(passTime({ ...state, writes: [] }, now), event);
  return listDeal(dealIfBare(startRequestedDeal(applied)));
}

function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'tab':
      return withTab(state, event.tab);
    case 'ready':
      return { ...state, answered: 0, clockShift: event.localTime - state.now };
    case 'focus':
      return { ...state, isFocused: event.focused, activeAt: state.now, clockShift: event.localTime - state.now };
    case 'page':
      return withPage(state, event.page);
    case 'preferences':
      return withPreferences(state, event.preferences);
    case 'records':
      return { ...state, records: event.records };
    case 'loaded':
      return mergeStored(state, event, event.resumes);
    case 'workEnded':
      return { ...state, work: event.work };
    case 'say':
      return tell(state, event.text);
    case 'gameAnalysed':
      return noteAnalysis(state, event);
    case 'tick':
      return state;
    case 'declineLessons':
      return write(state, { kind: 'fact', fact: { kind: 'lessonsOffered' } });
    case 'moveIgnored':
      return { ...state, answered: state.answered + 1 };
    case 'move':
      return sendCardEvent({ ...state, answered: state.answered + 1 }, event);
    case 'undo':
    case 'redo':
    case 'restart':
    case 'sendAllHome':
    case 'hint':
    case 'backToWinnable':
    case 'escape':
      return sendCardEvent(state, event);
    case 'canIWin':
      return askOwnGame(state, event);
    case 'open':
      return openMode(state, event);
    case 'inMode':
      return sendToMode(state, event);
    case 'inPlay':
      return sendToPlay(state, event.event, event.deal);
    case 'leave':
      return showMode(state, undefined);
    case 'back':
      return goBack(state);
    case 'playOn':
      return playOnFromMode(state);
    default:
      return reduceDeal(state, event);
  }
}

/** Cancels pending hints and questions, since a late answer could move a card behind the page. */
function withPage(state: State, page: PageName | undefined): State {
  const play = state.currentGame;
  const currentGame = play && withoutQuestions(play);
  return { ...state, currentGame, page };
}

/**
 * If the settings now name the game on the table, remember that. Say the player was dealt Baker's Game by a link, then
 * sets `game` to `bakers` and back to `freecell`: the next deal must be FreeCell.
 */
function withPreferences(state: State, preferences: Preferences): State {
  const play = state.currentGame;
  const { name } = rulesInSettings(preferences);
  const changed = { ...state, preferences };
  if (name !== play?.attempt.game.rules.name || name === play.attempt.gameSetting) return changed;
  return withCurrentGame(changed, { ...play, attempt: { ...play.attempt, gameSetting: name } });
}

function withTab(state: State, tab: TabState): State {
  if (tab === 'closed') return close(state);
  if (state.tab !== 'closed') return { ...state, tab };
  const page = state.page ?? (state.isShowDue && state.preferences.startupShow ? 'show' : undefined);
  const opened = { ...state, tab, page, isShowDue: false };
  const shown = shownGame(state);
  return shown ? { ...narrate(opened, narrateArrival(shown)), notice: state.notice } : opened;
}

/** Closing the tab cancels pending deals and leaves the mode. The player's game is kept. */
function close(state: State): State {
  const isProving = state.currentGame?.proof?.status === 'running';
  const quiet = isProving ? sendToPlay(state, { type: 'proof', status: 'cancelled' }, undefined) : state;
  const left = showMode(quiet, undefined);
  return { ...left, tab: 'closed', isFocused: false, page: undefined, request: undefined, work: undefined };
}
