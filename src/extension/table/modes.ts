// Into a study, and out of a study or a demo.
import { goTo, graft, lineToCursor, positionOf } from '../../engine/game';
import { isWon } from '../../engine/position';
import { isSameDeal } from '../model/attempt';
import { finalPar, reduceCoaching } from './coaching';
import { ASSISTED, wishFor } from './dealing';
import type { ModeEvent } from './events';
import { dealKey, shownGame } from './queries';
import type { State } from './state';
import { type Study, type StudyEvent, bestLineFound, openStudy, reduceStudy } from './study';
import { advance, enter, narrate, say } from './updates';

const PLAYING_ON = `You play on from here, so ${ASSISTED}`;

export function reduceMode(state: State, event: ModeEvent): State {
  const { mode, own } = state;
  switch (event.type) {
    case 'openStudy': {
      const known = own && isSameDeal(own.attempt, event.dealt) ? finalPar(own.coaching) : undefined;
      const earlier = mode.kind === 'study' ? mode.study : state.lastStudy;
      const study = openStudy(event.dealt, {
        par: known ?? event.par,
        lesson: event.lesson,
        text: event.text,
        earlier,
      });
      const serial = state.serial + 1;
      return afterStudy(enter({ ...state, serial }, { kind: 'study', study, serial }), study);
    }
    case 'inStudy':
      return inStudy(state, event.event);
    case 'back':
      return mode.kind === 'play' ? state : enter(state, { kind: 'play' });
    case 'playOn':
      return playOn(state);
  }
}

export function inStudy(state: State, event: StudyEvent): State {
  if (state.mode.kind !== 'study') return state;
  const { study, narration, refusal } = reduceStudy(state.mode.study, event, state.preferences);
  const next = afterStudy({ ...state, mode: { ...state.mode, study } }, study);
  if (refusal) return say(next, refusal, 'refusal');
  if (narration) return narrate(next, narration);
  return event.type === 'study' ? { ...next, notice: undefined } : next;
}

/** A study leaves the waiting game alone, but for what the player has seen of its deal, and a shorter line. */
function afterStudy(state: State, study: Study): State {
  if (!state.own || !isSameDeal(state.own.attempt, study.dealt)) return state;
  const line = bestLineFound(study);
  const seen = study.hasShownSolver ? advance(state, { type: 'helped' }) : state;
  if (!line) return seen;
  return reduceCoaching(seen, { type: 'parLine', deal: dealKey(study.dealt), par: { line, lowerBound: 0 } });
}

function playOn(state: State): State {
  const [{ mode, own }, shown] = [state, shownGame(state)];
  if (!shown || mode.kind === 'play' || (mode.kind === 'demo' && !mode.stopped)) return state;
  if (isWon(positionOf(shown.game))) return say(state, 'This game is over: there is nothing to play on', 'refusal');
  if (mode.kind === 'demo' && mode.isTakeover && own) {
    const { game, nodes } = graft(own.attempt.game, shown.game);
    const taken = advance(state, { type: 'played', game: goTo(game, nodes[shown.game.cursor]!) });
    return say(enter(taken, { kind: 'play' }), PLAYING_ON);
  }
  const dealt = { deal: shown.deal, daily: shown.daily, game: lineToCursor(shown.game) };
  return wishFor(state, { kind: 'ready', dealt, assisted: true, remark: PLAYING_ON });
}
