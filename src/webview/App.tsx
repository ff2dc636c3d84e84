// The shared styles come first, so that those of a mode or a page can override them.
import './styles/main.css';
import type { VNode } from 'preact';
import { GAMES } from '../engine/rules';
import type { Preferences } from '../preferences';
import { t } from '../words/t';
import { Coach } from './chrome/Coach';
import { Header } from './chrome/Header';
import { Legend } from './chrome/Legend';
import { Toolbar, Tools } from './chrome/Toolbar';
import { WorkNotice } from './chrome/WorkNotice';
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
  page,
  panel,
  preferences,
  screen,
  snapshot,
} from './state';
import { Table } from './table/Table';

export function App(): VNode | null {
  const chosen = preferences.value;
  if (!chosen) return null;
  // This stays on the page, since a screen reader skips words that arrive together with their live region.
  const panelSpeech = panel.value && screen.value.speech?.(panel.value);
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
      <Spoken text={panelSpeech ?? ''} testId="spoken-panel" />
    </main>
  );
}

function Board({ preferences }: { preferences: Preferences }): VNode {
  const shown = snapshot.value;
  // The cards come first. All around them but the legend has a fixed size, so it can follow a frame later.
  const hasChrome = shown === null || isPainted.value;
  const side = shown && panel.value && screen.value.draw?.(panel.value, shown);
  const description = panel.value && screen.value.description?.(panel.value);
  return (
    <div class="page" data-mode={shown?.mode.kind} data-panel={side ? '' : undefined}>
      {hasChrome && <Header snapshot={shown} preferences={preferences} />}
      {hasChrome && <WorkNotice />}
      <div class="rail" />
      {/* Screen readers leave the keys to an application. Orca notices one only if the focus is inside it. */}
      <div class="table-room" role="application" aria-label="FreeCell">
        <Table preferences={preferences} goal={description ?? undefined} />
      </div>
      {hasChrome && <Coach snapshot={shown} preferences={preferences} />}
      {side && <div class="side">{side}</div>}
      {preferences.legend && shown && <Legend snapshot={shown} preferences={preferences} />}
      {hasChrome && !side && <Toolbar snapshot={shown} preferences={preferences} />}
      {hasChrome && <Tools preferences={preferences} />}
    </div>
  );
}

function OpenPage({ preferences }: { preferences: Preferences }): VNode | null {
  const open = page.value;
  switch (open?.kind) {
    case 'choose':
      return (
        <Sheet key="choose" title={t('Choose what to play')}>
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
