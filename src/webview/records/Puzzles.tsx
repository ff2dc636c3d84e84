import type { VNode } from 'preact';
import { LESSON_IDS } from '../../engine/exercises/lessonIds';
import { PUZZLE_THEMES } from '../../engine/exercises/themes';
import type { PuzzleRecords } from '../../protocol/records';
import { themeTitle } from '../../words/exercises';
import { grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { Definitions } from '../chrome/Definitions';
import { run } from '../host';
import { RateRows } from './Rates';

export function Puzzles({ puzzles }: { puzzles: PuzzleRecords }): VNode {
  const { rating, tried, themes, dailyRun, lessonsDone } = puzzles;
  const rows = PUZZLE_THEMES.flatMap((theme) => {
    const tally = themes.find((each) => each.theme === theme);
    return tally ? { name: themeTitle(theme), played: tally.tried, won: tally.solved } : [];
  });
  const figures = {
    [t('Puzzle rating')]: tried > 0 ? String(rating) : '–',
    [t('Daily run')]: grouped(dailyRun),
    [t('Lessons')]: t('{done} of {all}', { done: lessonsDone, all: LESSON_IDS.length }),
  };
  return (
    <section data-testid="records-puzzles">
      <h2>{t('Puzzles and lessons')}</h2>
      <Definitions class="records-figures" of={figures} />
      {rows.length > 0 && <RateRows caption={t('Solved at the first try')} rows={rows} />}
      <p class="records-links">
        <Button class="link" act={() => run('practice')}>
          {t('Practice')}
        </Button>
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
