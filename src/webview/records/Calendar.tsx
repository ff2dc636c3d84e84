import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../engine/wording';
import type { GameRecords } from '../../protocol/records';
import { Button } from '../chrome/Button';
import { post } from '../host';
import { type Cell, Cells } from './Cells';
import { MARK_WORDS, markAt } from './marks';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

/** The daily deals, a month at a time. */
export function Calendar({ game, today }: { game: GameRecords; today: string }): VNode {
  const [monthsBack, setMonthsBack] = useState(0);
  const dayOfMonth = (day: number): Date =>
    new Date(Date.UTC(Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1 - monthsBack, day));
  const first = dayOfMonth(1);
  const month = first.toISOString().slice(0, 7);
  const title = `${MONTHS[first.getUTCMonth()]} ${first.getUTCFullYear()}`;
  const dates = Array.from({ length: 31 }, (_, day) =>
    dayOfMonth(day + 1)
      .toISOString()
      .slice(0, 10),
  );
  const cells = dates
    .filter((date) => date.startsWith(month))
    .map((date, day): Cell => {
      const mark = markAt(game.dailies[month], day);
      const act = date <= today ? () => post({ type: 'daily', game: game.name, date }) : undefined;
      return {
        text: `${day + 1}`,
        name: `${day + 1} ${title}, ${MARK_WORDS[mark]}`,
        mark,
        isCurrent: date === today,
        act,
      };
    });
  return (
    <section>
      <h2>Daily deals</h2>
      <p class="quiet">
        {game.dailyStreak > 0 ? `${counted(game.dailyStreak, 'day')} won in a row. ` : ''}Choose a day to play its deal.
      </p>
      <div class="records-pager">
        <Button aria-label="Earlier month" act={() => setMonthsBack(monthsBack + 1)}>
          ‹
        </Button>
        <strong aria-live="polite">{title}</strong>
        <Button aria-label="Later month" disabled={monthsBack === 0} act={() => setMonthsBack(monthsBack - 1)}>
          ›
        </Button>
      </div>
      <div class="cells days weekdays" aria-hidden="true">
        {WEEKDAYS.map((day) => (
          <span key={day}>{day}</span>
        ))}
      </div>
      <Cells key={month} name={title} class="days" cells={cells} offset={(first.getUTCDay() + 6) % 7} />
    </section>
  );
}
