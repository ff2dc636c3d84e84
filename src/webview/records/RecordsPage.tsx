import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { duration, grouped } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import type { GameRecords, RecordsView, Statistics } from '../../protocol/records';
import { Button } from '../chrome/Button';
import { Definitions } from '../chrome/Definitions';
import { run } from '../host';
import { Calendar } from './Calendar';
import { ClassicMap } from './ClassicMap';
import { HighScores } from './HighScores';
import { ParChart } from './ParChart';

interface Props {
  readonly records: RecordsView;
  /** What the player asked for, which comes first. */
  readonly section: 'scores' | 'statistics';
  readonly preferences: Preferences;
}

export function RecordsPage({ records: { games, today }, section, preferences }: Props): VNode {
  const [chosen, choose] = useState<string | undefined>(undefined);
  const game = games.find(({ name }) => name === chosen) ?? games[0]!;
  const parts = [
    <HighScores key="scores" game={game} />,
    preferences.statistics && <Progress key="progress" game={game} />,
  ];
  return (
    <div class="records-page" data-testid={`records-${game.name}`}>
      <div class="records-games" role="group" aria-label="Game">
        {games.map(({ name, title }) => (
          <Button key={name} aria-pressed={name === game.name} act={() => choose(name)}>
            {title}
          </Button>
        ))}
      </div>
      <div class="records-grid">
        {section === 'scores' ? parts : parts.reverse()}
        {preferences.dailyDeal && <Calendar game={game} today={today} />}
        <ClassicMap key={game.name} game={game} />
      </div>
      <div class="records-files">
        <Button act={() => run('exportRecords')}>Export…</Button>
        <Button act={() => run('importRecords')}>Import…</Button>
      </div>
    </div>
  );
}

function Progress({ game: { statistics, wins } }: { game: GameRecords }): VNode {
  return (
    <section>
      <h2>Statistics</h2>
      <Definitions class="records-figures" of={figuresOf(statistics)} />
      <ParChart wins={wins} />
    </section>
  );
}

function figuresOf({ played, won, streak, bestStreak, ...times }: Statistics): Record<string, string> {
  const time = (milliseconds: number | undefined): string =>
    milliseconds === undefined ? '–' : duration(milliseconds);
  return {
    Played: grouped(played),
    Won: grouped(won),
    'Win rate': played > 0 ? `${Math.floor((100 * won) / played)}%` : '–',
    Streak: grouped(streak),
    'Best streak': grouped(bestStreak),
    'Best time': time(times.bestMilliseconds),
    'Typical time': time(times.typicalMilliseconds),
  };
}
