import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { scoreOf } from '../../engine/score';
import { duration, grouped } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import type { Snapshot, WinView } from '../../protocol';
import { Button } from '../chrome/Button';
import { Definitions } from '../chrome/Definitions';
import { Icon } from '../chrome/Icon';
import { Medal } from '../chrome/Medal';
import { OfferButton } from '../chrome/OfferButton';
import { afterWin } from '../chrome/offers';
import { againstPar, standing } from '../chrome/wording';
import { focusGently, returnFocusToTable } from '../focus';
import { run } from '../host';
import { dismissedWin } from '../state';

interface Props {
  readonly snapshot: Snapshot;
  readonly win: WinView;
  readonly preferences: Preferences;
}

export function WinScreen({ snapshot, win, preferences }: Props): VNode {
  const screen = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    focusGently(screen.current);
    return returnFocusToTable;
  }, []);
  const { position, moves, change } = snapshot;
  const figures = {
    Moves: grouped(moves),
    Time: duration(win.milliseconds),
    'Wins in a row': win.streak === undefined ? undefined : grouped(win.streak),
    Score: preferences.showScore ? grouped(scoreOf(position, moves).total) : undefined,
  };
  return (
    <dialog
      ref={screen}
      open
      class="win"
      aria-labelledby="win-title"
      aria-describedby="win-par"
      tabIndex={-1}
      data-testid="win"
    >
      <Button class="button plain tool win-close" aria-label="Close" act={() => (dismissedWin.value = change.serial)}>
        <Icon name="close" />
      </Button>
      <h2 id="win-title">You won</h2>
      <p id="win-par" class="win-par">
        {againstPar(snapshot, win)}
      </p>
      <p class="win-medal">{win.medal && <Medal medal={win.medal} />}</p>
      <Definitions class="win-figures" of={figures} />
      <p class="quiet">{standing(snapshot, win)}</p>
      <div class="buttons">
        {afterWin(preferences).map((offer) => (
          <OfferButton key={offer.does} offer={offer} />
        ))}
      </div>
      <div class="buttons win-links">
        <Button class="link" act={() => run('copyResult')}>
          Copy result
        </Button>
        <Button class="link" act={() => run('showHighScores')}>
          High scores
        </Button>
        {preferences.saveDeals && (
          <Button class="link" act={() => run('replayDeal')}>
            Replay a previous deal
          </Button>
        )}
      </div>
    </dialog>
  );
}
