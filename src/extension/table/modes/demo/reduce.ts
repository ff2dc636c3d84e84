import { type Deal, formatDealId } from '../../../../engine/deal';
import { newGame, play, positionOf } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import type { Rules } from '../../../../engine/rules';
import { solverFailed } from '../../../../words/solver';
import { t } from '../../../../words/t';
import { emptyBook, lineIn, verdictIn, withAnswer } from '../../../analysis/book';
import { dealFromSeed } from '../../../../engine/shuffler';
import { shuffleFor } from '../../../analysis/dealer';
import { narrateArrival, narrateStep } from '../../../model/narration';
import { type CardEvent, type Context, type Step, andThen, leave, refuse, say } from '../mode';
import type { Demo, DemoEvent, DemoOpening } from './state';

export function openDemo({ ownDeals }: DemoOpening, context: Context): Step<Demo> {
  const { rules, preferences, seed, ownGame } = context;
  if (ownDeals || !ownGame || isWon(positionOf(ownGame.attempt.game)))
    return { state: ownDeal(rules, dealFromSeed(shuffleFor(rules, preferences), seed), context) };
  const { attempt: dealt, book } = ownGame;
  const { game } = dealt;
  // A takeover must seem immediate, so its line is found in haste and improved after one move.
  const searchDue = lineIn(book, positionOf(game)) ? undefined : 'hasty';
  return moveIfReady({ dealt, book, takenOver: game, stopped: false, searchDue, isLineHasty: false }, context);
}

export function reduceDemo(demo: Demo, event: DemoEvent | CardEvent, context: Context): Step<Demo> {
  switch (event.type) {
    case 'escape':
      return demo.stopped ? leave(demo) : toggle(demo, context);
    case 'toggle':
      return toggle(demo, context);
    case 'lineFound': {
      const book = withAnswer(demo.book, positionOf(demo.dealt.game), event.answer);
      return moveIfReady({ ...demo, book, searchDue: undefined, isLineHasty: demo.searchDue === 'hasty' }, context);
    }
    case 'rested':
      return moveIfReady({ ...demo, restingAfter: undefined }, context);
    case 'dealt': {
      const state = ownDeal(event.rules, event.deal, context);
      return { state, narration: narrateArrival(state.dealt) };
    }
    case 'solverFailed':
      return andThen(say(demo, solverFailed()), leave);
    default:
      return refuse(
        demo,
        demo.stopped
          ? t('First choose: back to your game, or play on from here')
          : t('The demo is playing: Esc stops it'),
      );
  }
}

/** A demo that has not moved a card leaves nothing to choose between. */
function toggle(demo: Demo, context: Context): Step<Demo> {
  if (demo.dealt.game === demo.takenOver) return leave(demo);
  return { notice: null, ...moveIfReady({ ...demo, stopped: !demo.stopped }, context) };
}

function ownDeal(rules: Rules, deal: Deal, { moment }: Context): Demo {
  return {
    dealt: { deal, game: newGame(rules, deal.start) },
    book: emptyBook(rules),
    stopped: false,
    searchDue: 'line',
    isLineHasty: false,
    restingAfter: { step: 'deal', at: moment.at },
  };
}

function moveIfReady(demo: Demo, context: Context): Step<Demo> {
  if (demo.stopped || demo.searchDue || demo.restingAfter) return { state: demo };
  const { deal, daily, game } = demo.dealt;
  const move = lineIn(demo.book, positionOf(game))?.[0];
  const played = move && play(game, { ...move, count: 1 }, []);
  if (!played?.ok) return giveUp(demo, context);
  const dealt = { deal, daily, game: played.value };
  const step = isWon(positionOf(dealt.game)) ? 'win' : 'move';
  const searchDue = demo.isLineHasty && step === 'move' ? 'line' : undefined;
  const isFirstMove = demo.takenOver ? game === demo.takenOver : game.cursor === 0;
  return {
    state: { ...demo, dealt, searchDue, restingAfter: { step, at: context.moment.at } },
    narration: narrateStep(dealt, game.cursor),
    effects: isFirstMove ? [{ kind: 'helped', dealt }] : [],
  };
}

function giveUp(demo: Demo, { moment }: Context): Step<Demo> {
  const isLost = verdictIn(demo.book, positionOf(demo.dealt.game)) === 'unwinnable';
  if (demo.takenOver) {
    const text = isLost
      ? t('This position cannot be won, so the demo has stopped')
      : t('This position is too hard for the demo, so it has stopped');
    return andThen(say(demo, text), leave);
  }
  const deal = formatDealId(demo.dealt.deal.id);
  return say(
    { ...demo, restingAfter: { step: 'lost', at: moment.at } },
    isLost
      ? t('Deal {deal} cannot be won: dealing again', { deal })
      : t('Deal {deal} is too hard for the demo: dealing again', { deal }),
  );
}
