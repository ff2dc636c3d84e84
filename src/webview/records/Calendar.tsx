import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRecords } from '../../protocol/records';
import { calendarDate } from '../../words/numbers';
import { sentences, t } from '../../words/t';
import { Button } from '../chrome/Button';
import { post } from '../host';
import { type Cell, Cells } from './Cells';
import { markName } from './marks';

/** A week that began on a Monday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/** The daily deals, a month at a time. */
export function Calendar({ game, today }: { game: GameRecords; today: string }): VNode {
  const [monthsBack, setMonthsBack] = useState(0);
  const dayOfMonth = (day: number): Date =>
    new Date(Date.UTC(Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1 - monthsBack, day));
  const dates = Array.from({ length: 31 }, (_, day) =>
    dayOfMonth(day + 1)
      .toISOString()
      .slice(0, 10),
  );
  const month = dates[0]!.slice(0, 7);
  const title = calendarDate(dates[0]!, { month: 'long', year: 'numeric' });
  const cells = dates
    .filter((date) => date.startsWith(month))
    .map((date, day): Cell => {
      const mark = game.dailies[date] ?? 'none';
      return {
        text: `${day + 1}`,
        name: t('{date}, {outcome}', { date: calendarDate(date, { dateStyle: 'long' }), outcome: markName(mark) }),
        mark,
        isCurrent: date === today,
        act: date <= today ? () => post({ type: 'daily', game: game.name, date }) : undefined,
      };
    });
  const days = game.dailyStreak;
  return (
    <section>
      <h2>{t('Daily deals')}</h2>
      <p class="quiet">
        {sentences(
          days > 0 && t('{days, plural, one {# day} other {# days}} won in a row', { days }),
          t('Choose a day to play its deal.'),
        )}
      </p>
      <div class="records-pager">
        <Button aria-label={t('Earlier month')} repeats act={() => setMonthsBack(monthsBack + 1)}>
          ‹
        </Button>
        <strong aria-live="polite">{title}</strong>
        <Button
          aria-label={t('Later month')}
          disabled={monthsBack === 0}
          repeats
          act={() => setMonthsBack(monthsBack - 1)}
        >
          ›
        </Button>
      </div>
      <div class="cells days weekdays" aria-hidden="true">
        {WEEK.map((date) => (
          <span key={date}>{calendarDate(date, { weekday: 'short' })}</span>
        ))}
      </div>
      <Cells key={month} name={title} class="days" cells={cells} offset={(dayOfMonth(1).getUTCDay() + 6) % 7} />
    </section>
  );
}
