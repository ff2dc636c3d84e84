import './win.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { scoreOf } from '../../../engine/score';
import type { Preferences } from '../../../preferences';
import type { Snapshot } from '../../../protocol';
import type { PlayView, WinView } from '../../../protocol/play';
import { describeVerdict, describeWinLimits, streakWon } from '../../../words/counting';
import { duration, grouped } from '../../../words/numbers';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Definitions } from '../../chrome/Definitions';
import { Icon } from '../../chrome/Icon';
import { OfferButtons } from '../../chrome/OfferButton';
import { focusGently, returnFocusToTable } from '../../focus';
import { run } from '../../host';
import { Suited } from '../../text';
import { winOffers } from './offers';
import { againstPar, describeDistinction } from './result';

interface Props {
  readonly snapshot: Snapshot<PlayView>;
  readonly win: WinView;
  readonly preferences: Preferences;
  readonly close: () => void;
}

/** The result of a win. Par can arrive late, so the panel grows upwards and its buttons stay in place. */
export function WinPanel({ snapshot, win, preferences, close }: Props): VNode {
  // Orca reads the result twice if the dialog itself has the focus.
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    focusGently(text.current);
    return returnFocusToTable;
  }, []);
  const { figure, caption } = againstPar(snapshot, win);
  const distinction = describeDistinction(win);
  const limits = snapshot.counting && describeWinLimits(snapshot.counting);
  return (
    <dialog
      open
      class="overlay win"
      aria-labelledby="win-title"
      aria-describedby="win-result"
      tabIndex={-1}
      data-testid="win"
      data-medal={win.medal}
    >
      <div ref={text} class="win-text scrolls" role="group" aria-labelledby="win-title" tabIndex={0}>
        <h2 id="win-title">{t('You won')}</h2>
        <div id="win-result">
          <p class="win-par">
            <strong>{figure}</strong> <span>{caption}</span>
          </p>
          <Definitions class="win-figures" of={figuresOf(snapshot, win, preferences)} />
          {win.verdict && <p class="win-verdict">{describeVerdict(win.verdict)}</p>}
          {distinction && (
            <p class="win-distinction">
              <Icon name="star" /> {distinction}
            </p>
          )}
          {limits && <p class="win-note">{limits}</p>}
          {win.takeaway && (
            <p class="win-note takeaway" data-testid="takeaway">
              <Suited text={win.takeaway} />
            </p>
          )}
        </div>
      </div>
      <div class="buttons win-offers">
        <OfferButtons offers={winOffers(snapshot, preferences)} />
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
      <Button class="button plain tool win-close" aria-label={t('Close')} title={t('Close')} act={close}>
        <Icon name="close" />
      </Button>
    </dialog>
  );
}

function figuresOf(snapshot: Snapshot, win: WinView, preferences: Preferences): Record<string, string | false> {
  const { position, moves, counting } = snapshot;
  const streak = win.dailyRun ? { label: t('Days in a row'), count: win.dailyRun } : counting && streakWon(counting);
  return {
    [t('Score')]: preferences.showScore && grouped(scoreOf(position, moves).total),
    [t('Time')]: duration(win.milliseconds),
    // One win is no streak yet.
    ...(streak && streak.count > 1 && { [streak.label]: grouped(streak.count) }),
  };
}
