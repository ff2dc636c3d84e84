import type { VNode } from 'preact';
import { GAMES } from '../engine/rules';
import type { Preferences } from '../preferences';
import { Footer } from './chrome/Footer';
import { Header } from './chrome/Header';
import { Instructions } from './overlays/Instructions';
import { Sheet } from './overlays/Sheet';
import { WinScreen } from './overlays/WinScreen';
import { RecordsPage } from './records/RecordsPage';
import {
  announcement,
  areKeysLive,
  closePage,
  isStartUpShowOn,
  isWinShown,
  page,
  preferences,
  snapshot,
  study,
} from './state';
import { StudyPanel } from './study/StudyPanel';
import { Table } from './table/Table';
import { spellOut } from './text';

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
      <Announcer />
    </main>
  );
}

function Board({ preferences }: { preferences: Preferences }): VNode {
  const shown = snapshot.value;
  return (
    <div class="page">
      <Header snapshot={shown} preferences={preferences} />
      <div class="stage">
        <div class="rail">
          <Table snapshot={shown} preferences={preferences} />
        </div>
        {shown && study.value && (
          <div class="side">
            <StudyPanel study={study.value} snapshot={shown} />
          </div>
        )}
      </div>
      {shown?.mode.kind === 'play' && shown.mode.win && isWinShown() && (
        <WinScreen snapshot={shown} win={shown.mode.win} preferences={preferences} />
      )}
      <Footer snapshot={shown} preferences={preferences} />
    </div>
  );
}

function OpenPage({ preferences }: { preferences: Preferences }): VNode | null {
  const open = page.value;
  if (open?.kind === 'records')
    return (
      <Sheet key="records" title="Records">
        <RecordsPage records={open.records} section={open.section} preferences={preferences} />
      </Sheet>
    );
  if (open?.kind !== 'instructions') return null;
  return (
    <Sheet key="instructions" title="Instructions">
      <Instructions rules={snapshot.value?.rules ?? GAMES[preferences.game]} preferences={preferences} />
    </Sheet>
  );
}

function Announcer(): VNode {
  const { serial, text } = announcement.value;
  return (
    <div class="unseen" aria-live="polite" data-testid="announcement">
      <p key={serial}>{spellOut(text)}</p>
    </div>
  );
}
