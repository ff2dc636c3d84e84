// Win rates as bars: through time, and by kind.
import type { VNode } from 'preact';
import type { Period, WinRate } from '../../protocol/records';
import { calendarDate } from '../../words/numbers';
import { currentLanguage, t } from '../../words/t';

/** Rounded down, so that only a player who has never lost reads 100%. */
export function percentage({ played, won }: WinRate): string {
  if (played === 0) return '–';
  return (Math.floor((100 * won) / played) / 100).toLocaleString(currentLanguage(), { style: 'percent' });
}

export function RateChart({ periods }: { periods: readonly Period[] }): VNode {
  const isByDay = periods[0]!.date.length > 7;
  const label = (date: string, month: 'short' | 'long'): string =>
    isByDay ? calendarDate(date, { day: 'numeric', month }) : calendarDate(`${date}-01`, { month, year: 'numeric' });
  const describe = ({ date, won, played }: Period): string =>
    t('{date}: {won, number} won of {played, number}', { date: label(date, 'long'), won, played });
  return (
    <figure class="chart">
      <figcaption>{isByDay ? t('Win rate by day') : t('Win rate by month')}</figcaption>
      <div class="chart-scale" aria-hidden="true">
        {[2, 1, 0].map((won) => (
          <span key={won}>{percentage({ won, played: 2 })}</span>
        ))}
      </div>
      <ol class="rate-columns">
        {periods.map((period) => (
          <li key={period.date} title={describe(period)}>
            <span class="unseen">{describe(period)}</span>
            <span class="rate-fill" style={{ height: share(period) }} />
          </li>
        ))}
      </ol>
      <div class="chart-dates" aria-hidden="true">
        <span>{label(periods[0]!.date, 'short')}</span>
        <span>{label(periods.at(-1)!.date, 'short')}</span>
      </div>
    </figure>
  );
}

interface Row extends WinRate {
  readonly name: string;
}

export function RateRows({ caption, rows }: { caption: string; rows: readonly Row[] }): VNode {
  return (
    <table class="rate-rows">
      <caption>{caption}</caption>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row">{row.name}</th>
            <td class="rate-track">
              <div>
                <span class="rate-fill" style={{ width: share(row) }} />
              </div>
            </td>
            <td>{percentage(row)}</td>
            <td class="quiet">{t('{won, number} of {played, number}', { won: row.won, played: row.played })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function share({ played, won }: WinRate): string {
  return `${played > 0 ? (100 * won) / played : 0}%`;
}
