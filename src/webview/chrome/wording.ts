// The board's own sentences. The host words its notices.
import { cardLabel } from '../../engine/card';
import { closest } from '../../engine/closest';
import { isStuck } from '../../engine/move';
import { type Position, isWon } from '../../engine/position';
import { scoreOf } from '../../engine/score';
import type { Preferences } from '../../preferences';
import type { Snapshot, Target, WinView } from '../../protocol';
import { gameTitle } from '../../words/games';
import { duration, list } from '../../words/numbers';
import { sentences, t } from '../../words/t';

/** `A♣ in column 6, under 2 cards` */
export function describeClosest(position: Position): string {
  const nearest = closest(position);
  if (!nearest[0]) return t('none in the columns');
  const { card, column, depth } = nearest[0];
  if (nearest.length === 1)
    return t('{card} in column {column}, {depth, plural, =0 {uncovered} one {under # card} other {under # cards}}', {
      card: cardLabel(card),
      column,
      depth,
    });
  return t(
    '{cards} in columns {columns}, {depth, plural, =0 {uncovered} one {each under # card} other {each under # cards}}',
    {
      cards: list(nearest.map(({ card }) => cardLabel(card))),
      columns: list([...new Set(nearest.map(({ column }) => column))]),
      depth,
    },
  );
}

export function describeOutlook(outlook: NonNullable<Snapshot['outlook']> | 'won'): { word: string; meaning?: string } {
  switch (outlook) {
    case 'won':
      return { word: t('Won') };
    case 'winnable':
      return { word: t('Winnable'), meaning: t('This game can still be won') };
    case 'unwinnable':
      return { word: t('Lost'), meaning: t('No win is possible from here') };
    case 'unknown':
      return { word: t('Unknown'), meaning: t('The solver could not tell whether this game can be won') };
    case 'thinking':
      return { word: t('Thinking…'), meaning: t('The solver is looking for a win from here') };
    case 'failed':
      return { word: t('Solver failed'), meaning: t('The cause is in the FreeCell output channel') };
  }
}

/** `0.5 s` */
export function describeDelay(seconds: number): string {
  return t('{seconds, number, ::.0} s', { seconds });
}

/** What to say when the host has nothing to. */
export function situation(snapshot: Snapshot, preferences: Preferences): string {
  const { mode, rules, position, moves, isNewcomer, offersLessons, setAside, strict } = snapshot;
  if (mode.kind === 'review') return '';
  if (mode.kind === 'exercise') return isNewcomer && moves === 0 ? howToMove(preferences) : '';
  if (isWon(position)) return describeWin(snapshot, preferences);
  if (mode.kind === 'demo')
    return mode.stopped ? t('The demo has stopped') : t('The computer is playing. Esc stops it');
  if (isStuck(rules, position)) return t('No moves left');
  if (moves === 0 && strict) return t('This deal can be won, but no move can be taken back');
  if (moves === 0 && setAside) return t('Your game {deal} is set aside, and comes back afterwards', { deal: setAside });
  if (moves === 0 && isNewcomer) return sentences(goal(), howToMove(preferences));
  return offersLessons ? goal() : '';
}

function describeWin({ mode, position, moves }: Snapshot, { showScore }: Preferences): string {
  const values = { moves, points: scoreOf(position, moves).total };
  if (mode.kind === 'demo')
    return showScore
      ? t('The computer won in {moves, plural, one {# move} other {# moves}}, for {points, number} points', values)
      : t('The computer won in {moves, plural, one {# move} other {# moves}}', values);
  return showScore
    ? t('You won in {moves, plural, one {# move} other {# moves}}, for {points, number} points', values)
    : t('You won in {moves, plural, one {# move} other {# moves}}', values);
}

function goal(): string {
  return t('To win, move every card to the foundations at the top right, from ace to king');
}

function howToMove({ mouse, click, doubleClick }: Preferences): string {
  if (!mouse) return t('Type from and to, such as 1A');
  if (click === 'move') return t('Drag or click a card, or type from and to, such as 1A');
  return doubleClick
    ? t('Drag or double-click a card, or type from and to, such as 1A')
    : t('Drag or right-click a card, or type from and to, such as 1A');
}

/** The first line of a win's result. */
export function againstPar({ par, moves }: Snapshot, { beatenPar }: WinView): string {
  if (par?.kind === 'thinking') return t('Working out par…');
  if (!par || !('moves' in par)) return t('In {moves, plural, one {# move} other {# moves}}', { moves });
  if (beatenPar)
    return t('You beat par by {count, plural, one {# move} other {# moves}}: it is now {par}', {
      count: beatenPar - moves,
      par: moves,
    });
  if (moves > par.moves)
    return t('{count, plural, one {# move} other {# moves}} over par {par}', {
      count: moves - par.moves,
      par: par.moves,
    });
  return par.kind === 'proved'
    ? t('Par {par}: no shorter win exists', { par: moves })
    : t('Level with par {par}, the fewest known', { par: moves });
}

export function againstFriend({ moves, assisted }: Snapshot, win: WinView, friend: Target): string {
  if (assisted) return t('Your friend did better, since the solver helped you');
  if (win.winner === 'tie') return t('You and your friend are level, in moves and in time');
  if (moves === friend.moves) {
    const times = { yours: duration(win.milliseconds), theirs: duration(friend.milliseconds) };
    return win.winner === 'player'
      ? t('You beat your friend on time: {yours} against {theirs}', times)
      : t('Your friend did better on time: {theirs} against your {yours}', times);
  }
  const counts = { yours: moves, theirs: friend.moves };
  return win.winner === 'player'
    ? t('You beat your friend: {yours, plural, one {# move} other {# moves}} against {theirs}', counts)
    : t('Your friend did better: {theirs, plural, one {# move} other {# moves}} against your {yours}', counts);
}

export function standing({ assisted, rules }: Snapshot, { place, counted }: WinView): string {
  if (place) return t('Number {place} in the high scores of {game}', { place, game: gameTitle(rules) });
  if (assisted) return t('Assisted, so not in the high scores');
  return counted ? t('No new high score') : t('This win adds nothing to your records');
}
