// Every way into a game ends in `begin`, after a question if a game under way would be given up.
import { formatDealId } from '../../engine/deal';
import { graft, moveCount, newGame, positionOf } from '../../engine/game';
import { isFreshDeal } from '../../engine/position';
import { scoreOf } from '../../engine/score';
import { counted } from '../../engine/wording';
import { orderFor, shuffledDeal } from '../analysis/dealer';
import { type Attempt, type DealtGame, isSameDeal } from '../model/attempt';
import { dailyDateOf, isDailyWon, withDeal } from '../model/records';
import type { DealEvent } from './events';
import { isOpen, momentOf, nextRules, nextSeed, rulesInSettings } from './queries';
import type { State, Wish } from './state';
import { advance, enter, say, seat } from './updates';

type ReadyWish = Extract<Wish, { kind: 'ready' }>;

export const ASSISTED = 'the game is assisted: it stays out of the high scores';

export function reduceDeal(state: State, event: DealEvent): State {
  switch (event.type) {
    case 'shuffle':
      return wishFor(state, { kind: 'shuffled', order: orderFor(event.rules, state.preferences, nextSeed(state)) });
    case 'wish':
      return wishFor(state, event.wish);
    case 'import':
      return importGame(state, event.dealt);
    case 'wishFailed':
      return say(grantWish({ ...state, wish: undefined }), event.text, 'refusal');
    case 'givingUp':
      return event.agreed && state.wish?.kind === 'ready' ? begin(state, state.wish) : { ...state, wish: undefined };
  }
}

/** Takes a wish as far as it goes without the solver or the player. A bare table wishes for a deal. */
export function grantWish(state: State): State {
  const { wish, own } = state;
  if (!wish) {
    const isBare = !own && state.mode.kind === 'play' && state.tab !== 'closed';
    return isBare ? grantWish(reduceDeal(state, { type: 'shuffle', rules: nextRules(state) })) : state;
  }
  if (wish.kind === 'ready') return isOpen(state, own?.attempt) ? state : begin(state, wish);
  if (wish.kind === 'shuffled') {
    if (wish.order.quality !== 'any') return state;
    const deal = shuffledDeal(wish.order);
    return grantWish(wishFor(state, { kind: 'ready', dealt: { deal, game: newGame(wish.order.rules, deal.start) } }));
  }
  const date = wish.date ?? (state.clockShift === undefined ? undefined : momentOf(state).date);
  const isOnTable = date && own?.attempt.daily === date && own.attempt.game.rules.name === wish.rules.name;
  if (isOnTable && !own.attempt.ending) return enter({ ...state, wish: undefined }, { kind: 'play' });
  return { ...state, wish: { ...wish, date } };
}

/** While the player is being asked about one wish, no other is taken. */
export function wishFor(state: State, wish: Wish): State {
  const serial = state.serial + 1;
  return state.wish?.kind === 'ready' ? state : { ...state, serial, wish: { ...wish, serial } };
}

function importGame(state: State, dealt: DealtGame): State {
  const [own, { game }] = [state.own?.attempt, dealt];
  if (own && isSameDeal(own, dealt) && graft(own.game, game).game === own.game)
    return say(enter(state, { kind: 'play' }), 'That is the game on the table');
  return wishFor(state, { kind: 'ready', dealt });
}

function begin(state: State, { dealt, assisted, remark }: ReadyWish): State {
  const [moment, { deal, game }, old] = [momentOf(state), dealt, state.own?.attempt];
  const daily = dealt.daily ?? dailyDateOf(state.records, game.rules, deal.id, moment.date);
  const help = headStart(dealt);
  const attempt: Attempt = {
    id: state.seed + state.serial.toString(36),
    deal,
    game,
    daily,
    playedAt: moment.at,
    gameSetting: rulesInSettings(state.preferences).name,
    touched: false,
    assisted: assisted ?? help !== undefined,
    milliseconds: 0,
  };
  const isGivenUp = isOpen(state, old);
  const seated = seat({ ...(isGivenUp ? advance(state, { type: 'givenUp' }) : state), wish: undefined }, attempt);
  const begun = { ...seated, own: { ...seated.own!, isUnlisted: true } };
  const remarks = [
    old && isGivenUp && givenUpRemark(old),
    remark ?? (help && `${help}, so ${ASSISTED}`),
    daily && isDailyWon(state.records, game.rules, daily) && 'You have already won this daily deal',
  ].filter(Boolean);
  return remarks.length > 0 ? say(begun, remarks.join('. ')) : begun;
}

/** A new deal is listed once it is on show, since writing many thousands of them would hold up the board's opening. */
export function listDeal(state: State): State {
  const { own, tab, preferences } = state;
  if (!own?.isUnlisted || tab !== 'visible') return state;
  const records = preferences.saveDeals ? withDeal(state.records, own.attempt, momentOf(state)) : state.records;
  return { ...state, records, own: { ...own, isUnlisted: false } };
}

function headStart({ deal, game }: DealtGame): string | undefined {
  if (game.turns.length > 0) return `Imported ${counted(moveCount(game), 'move')}`;
  return isFreshDeal(game.rules, deal.start) ? undefined : 'This board starts part-way';
}

function givenUpRemark({ deal, game }: Attempt): string {
  const { total } = scoreOf(positionOf(game), moveCount(game));
  return `Gave up ${formatDealId(deal.id)} with ${counted(total, 'point')}`;
}
