import type { VNode } from 'preact';
import type { Command } from '../../commands';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { t } from '../../words/t';
import { withDefaultKeys } from '../defaultKeys';
import { run } from '../host';
import { screen } from '../state';
import { Button } from './Button';
import { Icon, type IconName } from './Icon';
import { OfferButton } from './OfferButton';
import { newGameOffer } from './remark';

/** The buttons of the mode on show. */
export function Toolbar({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  return (
    <div class="toolbar" role="group" aria-label={t('Actions')}>
      {snapshot ? screen.value.toolbar?.(snapshot, preferences) : <OfferButton offer={newGameOffer()} />}
    </div>
  );
}

/** The buttons that every mode has. */
export function Tools({ preferences }: { preferences: Preferences }): VNode {
  return (
    <div class="tools">
      <Tool command="showHighScores" icon="records" label={t('Records')} />
      <Tool command="showInstructions" icon="help" label={t('How to play')} />
      <Tool command="toggleLegend" icon="keyboard" label={t('All controls')} isOn={preferences.legend} />
    </div>
  );
}

interface ToolProps {
  readonly command: Command;
  readonly icon: IconName;
  readonly label: string;
  readonly isOn?: boolean;
}

function Tool({ command, icon, label, isOn }: ToolProps): VNode {
  return (
    <Button
      class="button plain tool"
      title={withDefaultKeys(label, command)}
      aria-label={label}
      aria-expanded={isOn}
      act={() => run(command)}
    >
      <Icon name={icon} />
    </Button>
  );
}
