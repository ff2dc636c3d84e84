import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Preferences } from '../../preferences';
import type { Choice, ChoicesView } from '../../protocol';
import { gameTitle } from '../../words/games';
import { sentences, t } from '../../words/t';
import { Button } from '../chrome/Button';
import { post, run } from '../host';
import { DealField } from './DealField';
import { GameOptions } from './GameOptions';
import { WayToPlay } from './WayToPlay';

/** Game, size and difficulty on one side, and the ways to play on the other. Nothing is dealt until one is pressed. */
export function ChoosePage({ choices, preferences }: { choices: ChoicesView; preferences: Preferences }): VNode {
  const [rules, setRules] = useState(choices.rules);
  const [difficulty, setDifficulty] = useState(preferences.difficulty);
  const choose = (choice: Choice): void => post({ type: 'choose', game: rules.name, choice });
  const deal = (): void => choose({ kind: 'shuffle', difficulty });
  const { isDailyOpen = true, dailyRun = 0, strict } = choices.games[rules.name] ?? {};
  const { done, count } = choices.lessons;
  return (
    <div class="choose" data-testid="choose">
      <section aria-label={t('Game')} onKeyDown={(event) => onEnter(event, deal)}>
        <GameOptions rules={rules} difficulty={difficulty} setRules={setRules} setDifficulty={setDifficulty} />
      </section>
      <section class="ways">
        <h2>{t('Play')}</h2>
        <WayToPlay icon="play" name={t('New deal')} about={gameTitle(rules)} isPrimary act={deal} />
        {preferences.dailyDeal && (
          <WayToPlay
            icon={isDailyOpen ? 'calendar' : 'success'}
            name={t('Daily deal')}
            about={sentences(
              isDailyOpen ? t('Today’s is still open') : t('You have won today’s'),
              dailyRun > 0 && t('{days, plural, one {# day} other {# days}} in a row', { days: dailyRun }),
            )}
            isOpen={isDailyOpen}
            act={() => choose({ kind: 'daily' })}
          />
        )}
        <WayToPlay
          icon="lock"
          name={t('Strict game')}
          about={sentences(
            t('A winnable deal, with no undo or help'),
            Boolean(strict?.best) && t('Streak {streak, number}, best {best, number}', { ...strict }),
          )}
          act={() => choose({ kind: 'strict', difficulty })}
        />
        <DealField play={(id) => choose({ kind: 'deal', deal: id })} />
        {choices.canReplay && (
          <Button class="link" act={() => run('replayDeal')}>
            {t('Replay a previous deal')}
          </Button>
        )}
      </section>
      <section class="ways practice">
        <h2>{t('Puzzles and lessons')}</h2>
        <WayToPlay
          icon="puzzle"
          name={t('Puzzle')}
          about={t('One goal, in about a minute')}
          act={() => run('playPuzzle')}
        />
        <WayToPlay
          icon={choices.isDailyPuzzleOpen ? 'calendar' : 'success'}
          name={t('Daily puzzle')}
          about={choices.isDailyPuzzleOpen ? t('Today’s is still open') : t('You have solved today’s')}
          isOpen={choices.isDailyPuzzleOpen}
          act={() => run('dailyPuzzle')}
        />
        <WayToPlay
          icon="lesson"
          name={t('Learn to play')}
          about={
            done === 0
              ? t('The rules take three minutes')
              : t('{done} of {count, plural, one {# lesson} other {# lessons}} done', { done, count })
          }
          act={() => run('learnToPlay')}
        />
      </section>
    </div>
  );
}

function onEnter(event: KeyboardEvent, act: () => void): void {
  if (event.key === 'Enter' && !event.repeat) act();
}
