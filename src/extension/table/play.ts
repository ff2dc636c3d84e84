// The player's moves on their own game.
import { type Action, isSameAction } from '../../engine/action';
import { automaticMoves } from '../../engine/autoplay';
import { type FollowUp, type Game, type NodeId, goTo, play, positionOf, redo, turnAt, undo } from '../../engine/game';
import { explain } from '../../engine/refusal';
import { actionFor } from '../model/moves';
import { describeMove } from '../model/narration';
import type { PlayEvent } from './events';
import type { Sitting, State } from './state';
import { advance, coach, say } from './updates';

export function reducePlay(state: State, own: Sitting, event: PlayEvent): State {
  const { game } = own.attempt;
  switch (event.type) {
    case 'move': {
      const action = actionFor(game, event.intent);
      if (!action.ok) return say(state, explain(action.error), 'refusal');
      return playAction(state, game, action.value, followUpOf(state, own, action.value));
    }
    case 'sendAllHome': {
      const [first, ...rest] = automaticMoves(game.rules, positionOf(game), 'all');
      return first
        ? playAction(state, game, { ...first, count: 1 }, rest)
        : say(state, 'No card can go home', 'refusal');
    }
    case 'undo':
      return stepTo(state, game, undo(game), 'Nothing to undo');
    case 'redo':
      return stepTo(state, game, redo(game), 'Nothing to redo');
    case 'restart':
      return stepTo(state, game, goTo(game, 0), 'This is the start of the deal');
    case 'hint':
      return coach(state, { hintsAsked: own.coaching.hintsAsked + 1 });
    case 'backToWinnable':
      return coach(state, { isBackAsked: true });
    case 'lostAt':
      return goBack(coach(state, { isBackAsked: false }), game, event.node);
  }
}

export function playAction(state: State, game: Game, action: Action, followUp: FollowUp): State {
  const played = play(game, action, followUp);
  if (!played.ok) return say(state, explain(played.error), 'refusal');
  return advance(state, { type: 'played', game: played.value });
}

/** A hinted move that the player makes by hand is followed up as the hint would be. */
function followUpOf({ preferences }: State, { coaching: { hint } }: Sitting, action: Action): FollowUp {
  return hint && isSameAction(hint.action, action) ? hint.followUp : preferences.autoplay;
}

function stepTo(state: State, before: Game, game: Game, ifSame: string): State {
  return game.cursor === before.cursor ? say(state, ifSame) : advance(state, { type: 'stepped', game });
}

function goBack(state: State, game: Game, lost: NodeId | 'winnable' | 'unknown'): State {
  if (lost === 'winnable') return say(state, 'This position can still be won');
  if (lost === 'unknown') return say(state, 'The solver could not tell where the game was lost');
  const turn = turnAt(game, lost);
  if (!turn) return say(state, 'This deal cannot be won from its first move');
  const back = advance(advance(state, { type: 'helped' }), { type: 'stepped', game: goTo(game, turn.parent) });
  return say(back, `This is the last winnable position: ${describeMove(game, lost)} lost the game`);
}
