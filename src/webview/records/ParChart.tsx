import type { VNode } from 'preact';
import type { GameRecords } from '../../protocol/records';

/** Each point of the trend is the mean of this many wins. */
const TREND_WINS = 8;

/** Moves over par, win by win. */
export function ParChart({ wins }: Pick<GameRecords, 'wins'>): VNode {
  if (wins.length === 0) return <p class="quiet">Your wins will be charted here against par.</p>;
  const overs = wins.map(({ overPar }) => overPar);
  const top = Math.ceil(Math.max(10, ...overs) / 10) * 10;
  const x = (index: number): number => (wins.length === 1 ? 50 : 2 + (96 * index) / (wins.length - 1));
  const y = (over: number): number => 100 - (100 * over) / top;
  const trend = overs.map((_, index) => {
    const span = overs.slice(Math.max(0, index + 1 - TREND_WINS), index + 1);
    return `${x(index)},${y(span.reduce((sum, over) => sum + over) / span.length)}`;
  });
  const ticks = [top, top / 2, 0];
  return (
    <figure class="par-chart">
      <figcaption class="quiet">
        Moves over par in your last {wins.length > 1 ? `${wins.length} wins, and their running average` : 'win'}
      </figcaption>
      <div class="par-chart-scale" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick}>{tick === 0 ? 'par' : `+${tick}`}</span>
        ))}
      </div>
      <svg role="img" aria-label={`Moves over par in recent wins: ${overs.join(', ')}`}>
        {ticks.map((tick) => (
          <line key={tick} x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={trend.join(' ')} />
        </svg>
        {wins.map(({ overPar, date }, index) => (
          <circle key={index} cx={`${x(index)}%`} cy={`${y(overPar)}%`} r="3">
            <title>{[`${overPar} over par`, date ?? []].flat().join(', ')}</title>
          </circle>
        ))}
      </svg>
      <div class="par-chart-dates" aria-hidden="true">
        <span>{wins[0]!.date ?? 'earlier'}</span>
        <span>{wins.length > 1 && (wins.at(-1)!.date ?? 'later')}</span>
      </div>
    </figure>
  );
}
