// Turns each command that deals (New Game, Next Deal, Daily Deal and so on) into a request for a deal.
import { numberedDeal } from '../../../engine/deal';
import { newGame } from '../../../engine/game';
import { LAST_DEAL_NUMBER } from '../../../engine/shuffle';
import { t } from '../../../words/t';
import { type Shuffle, shuffleFor } from '../../analysis/dealer';
import type { DealtGame } from '../../model/attempt';
import { isForStrictStreak, showsDealOf } from '../../model/counting';
import { hasResults, nextUnwonNumber } from '../../model/records';
import { tell } from '../state/announce';
import { nextRules } from '../state/context';
import { requestDeal, startRequestedDeal } from './dealing';
import type { DealEvent } from '../events';
import { openGames, setAsideFor } from '../state/games';
import { importGame, pastedTraits } from './importing';
import type { State } from '../state';

type ShuffleEvent = Omit<Extract<DealEvent, { type: 'shuffle' }>, 'type'>;

export function reduceDeal(state: State, event: DealEvent): State {
  const current = state.currentGame?.attempt;
  switch (event.type) {
    case 'newGame':
      return newGameOrChoice(state);
    case 'giveUp':
      return backToSetAside(state) ?? newGameOrChoice(state);
    case 'nextDeal':
      return nextDeal(state, event.skipsWon === true);
    case 'shuffle':
      return requestShuffle(state, event);
    case 'dailyDeal':
      if (!state.preferences.dailyDeal)
        return tell(state, t('The setting {name} is off.', { name: 'freecell.dailyDeal' }));
      return requestDeal(state, { kind: 'daily', rules: event.rules ?? nextRules(state), date: event.date });
    case 'playDeal':
      return requestDeal(state, { kind: 'ready', game: event.dealt });
    case 'challenge':
      return requestDeal(state, {
        kind: 'ready',
        game: event.dealt,
        traits: {
          challenge: event.target,
          strict: event.target?.strict === true && !canRehearse(state, event.dealt),
          ...pastedTraits(state, event.dealt),
        },
        setsAside: true,
      });
    case 'import':
      return importGame(state, event.dealt);
    case 'dealFound':
      return requestDeal(state, event.request);
    case 'dealNotFound':
      return tell(dealIfBare({ ...state, request: undefined }), event.text, 'refusal');
    case 'givingUp':
      return event.agreed && current ? startRequestedDeal(state, true) : { ...state, request: undefined };
    case 'upcomingFound':
      return { ...state, upcoming: event.upcoming };
  }
}

/** Deals a game if the board is open and has nothing to show. */
export function dealIfBare(state: State): State {
  const { currentGame, activeMode, request, tab } = state;
  return currentGame || activeMode || request || tab === 'closed'
    ? state
    : startRequestedDeal(requestShuffle(state, {}));
}

/** The shuffle that the player is likeliest to ask for next. */
export function nextShuffle(state: State): Shuffle {
  const attempt = state.currentGame?.attempt;
  return shuffleOf(state, { strict: attempt && isForStrictStreak(attempt) });
}

/** The player has an ordinary game of this deal under way, in which they could try a strict one's moves first. */
function canRehearse(state: State, dealt: DealtGame): boolean {
  return openGames(state).some((game) => !game.strict && showsDealOf(game, dealt));
}

function newGameOrChoice(state: State): State {
  return state.preferences.keepGame || !state.currentGame ? requestShuffle(state, {}) : { ...state, page: 'choose' };
}

/** Next Deal returns to a game that was set aside. Otherwise it repeats the last choice: by number, strict or shuffled. */
function nextDeal(state: State, skipsWon: boolean): State {
  const rules = nextRules(state);
  const { deal, daily, shuffled, strict, challenge } = state.currentGame?.attempt ?? {};
  const last = deal?.id.kind === 'numbered' && !daily && !shuffled && !challenge ? deal.id.value : undefined;
  const number = skipsWon ? nextUnwonNumber(state.records, rules, last ?? 0) : last && last + 1;
  const back = skipsWon ? undefined : backToSetAside(state);
  if (back) return back;
  if (!number || number > LAST_DEAL_NUMBER)
    return strict && !challenge ? requestShuffle(state, { strict }) : newGameOrChoice(state);
  const next = numberedDeal(rules, number);
  return requestDeal(state, { kind: 'ready', game: { deal: next, game: newGame(rules, next.start) } });
}

function backToSetAside(state: State): State | undefined {
  const game = setAsideFor(state, state.currentGame?.attempt);
  return game && requestDeal(state, { kind: 'ready', game });
}

function requestShuffle(state: State, event: ShuffleEvent): State {
  return requestDeal(state, { kind: 'shuffle', shuffle: shuffleOf(state, event), strict: event.strict });
}

/** A player who has finished no game gets an easy first deal. */
function shuffleOf(state: State, { rules = nextRules(state), difficulty, strict }: ShuffleEvent): Shuffle {
  const { preferences, currentGame, records } = state;
  const isFirstDeal = !currentGame && !hasResults(records) && preferences.difficulty === 'any';
  return shuffleFor(rules, {
    shuffle: preferences.shuffle,
    difficulty: difficulty ?? (isFirstDeal ? 'easy' : preferences.difficulty),
    winnableOnly: strict || preferences.winnableOnly,
  });
}
