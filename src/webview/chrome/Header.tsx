import type { VNode } from 'preact';
import { isWon } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { difficultyName, gameTitle } from '../../words/games';
import { calendarDate, duration } from '../../words/numbers';
import { t } from '../../words/t';
import { withDefaultKeys } from '../defaultKeys';
import { post, run } from '../host';
import { Suited } from '../text';
import { Button } from './Button';
import { Figures } from './Figures';
import { Icon, type IconName } from './Icon';
import { describeClosest, describeOutlook } from './wording';
import { WorkNotice } from './WorkNotice';

export function Header({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  // A lesson or a puzzle is no deal, and has its own figures in its panel.
  const isDeal = snapshot !== null && snapshot.mode.kind !== 'exercise';
  return (
    <div class="header">
      <Title rules={snapshot?.rules} deal={isDeal ? snapshot.deal : undefined} />
      <WorkNotice />
      {isDeal && (
        <>
          <Figures snapshot={snapshot} preferences={preferences} />
          <Outlook snapshot={snapshot} />
          <div class="notes">
            <Tags snapshot={snapshot} />
            <Closest snapshot={snapshot} />
            <Waiting snapshot={snapshot} />
          </div>
        </>
      )}
    </div>
  );
}

/** The game's name is the way to the page that chooses another. */
function Title({ rules, deal }: { rules?: Rules; deal?: string }): VNode {
  return (
    <div class="title">
      <h1>
        <Button
          class="title-button"
          title={withDefaultKeys(t('Choose what to play'), 'chooseGame')}
          aria-haspopup="dialog"
          act={() => run('chooseGame')}
        >
          <span class="title-text">{rules ? gameTitle(rules) : 'FreeCell'}</span>
          <Icon name="chevronDown" />
        </Button>
      </h1>
      {deal && (
        <span class="deal" data-testid="deal">
          {deal}
        </span>
      )}
    </div>
  );
}

function Outlook({ snapshot: { outlook, position } }: { snapshot: Snapshot }): VNode | null {
  if (!outlook) return null;
  const { word, meaning } = describeOutlook(isWon(position) ? 'won' : outlook);
  return (
    <p class="outlook" data-testid="outlook" data-outlook={outlook} title={meaning}>
      {word}
    </p>
  );
}

/** What kind of game this is. */
function Tags({ snapshot }: { snapshot: Snapshot }): VNode {
  const { mode, daily, strict, challenge, assisted, difficulty } = snapshot;
  return (
    <div class="tags">
      {mode.kind === 'demo' && <Tag text={t('Demo')} />}
      {mode.kind === 'review' && <Tag text={t('Review')} />}
      {strict && (
        <Tag
          icon="lock"
          text={t('Strict · streak {streak, number}', { streak: strict.streak })}
          meaning={t(
            'No undo, restart, outlook, hint or review until the game ends. Your best streak is {best, number}',
            {
              best: strict.best,
            },
          )}
        />
      )}
      {challenge && (
        <Tag
          icon="target"
          text={t('Beat {moves, plural, one {# move} other {# moves}}, {time}', {
            moves: challenge.moves,
            time: duration(challenge.milliseconds),
          })}
          meaning={t('Your friend’s result. Fewer moves win, and then less time')}
        />
      )}
      {daily && <Tag text={t('Daily {date}', { date: calendarDate(daily, { day: 'numeric', month: 'short' }) })} />}
      {assisted && <Tag text={t('Assisted')} meaning={t('The solver helped, so a win earns no high score')} />}
      <p class="difficulty" data-testid="difficulty" title={difficulty?.reason}>
        {difficulty && (
          <>
            <strong>{difficultyName(difficulty.band)}</strong> <span>{difficulty.reason}</span>
          </>
        )}
      </p>
    </div>
  );
}

function Tag({ icon, text, meaning }: { icon?: IconName; text: string; meaning?: string }): VNode {
  return (
    <span class="tag" title={meaning}>
      {icon && <Icon name={icon} />}
      {text}
    </span>
  );
}

function Closest({ snapshot: { position } }: { snapshot: Snapshot }): VNode {
  return (
    <p class="closest" hidden={isWon(position)} title={t('Closest to home')}>
      <span class="label">{t('Closest to home:')}</span>{' '}
      <span data-testid="closest">
        <Suited text={describeClosest(position)} />
      </span>
    </p>
  );
}

/** The game that was set aside, or else today's daily deal. */
function Waiting({ snapshot: { setAside, isDailyOpen, strict, mode } }: { snapshot: Snapshot }): VNode | null {
  if (mode.kind !== 'play') return null;
  if (setAside) {
    const name = t('Your game {deal} is waiting. Go back to it', { deal: setAside });
    return (
      <Button class="waiting" aria-label={name} title={name} act={() => post({ type: 'back' })}>
        <Icon name="back" />
        <span class="label">{t('Your game {deal} is waiting', { deal: setAside })}</span>
        <span class="short-label">{setAside}</span>
      </Button>
    );
  }
  if (!isDailyOpen || (strict && !mode.win)) return null;
  const name = t('Today’s daily deal is still open');
  return (
    <Button class="waiting daily-open" aria-label={name} title={name} act={() => run('dailyDeal')}>
      <Icon name="calendar" />
      <span class="label">{t('Today’s daily')}</span>
    </Button>
  );
}
