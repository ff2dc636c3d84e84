// The board's own sentences. The host words its notices.
import { cardLabel } from '../../engine/card';
import { closest } from '../../engine/closest';
import { isStuck } from '../../engine/move';
import { type Position, isWon } from '../../engine/position';
import { scoreOf } from '../../engine/score';
import { counted } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import type { Snapshot, WinView } from '../../protocol';

/** `A♣ in column 6, under 2 cards` */
export function describeClosest(position: Position): string {
  const cards = closest(position);
  if (!cards[0]) return 'none in the columns';
  const places = cards.map(({ card, column }, index) => `${cardLabel(card)} in ${index ? '' : 'column '}${column}`);
  const cover = cards[0].depth === 0 ? 'uncovered' : `under ${counted(cards[0].depth, 'card')}`;
  return `${places.join(', ')}, ${cards.length > 1 ? 'each ' : ''}${cover}`;
}

/** What to say when the host has nothing to. */
export function situation(snapshot: Snapshot, preferences: Preferences): string {
  const { mode, rules, position, moves, isNewcomer } = snapshot;
  if (mode.kind === 'study') return '';
  if (isWon(position)) {
    const points = preferences.showScore ? `, for ${counted(scoreOf(position, moves).total, 'point')}` : '';
    return `${mode.kind === 'play' ? 'You' : 'The computer'} won in ${counted(moves, 'move')}${points}`;
  }
  if (mode.kind === 'demo') return mode.stopped ? 'The demo has stopped' : 'The computer is playing. Esc stops it';
  if (isStuck(rules, position)) return 'No moves left';
  return isNewcomer && moves === 0 ? firstAdvice(preferences) : '';
}

function firstAdvice({ mouse, click, doubleClick }: Preferences): string {
  if (!mouse) return 'Type from and to, such as 1A';
  const send = click === 'move' ? 'click' : doubleClick ? 'double-click' : 'right-click';
  return `Drag or ${send} a card, or type from and to, such as 1A`;
}

/** The win screen's first line. */
export function againstPar({ par, moves }: Snapshot, { beatenPar }: WinView): string {
  if (par?.kind === 'thinking') return 'Working out par…';
  if (!par || !('moves' in par)) return `In ${counted(moves, 'move')}`;
  if (beatenPar) return `You beat par by ${counted(beatenPar - moves, 'move')}: it is now ${moves}`;
  if (moves > par.moves) return `${counted(moves - par.moves, 'move')} over par ${par.moves}`;
  return par.kind === 'proved' ? `Par ${moves}: no shorter win exists` : `Level with par ${moves}, the fewest known`;
}

export function standing({ assisted, rules }: Snapshot, { place, counted: isCounted }: WinView): string {
  if (place) return `Number ${place} in the ${rules.title} high scores`;
  if (assisted) return 'Assisted, so not in the high scores';
  return isCounted ? 'No new high score' : 'This win adds nothing to your records';
}
