import type { Preferences } from '../../preferences';
import { narrateArrival } from '../model/narration';
import { mergeRecords } from '../model/records';
import { passTime } from './clock';
import { reduceCoaching } from './coaching';
import { grantWish, listDeal, reduceDeal } from './dealing';
import { reduceDemo } from './demo';
import type { Event, PlayEvent } from './events';
import { giveHints } from './hints';
import { inStudy, reduceMode } from './modes';
import { reducePlay } from './play';
import { isCovered, rulesInSettings, shownGame } from './queries';
import { fileResults, markSafe, takeIn } from './results';
import type { State, TabState } from './state';
import { advance, coach, enter, narrate, say } from './updates';

/** The only way that a state changes. After the event come whatever hints, deals and results it has made due. */
export function reduce(state: State, event: Event, now: number): State {
  return fileResults(listDeal(grantWish(giveHints(apply(passTime(state, now), event)))), state);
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
      return { ...coach(state, { hintsAsked: 0, isBackAsked: false }), page: event.page };
    case 'preferences':
      return withPreferences(state, event.preferences);
    case 'records':
      return { ...state, records: mergeRecords(state.records, event.records) };
    case 'say':
      return say(state, event.text);
    case 'workEnded':
    case 'tick':
      return state;
    case 'moveIgnored':
      return { ...state, answered: state.answered + 1 };
    case 'found':
      return takeIn(state, event.attempts, event.resume);
    case 'resultSafe':
      return markSafe(state, event.attempt);
    case 'move':
      return onCards({ ...state, answered: state.answered + 1 }, event);
    case 'undo':
    case 'redo':
    case 'restart':
    case 'sendAllHome':
    case 'hint':
    case 'backToWinnable':
    case 'lostAt':
      return onCards(state, event);
    case 'shuffle':
    case 'wish':
    case 'import':
    case 'wishFailed':
    case 'givingUp':
      return reduceDeal(state, event);
    case 'par':
    case 'parLine':
    case 'graded':
    case 'outlook':
    case 'hintLine':
    case 'solverFailed':
    case 'proof':
      return reduceCoaching(state, event);
    case 'toggleDemo':
    case 'demoLine':
    case 'demoDeal':
    case 'demoRested':
    case 'demoFailed':
      return reduceDemo(state, event);
    case 'openStudy':
    case 'inStudy':
    case 'back':
    case 'playOn':
      return reduceMode(state, event);
  }
}

/** Whatever would move a card passes here, so nothing moves one that the player cannot see. */
function onCards(before: State, event: PlayEvent): State {
  if (isCovered(before)) return say(before, 'Close this page first', 'refusal');
  const state = { ...before, activeAt: before.now, page: undefined };
  const { mode, own } = state;
  if (mode.kind === 'play') return own ? reducePlay(state, own, event) : state;
  if (event.type === 'restart' || event.type === 'backToWinnable' || event.type === 'lostAt')
    return onCards(enter(state, { kind: 'play' }), event);
  if (mode.kind === 'study') return inStudy(state, event.type === 'move' ? event : { type: event.type });
  const obstacle = mode.stopped
    ? 'First choose: back to your game, or play on from here'
    : 'The demo is playing: Esc stops it';
  return say(state, obstacle, 'refusal');
}

function withPreferences(state: State, preferences: Preferences): State {
  const { game, gameSetting } = state.own?.attempt ?? {};
  const { name } = rulesInSettings(preferences);
  const changed = { ...state, preferences };
  return name === game?.rules.name && name !== gameSetting ? advance(changed, { type: 'madeTheSetting' }) : changed;
}

function withTab(state: State, tab: TabState): State {
  if (tab === 'closed') return close(state);
  if (state.tab !== 'closed') return { ...state, tab };
  const page = state.page ?? (state.isShowDue && state.preferences.startupShow ? 'show' : undefined);
  const [opened, shown] = [{ ...state, tab, page, isShowDue: false }, shownGame(state)];
  return shown ? { ...narrate(opened, narrateArrival(shown)), notice: state.notice } : opened;
}

/** A closed tab keeps the player's game, and wants nothing. */
function close(state: State): State {
  const proof = state.own?.coaching.proof;
  const quiet = proof?.status === 'running' ? reduceCoaching(state, { type: 'proof', status: 'cancelled' }) : state;
  return { ...enter(quiet, { kind: 'play' }), tab: 'closed', isFocused: false, page: undefined, wish: undefined };
}
