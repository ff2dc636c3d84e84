import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isWon } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import { describeOutlook, describePar } from '../../words/board';
import { describeHelp, describeTarget } from '../../words/counting';
import { difficultyName, gameTitle } from '../../words/games';
import { calendarDate, grouped } from '../../words/numbers';
import { rich, t } from '../../words/t';
import { areDetailsOpen, screen } from '../state';
import { Button } from './Button';
import { Medal } from './Medal';

interface Tag {
  readonly text: string;
  readonly meaning?: string;
}

/** The deal's name and what sets this game apart. Pressing it opens the details. */
export function Deal({ snapshot }: { snapshot: Snapshot }): VNode {
  const { deal, best, outlook, position, change } = snapshot;
  const tags = tagsOf(snapshot);
  const isOpen = areDetailsOpen.value;
  useEffect(() => {
    const close = (): void => void (areDetailsOpen.value = false);
    const closeFromOutside = ({ target }: Event): void => void ((target as Element).closest('.deal') ?? close());
    document.addEventListener('pointerdown', closeFromOutside);
    return () => {
      document.removeEventListener('pointerdown', closeFromOutside);
      close();
    };
  }, [change.serial]);
  return (
    <div class="deal">
      <Button
        class="deal-button"
        title={t('About this deal')}
        aria-expanded={isOpen}
        act={() => (areDetailsOpen.value = !isOpen)}
      >
        <span data-testid="deal">{deal}</span>{' '}
        {outlook && (
          <span class="outlook" data-testid="outlook" data-outlook={outlook}>
            {describeOutlook(isWon(position) ? 'won' : outlook).word}
          </span>
        )}{' '}
        {tags.map(({ text }) => (
          <span key={text} class="tag">
            {text}
          </span>
        ))}{' '}
        {best && (
          <span>
            {rich('Best {moves}', { moves: <span data-testid="best">{grouped(best.moves)}</span> })}{' '}
            <Medal medal={best.medal} />
          </span>
        )}
      </Button>
      <Details snapshot={snapshot} tags={tags} isOpen={isOpen} />
    </div>
  );
}

function tagsOf({ counting, challenge, daily }: Snapshot): Tag[] {
  const mode = screen.value.tag?.();
  const strict = counting?.strictStreak;
  const tags = [
    mode && { text: mode },
    strict && {
      text: t('Strict · streak {streak, number}', { streak: strict.streak }),
      meaning: t('No undo and no help until the game ends. Your best streak is {best, number}.', { best: strict.best }),
    },
    challenge && describeTarget(challenge),
    daily && {
      text: t('Daily {date}', { date: calendarDate(daily, { day: 'numeric', month: 'short' }) }),
      meaning: t('Everyone gets the same deal on this day.'),
    },
    counting?.help && { text: t('Assisted'), meaning: describeHelp(counting.help) },
  ];
  return tags.filter((tag): tag is Tag => Boolean(tag));
}

function Details({ snapshot, tags, isOpen }: { snapshot: Snapshot; tags: readonly Tag[]; isOpen: boolean }): VNode {
  const { rules, deal, difficulty, par, best, outlook, position } = snapshot;
  const prospect = outlook && !isWon(position) ? describeOutlook(outlook) : undefined;
  const rows: (Tag | undefined)[] = [
    par && { text: 'moves' in par ? t('Par {moves}', { moves: par.moves }) : t('Par'), meaning: describePar(par) },
    best && { text: t('Best {moves}', { moves: best.moves }), meaning: t('Your fewest moves for this deal.') },
    prospect && { text: prospect.word, meaning: prospect.meaning },
    ...tags,
  ];
  return (
    <div class="deal-details" data-testid="deal-details" hidden={!isOpen}>
      {isOpen && <h2>{`${gameTitle(rules)} ${deal}`}</h2>}
      <dl>
        {difficulty && (
          <div data-testid="difficulty">
            <dt>{difficultyName(difficulty.band)}</dt> <dd>{difficulty.reason}</dd>
          </div>
        )}
        {isOpen &&
          rows.map(
            (row) =>
              row?.meaning && (
                <div key={row.text}>
                  <dt>{row.text}</dt> <dd>{row.meaning}</dd>
                </div>
              ),
          )}
      </dl>
    </div>
  );
}
