import type { VNode } from 'preact';
import { LESSON_IDS } from '../../engine/exercises/lessonIds';
import type { PuzzleRecords } from '../../protocol/records';
import { grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { Definitions } from '../chrome/Definitions';
import { run } from '../host';
import { RateRows } from './Rates';

export function Puzzles({ puzzles: { level, levels, dailyRun, lessonsDone } }: { puzzles: PuzzleRecords }): VNode {
  const rows = levels.map((each) => ({
    name: t('Level {level}', { level: each.level }),
    played: each.tried,
    won: each.solved,
    isCurrent: each.level === level,
  }));
  const figures = {
    [t('Your level')]: grouped(level),
    [t('Daily run')]: grouped(dailyRun),
    [t('Lessons')]: t('{done} of {all}', { done: lessonsDone, all: LESSON_IDS.length }),
  };
  return (
    <section data-testid="records-puzzles">
      <h2>{t('Puzzles and lessons')}</h2>
      <Definitions class="records-figures" of={figures} />
      {rows.some(({ played }) => played > 0) && <RateRows caption={t('Solved at the first try')} rows={rows} />}
      <p class="records-links">
        <Button class="link" act={() => run('playPuzzle')}>
          {t('Play a puzzle')}
        </Button>
        {lessonsDone < LESSON_IDS.length && (
          <Button class="link" act={() => run('learnToPlay')}>
            {t('Take a lesson')}
          </Button>
        )}
      </p>
    </section>
  );
}
