import { signal } from '@preact/signals';
import type { PanelView, Snapshot } from '../../../protocol';
import type { PlayView } from '../../../protocol/play';
import { OfferButtons } from '../../chrome/OfferButton';
import type { ModeScreen } from '../mode';
import { helpOffers, moveOffers } from './offers';
import { remarkOn } from './remarks';
import { WinPanel } from './WinPanel';

/** The change whose win panel has been closed. */
const closedWin = signal<number | undefined>(undefined);

export const playScreen: ModeScreen<PanelView, PlayView> = {
  showsDeal: true,
  showsClock: true,
  showsClosest: ({ mode, outlook }) => !mode.win && !mode.loss && outlook !== 'unwinnable',
  celebration: ({ mode }) => (mode.win?.medal === 'par' ? 'grand' : 'plain'),
  remark: remarkOn,
  toolbar: (snapshot, preferences) => (
    <>
      <span class="toolbar-start">
        <OfferButtons offers={helpOffers(snapshot, preferences)} />
      </span>
      <OfferButtons offers={moveOffers(snapshot)} />
    </>
  ),
  overlay: (snapshot, preferences) =>
    isWinShown(snapshot) ? (
      <WinPanel
        snapshot={snapshot}
        win={snapshot.mode.win!}
        preferences={preferences}
        close={() => closeWin(snapshot)}
      />
    ) : undefined,
  closeOverlay: closeWin,
};

function isWinShown({ mode, change }: Snapshot<PlayView>): boolean {
  return mode.win !== undefined && closedWin.value !== change.serial;
}

function closeWin(snapshot: Snapshot<PlayView>): boolean {
  const wasShown = isWinShown(snapshot);
  if (wasShown) closedWin.value = snapshot.change.serial;
  return wasShown;
}
