import './choose.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Preferences } from '../../preferences';
import type { Choice, ChoicesView } from '../../protocol';
import { difficultyName, gameTitle } from '../../words/games';
import { sentences, t } from '../../words/t';
import { Button } from '../chrome/Button';
import { Icon, type IconName } from '../chrome/Icon';
import { post, run } from '../host';
import { DealField } from './DealField';
import { CustomOptions, GameOption } from './GameOptions';

/** The ways to play today come first, then the game that they deal. Nothing is dealt until one is pressed. */
export function ChoosePage({ choices, preferences }: { choices: ChoicesView; preferences: Preferences }): VNode {
  const [rules, setRules] = useState(choices.rules);
  const [difficulty, setDifficulty] = useState(preferences.difficulty);
  const choose = (choice: Choice): void => post({ type: 'choose', game: rules.name, choice });
  const deal = (): void => choose({ kind: 'shuffle', difficulty });
  const dealOnEnter = ({ key, repeat, target }: KeyboardEvent): void => {
    if (key === 'Enter' && !repeat && (target as Element).matches('[type=radio]')) deal();
  };
  const { isDailyOpen = true, dailyRun = 0, strict } = choices.games[rules.name] ?? {};
  return (
    <div class="choose" data-testid="choose">
      <section class="ways" aria-label={t('Play')}>
        <Way
          icon="play"
          name={t('New deal')}
          about={difficulty === 'any' ? gameTitle(rules) : `${gameTitle(rules)} · ${difficultyName(difficulty)}`}
          isPrimary
          act={deal}
        />
        {preferences.dailyDeal && (
          <Way
            icon={isDailyOpen ? 'calendar' : 'success'}
            name={t('Daily deal')}
            about={sentences(
              isDailyOpen ? t('Today’s is still open.') : t('You have won today’s.'),
              dailyRun > 1 && t('{days, plural, one {# day} other {# days}} in a row.', { days: dailyRun }),
            )}
            isOpen={isDailyOpen}
            act={() => choose({ kind: 'daily' })}
          />
        )}
        <Exercises choices={choices} />
        <Way
          icon="lock"
          name={t('Strict game')}
          about={
            strict?.best ? t('Streak {streak, number}, best {best, number}.', { ...strict }) : t('No undo and no help.')
          }
          act={() => choose({ kind: 'strict', difficulty })}
        />
        <Lessons {...choices.lessons} />
      </section>
      <section class="options" aria-label={t('Game')} onKeyDown={dealOnEnter}>
        <GameOption rules={rules} setRules={setRules} />
        <details class="custom">
          <summary>
            <Icon name="chevronDown" />
            <strong>{t('Custom')}</strong> <small>{t('Size and difficulty')}</small>
          </summary>
          <CustomOptions rules={rules} difficulty={difficulty} setRules={setRules} setDifficulty={setDifficulty} />
          <Button class="button custom-deal" act={deal}>
            {t('Deal this game')}
          </Button>
        </details>
        <DealField play={(id) => choose({ kind: 'deal', deal: id })} />
        {choices.canReplay && (
          <Button class="link" act={() => run('replayDeal')}>
            {t('Replay a previous deal')}
          </Button>
        )}
      </section>
    </div>
  );
}

function Exercises({ choices: { dailyPuzzle } }: { choices: ChoicesView }): VNode {
  return (
    <>
      <Way
        icon={dailyPuzzle === 'solved' ? 'success' : 'calendar'}
        name={t('Daily puzzle')}
        about={describeDailyPuzzle(dailyPuzzle)}
        isOpen={dailyPuzzle === 'open'}
        act={() => run('dailyPuzzle')}
      />
      <Way icon="puzzle" name={t('Puzzle')} about={t('One goal, in a minute.')} act={() => run('playPuzzle')} />
      <Way icon="target" name={t('Practice')} about={t('Work on your weak spots.')} act={() => run('practice')} />
    </>
  );
}

function describeDailyPuzzle(state: ChoicesView['dailyPuzzle']): string {
  if (state === 'open') return t('Today’s is still open.');
  return state === 'solved' ? t('You have solved today’s.') : t('You have tried today’s.');
}

function Lessons({ done, count }: ChoicesView['lessons']): VNode {
  const about =
    done === 0
      ? t('The rules, in three minutes.')
      : t('{done} of {count, plural, one {# lesson} other {# lessons}} done.', { done, count });
  return <Way icon="lesson" name={t('Learn to play')} about={about} act={() => run('learnToPlay')} />;
}

interface WayProps {
  readonly icon: IconName;
  readonly name: string;
  readonly about: string;
  readonly act: () => void;
  readonly isPrimary?: boolean;
  /** It is today's, and not yet done. */
  readonly isOpen?: boolean;
}

function Way({ icon, name, about, act, isPrimary, isOpen }: WayProps): VNode {
  return (
    <Button class={`button way ${isPrimary ? 'primary' : ''} ${isOpen ? 'daily-open' : ''}`} act={act}>
      <Icon name={icon} />
      <strong>{name}</strong> <small>{about}</small>
    </Button>
  );
}
