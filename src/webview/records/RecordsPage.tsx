import './records.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseRules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import type { RecordsView } from '../../protocol/records';
import { gameTitle } from '../../words/games';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { run } from '../host';
import { Calendar } from './Calendar';
import { ClassicMap } from './ClassicMap';
import { FindingCard } from './FindingCard';
import { HighScores } from './HighScores';
import { Puzzles } from './Puzzles';
import { Progress, Statistics } from './Statistics';

interface Props {
  readonly records: RecordsView;
  /** What the player asked for, which comes first. */
  readonly section: 'scores' | 'statistics';
  readonly preferences: Preferences;
}

export function RecordsPage({ records: { games, today, puzzles, finding }, section, preferences }: Props): VNode {
  const [chosen, choose] = useState<string | undefined>(undefined);
  const game = games.find(({ name }) => name === chosen) ?? games[0]!;
  const scores = <HighScores key="scores" game={game} showsPar={preferences.par} />;
  const figures = preferences.statistics && <Statistics key="figures" game={game} showsPar={preferences.par} />;
  const progress = preferences.statistics && <Progress key="progress" game={game} />;
  const exercises = <Puzzles key="puzzles" puzzles={puzzles} />;
  const calendar = preferences.dailyDeal && <Calendar key="calendar" game={game} today={today} />;
  const map = <ClassicMap key={game.name} game={game} />;
  return (
    <div class="records-page" data-testid={`records-${game.name}`}>
      {finding && preferences.statistics && <FindingCard finding={finding} />}
      {games.length > 1 && (
        <div class="records-games" role="group" aria-label={t('Game')}>
          {games.map(({ name }) => (
            <Button key={name} aria-pressed={name === game.name} act={() => choose(name)}>
              {titleOf(name)}
            </Button>
          ))}
        </div>
      )}
      <div class="records-grid">
        {section === 'scores'
          ? [scores, figures, progress, exercises, calendar, map]
          : [figures, progress, scores, calendar, map, exercises]}
      </div>
      <div class="records-files">
        <Button act={() => run('exportRecords')}>{t('Export…')}</Button>
        <Button act={() => run('importRecords')}>{t('Import…')}</Button>
      </div>
      <p class="records-links">
        <Button class="link" act={() => run('resetHighScores')}>
          {t('Reset high scores…')}
        </Button>
        <Button class="link" act={() => run('resetStatistics')}>
          {t('Reset statistics…')}
        </Button>
        <Button class="link" act={() => run('clearDeals')}>
          {t('Clear previous deals…')}
        </Button>
      </p>
    </div>
  );
}

function titleOf(name: string): string {
  const rules = parseRules(name);
  return rules.ok ? gameTitle(rules.value) : name;
}
