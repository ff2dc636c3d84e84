import type { VNode } from 'preact';
import type { GameRecords } from '../../protocol/records';
import { calendarDate } from '../../words/numbers';
import { t } from '../../words/t';

/** Each point of the trend is the mean of this many wins. */
const TREND_WINS = 8;

/** Moves over par, win by win. */
export function ParChart({ wins }: Pick<GameRecords, 'wins'>): VNode | null {
  if (wins.length < 2) return null;
  const overs = wins.map(({ overPar }) => overPar);
  const top = Math.ceil(Math.max(10, ...overs) / 10) * 10;
  const x = (index: number): number => 2 + (96 * index) / (wins.length - 1);
  const y = (over: number): number => 100 - (100 * over) / top;
  const trend = overs.map((_, index) => {
    const span = overs.slice(Math.max(0, index + 1 - TREND_WINS), index + 1);
    return `${x(index)},${y(span.reduce((sum, over) => sum + over) / span.length)}`;
  });
  const ticks = [top, top / 2, 0];
  const first = wins[0]!.date;
  const last = wins.at(-1)!.date;
  return (
    <figure class="chart par-chart">
      <figcaption>
        {t('Moves over par in your last {count, plural, one {win} other {# wins}}, and their running average', {
          count: wins.length,
        })}
      </figcaption>
      <div class="chart-scale" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick}>{tick === 0 ? t('par') : `+${tick}`}</span>
        ))}
      </div>
      <svg role="img" aria-label={t('Moves over par in recent wins: {counts}', { counts: overs.join(', ') })}>
        {ticks.map((tick) => (
          <line key={tick} x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={trend.join(' ')} />
        </svg>
        {wins.map(({ overPar, date }, index) => (
          <circle key={index} cx={`${x(index)}%`} cy={`${y(overPar)}%`} r="3">
            <title>
              {date
                ? t('{overPar} over par, {date}', { overPar, date: calendarDate(date) })
                : t('{overPar} over par', { overPar })}
            </title>
          </circle>
        ))}
      </svg>
      <div class="chart-dates" aria-hidden="true">
        <span>{first ? calendarDate(first) : t('earlier')}</span>
        <span>{last ? calendarDate(last) : t('later')}</span>
      </div>
    </figure>
  );
}
