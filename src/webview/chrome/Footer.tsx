import type { VNode } from 'preact';
import type { Command } from '../../commands';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { rich, t } from '../../words/t';
import { withDefaultKeys } from '../defaultKeys';
import { run } from '../host';
import { Button } from './Button';
import { Icon, type IconName } from './Icon';
import { Legend } from './Legend';
import { Message } from './Message';
import { OfferButton, OfferButtons } from './OfferButton';
import { steadyOffers } from './offers';
import { describeDelay } from './wording';

/** The buttons stand in the bottom corner, and all that comes and goes is above or before them. */
export function Footer({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  const isDemoRunning = snapshot?.mode.kind === 'demo' && !snapshot.mode.stopped;
  return (
    <div class="footer" data-legend={preferences.legend || undefined}>
      <Message snapshot={snapshot} preferences={preferences} />
      {preferences.legend && snapshot && <Legend snapshot={snapshot} preferences={preferences} />}
      <div class="actions" role="group" aria-label={t('Actions')}>
        {isDemoRunning && <DemoDelay seconds={preferences.demoDelay} />}
        <OfferButtons offers={steadyOffers(snapshot, preferences)} />
        <span class="tools">
          <Tool command="showHighScores" icon="records" label={t('Records')} />
          <Tool command="showInstructions" icon="help" label={t('How to play')} />
          <Tool command="toggleLegend" icon="keyboard" label={t('All controls')} isOn={preferences.legend} />
        </span>
      </div>
    </div>
  );
}

/** Minus lowers the number between the two buttons, and plus raises it. */
function DemoDelay({ seconds }: { seconds: number }): VNode {
  const delay = <span data-testid="demo-delay">{describeDelay(seconds)}</span>;
  return (
    <span class="demo-delay">
      <OfferButton offer={{ label: t('Faster'), icon: 'remove', does: 'shortenDemoDelay', shrinks: 'major' }} />
      <p>{rich('Delay {delay}', { delay })}</p>
      <OfferButton offer={{ label: t('Slower'), icon: 'add', does: 'lengthenDemoDelay', shrinks: 'major' }} />
    </span>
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
