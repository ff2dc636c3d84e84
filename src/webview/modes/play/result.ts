// The words of the win panel.
import type { Snapshot } from '../../../protocol';
import type { WinView } from '../../../protocol/play';
import { grouped } from '../../../words/numbers';
import { t } from '../../../words/t';

/** The large figure that leads the result, such as `+8`, and the line that explains it. */
export function againstPar({ par, moves }: Snapshot, { beatenPar }: WinView): { figure: string; caption: string } {
  if (par?.kind === 'thinking' || par?.kind === 'provisional') return { figure: '…', caption: t('Working out par…') };
  if (!par || !('moves' in par))
    return { figure: grouped(moves), caption: t('{moves, plural, one {move} other {moves}}', { moves }) };
  if (beatenPar)
    return {
      figure: `−${grouped(beatenPar - moves)}`,
      caption: t('{count, plural, one {move} other {moves}} under par. The new par is {par}.', {
        count: beatenPar - moves,
        par: moves,
      }),
    };
  if (moves > par.moves)
    return {
      figure: `+${grouped(moves - par.moves)}`,
      caption: t('{count, plural, one {move} other {moves}} over par {par}', {
        count: moves - par.moves,
        par: par.moves,
      }),
    };
  return {
    figure: t('Par'),
    caption:
      par.kind === 'proved'
        ? t('{moves, plural, one {# move} other {# moves}}, the fewest possible', { moves })
        : t('{moves, plural, one {# move} other {# moves}}, the fewest known', { moves }),
  };
}

/** The one thing that sets this win apart from the player's others. */
export function describeDistinction({ distinction, place }: WinView): string | undefined {
  switch (distinction) {
    case 'firstWin':
      return t('Your first win');
    case 'bestScore':
      return t('Personal best: your highest score');
    case 'bestOfDeal':
      return t('Personal best for this deal');
    case 'fastest':
      return t('Personal best: your fastest win');
    case 'highScore':
      return t('Number {place} in your high scores', { place: place! });
    case undefined:
      return undefined;
  }
}
