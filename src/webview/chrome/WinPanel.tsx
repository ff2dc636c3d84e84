import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { scoreOf } from '../../engine/score';
import type { Preferences } from '../../preferences';
import type { Snapshot, WinView } from '../../protocol';
import { duration, grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { focusGently, returnFocusToTable } from '../focus';
import { run } from '../host';
import { dismissedWin } from '../state';
import { Suited } from '../text';
import { Button } from './Button';
import { Definitions } from './Definitions';
import { Icon } from './Icon';
import { Medal } from './Medal';
import { OfferButtons } from './OfferButton';
import { afterWin } from './offers';
import { againstFriend, againstPar, standing } from './wording';

interface Props {
  readonly snapshot: Snapshot;
  readonly win: WinView;
  readonly preferences: Preferences;
}

/** The result of a win. Par and the takeaway can arrive late, so the buttons have a place that the text cannot move. */
export function WinPanel({ snapshot, win, preferences }: Props): VNode {
  // Orca reads the result twice if the dialog itself has the focus.
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    focusGently(text.current);
    return returnFocusToTable;
  }, []);
  const { change, challenge } = snapshot;
  return (
    <dialog open class="win" aria-labelledby="win-title" aria-describedby="win-result" tabIndex={-1} data-testid="win">
      <div ref={text} class="win-text" role="group" aria-labelledby="win-title" tabIndex={0}>
        <div class="win-top">
          <h2 id="win-title">{t('You won')}</h2>
          {win.medal && <Medal medal={win.medal} />}
        </div>
        <div id="win-result">
          {challenge && win.winner && <p class="win-verdict">{againstFriend(snapshot, win, challenge)}</p>}
          <p class={win.winner ? undefined : 'win-verdict'}>{againstPar(snapshot, win)}</p>
          <Definitions class="win-figures" of={figuresOf(snapshot, win, preferences)} />
          {win.takeaway && (
            <p class="takeaway" data-testid="takeaway">
              <Icon name="hint" />
              <span>
                <Suited text={win.takeaway} />
              </span>
            </p>
          )}
          <p class="quiet">{standing(snapshot, win)}</p>
        </div>
      </div>
      <div class="win-actions">
        <div class="buttons">
          <OfferButtons offers={afterWin(snapshot, preferences)} />
        </div>
        <div class="buttons win-links">
          <Button class="link" act={() => run('copyResult')}>
            {t('Copy result')}
          </Button>
          <Button class="link" act={() => run('showHighScores')}>
            {t('High scores')}
          </Button>
          {preferences.saveDeals && (
            <Button class="link" act={() => run('replayDeal')}>
              {t('Replay a previous deal')}
            </Button>
          )}
        </div>
      </div>
      <Button
        class="button plain tool win-close"
        aria-label={t('Close')}
        act={() => (dismissedWin.value = change.serial)}
      >
        <Icon name="close" />
      </Button>
    </dialog>
  );
}

function figuresOf(snapshot: Snapshot, win: WinView, { showScore }: Preferences): Record<string, string | false> {
  const { position, moves } = snapshot;
  return {
    [t('Moves')]: grouped(moves),
    [t('Time')]: duration(win.milliseconds),
    ...streakOf(snapshot, win),
    [t('Score')]: showScore && grouped(scoreOf(position, moves).total),
  };
}

/** The one streak that this kind of game is played for. */
function streakOf({ strict }: Snapshot, { dailyRun, streak }: WinView): Record<string, string> {
  if (strict) return { [t('Strict streak (best {best, number})', { best: strict.best })]: grouped(strict.streak) };
  if (dailyRun) return { [t('Days in a row')]: grouped(dailyRun) };
  return streak === undefined ? {} : { [t('Wins in a row')]: grouped(streak) };
}
