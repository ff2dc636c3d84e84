// The words that the board has in every mode.
import { cardLabel } from '../engine/card';
import { closest } from '../engine/closest';
import type { Position } from '../engine/position';
import { winningScore } from '../engine/score';
import type { Preferences } from '../preferences';
import type { ParView, Snapshot } from '../protocol';
import { list } from './numbers';
import { t } from './t';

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

export function describeOutlook(outlook: NonNullable<Snapshot['outlook']> | 'won'): { word: string; meaning: string } {
  switch (outlook) {
    case 'won':
      return { word: t('Won'), meaning: t('The game is won.') };
    case 'winnable':
      return { word: t('Winnable'), meaning: t('This game can still be won.') };
    case 'unwinnable':
      return { word: t('Lost'), meaning: t('No win is possible from here.') };
    case 'unknown':
      return { word: t('Unknown'), meaning: t('The solver could not tell whether this game can be won.') };
    case 'thinking':
      return { word: t('Thinking…'), meaning: t('The solver is looking for a win from here.') };
    case 'failed':
      return { word: t('Solver failed'), meaning: t('The cause is in the FreeCell output channel.') };
  }
}

/** What a screen reader hears after par's figure, or in its place. */
export function parRemark({ kind }: ParView): string {
  switch (kind) {
    case 'proved':
      return t('fewest possible');
    case 'known':
      return t('fewest known');
    case 'provisional':
      return t('not final');
    case 'thinking':
      return t('thinking…');
    case 'unwinnable':
      return t('none: no win exists');
    case 'unknown':
      return t('unknown');
    case 'failed':
      return t('solver failed');
  }
}

export function describePar(par: ParView): string {
  switch (par.kind) {
    case 'proved':
      return t('The fewest moves that can win this deal. It scores {score, number}.', {
        score: winningScore(par.moves),
      });
    case 'known':
      return t('The fewest moves known to win this deal. It scores {score, number}.', {
        score: winningScore(par.moves),
      });
    case 'provisional':
    case 'thinking':
      return t('The solver is still looking for a shorter win.');
    case 'unwinnable':
      return t('This deal cannot be won, so it has no par.');
    case 'unknown':
      return t('The solver found no win, so this deal has no par yet.');
    case 'failed':
      return t('The solver failed. The cause is in the FreeCell output channel.');
  }
}

/** `0.5 s` */
export function describeDelay(seconds: number): string {
  return t('{seconds, number, ::.0} s', { seconds });
}

export function howToMove({ mouse, click, doubleClick }: Preferences): string {
  if (!mouse) return t('Type two piles, such as 1 and then A.');
  if (click === 'move') return t('Drag or click a card, or type two piles, such as 1 and then A.');
  return doubleClick
    ? t('Drag or double-click a card, or type two piles, such as 1 and then A.')
    : t('Drag or right-click a card, or type two piles, such as 1 and then A.');
}
