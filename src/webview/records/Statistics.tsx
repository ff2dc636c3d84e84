import type { VNode } from 'preact';
import type { GameRecords, Statistics as Figures } from '../../protocol/records';
import { difficultyName } from '../../words/games';
import { duration, grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { Definitions } from '../chrome/Definitions';
import { ParChart } from './ParChart';
import { RateChart, RateRows, percentage } from './Rates';

export function Statistics({ game: { statistics, wins }, showsPar }: { game: GameRecords; showsPar: boolean }): VNode {
  return (
    <section>
      <h2>{t('Statistics')}</h2>
      <Definitions class="records-figures" of={figuresOf(statistics)} />
      {showsPar && <ParChart wins={wins} />}
    </section>
  );
}

export function Progress({ game: { periods, bands } }: { game: GameRecords }): VNode | null {
  const rows = bands.flatMap(({ band, ...rate }) => (rate.played > 0 ? { name: difficultyName(band), ...rate } : []));
  if (periods.length < 2 && rows.length === 0) return null;
  return (
    <section>
      <h2>{t('Progress')}</h2>
      {periods.length > 1 && <RateChart periods={periods} />}
      {rows.length > 0 && <RateRows caption={t('Win rate by difficulty')} rows={rows} />}
    </section>
  );
}

function figuresOf(figures: Figures): Record<string, string | false> {
  const time = (milliseconds: number | undefined): string =>
    milliseconds === undefined ? '–' : duration(milliseconds);
  const hasStrict = figures.bestStrictStreak > 0;
  return {
    [t('Played')]: grouped(figures.played),
    [t('Wins')]: grouped(figures.won),
    [t('Win rate')]: percentage(figures),
    [t('Streak')]: grouped(figures.streak),
    [t('Best streak')]: grouped(figures.bestStreak),
    [t('Best time')]: time(figures.bestMilliseconds),
    [t('Typical time')]: time(figures.typicalMilliseconds),
    [t('Strict streak')]: hasStrict && grouped(figures.strictStreak),
    [t('Best strict streak')]: hasStrict && grouped(figures.bestStrictStreak),
  };
}
