import type { VNode } from 'preact';
import { GAMES } from '../engine/rules';
import type { Preferences } from '../preferences';
import type { Snapshot } from '../protocol';
import { t } from '../words/t';
import { Footer } from './chrome/Footer';
import { Header } from './chrome/Header';
import { WinPanel } from './chrome/WinPanel';
import { isPainted } from './firstFrame';
import { ChoosePage } from './pages/ChoosePage';
import { Instructions } from './pages/Instructions';
import { Sheet } from './pages/Sheet';
import { RecordsPage } from './records/RecordsPage';
import { Spoken } from './Spoken';
import {
  announcement,
  areKeysLive,
  closePage,
  isStartUpShowOn,
  isWinShown,
  page,
  panel,
  preferences,
  snapshot,
} from './state';
import { MODE_SCREENS } from './modes';
import { Table } from './table/Table';

export function App(): VNode | null {
  const chosen = preferences.value;
  if (!chosen) return null;
  return (
    <main
      class="app"
      onPointerDown={() => isStartUpShowOn() && closePage()}
      data-keys={areKeysLive.value ? 'live' : undefined}
      data-display={chosen.display}
      data-border={chosen.borderColour}
      data-back={chosen.cardBack}
      data-four-colour={chosen.fourColourDeck}
      data-animation={chosen.animation}
    >
      <Board preferences={chosen} />
      <OpenPage preferences={chosen} />
      <Spoken {...announcement.value} testId="announcement" />
      <PanelSpeech />
    </main>
  );
}

function Board({ preferences }: { preferences: Preferences }): VNode {
  const shown = snapshot.value;
  // The cards come first. The header and the footer have fixed heights, but for the legend, so they can follow.
  const isFirstFrame = shown !== null && !isPainted.value;
  const side = shown && panelFor(shown, preferences);
  const description = shown && panel.value && MODE_SCREENS[shown.mode.kind]?.description?.(panel.value);
  return (
    <div class="page" data-panel={side && (shown.mode.kind === 'play' ? 'win' : shown.mode.kind)}>
      {isFirstFrame ? <div class="header" /> : <Header snapshot={shown} preferences={preferences} />}
      {/* Screen readers leave the keys to an application. Orca notices one only if the focus is inside it. */}
      <div class="rail" role="application" aria-label="FreeCell">
        <Table preferences={preferences} goal={description ?? undefined} />
      </div>
      {side && <div class="side">{side}</div>}
      {isFirstFrame && !preferences.legend ? (
        <div class="footer" />
      ) : (
        <Footer snapshot={shown} preferences={preferences} />
      )}
    </div>
  );
}

/** What stands beside the table, so that it covers no card. */
function panelFor(shown: Snapshot, preferences: Preferences): VNode | undefined {
  if (panel.value) return MODE_SCREENS[shown.mode.kind]?.draw(panel.value, shown);
  if (shown.mode.kind === 'play' && shown.mode.win && isWinShown())
    return <WinPanel snapshot={shown} win={shown.mode.win} preferences={preferences} />;
  return undefined;
}

function OpenPage({ preferences }: { preferences: Preferences }): VNode | null {
  const open = page.value;
  switch (open?.kind) {
    case 'choose':
      return (
        <Sheet key="choose" title={t('Choose what to play')} hasOwnAction>
          <ChoosePage choices={open.choices} preferences={preferences} />
        </Sheet>
      );
    case 'records':
      return (
        <Sheet key="records" title={t('Records')}>
          <RecordsPage records={open.records} section={open.section} preferences={preferences} />
        </Sheet>
      );
    case 'instructions':
      return (
        <Sheet key="instructions" title={t('Instructions')}>
          <Instructions rules={snapshot.value?.rules ?? GAMES[preferences.game]} preferences={preferences} />
        </Sheet>
      );
    default:
      return null;
  }
}

/** It stays on the page, since a screen reader passes over words that arrive together with their panel. */
function PanelSpeech(): VNode {
  const screen = snapshot.value && MODE_SCREENS[snapshot.value.mode.kind];
  const text = screen && panel.value ? screen.speech(panel.value) : '';
  return <Spoken text={text} testId="spoken-panel" />;
}
