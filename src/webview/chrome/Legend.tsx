import type { VNode } from 'preact';
import type { Command } from '../../commands';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { rich, t } from '../../words/t';
import { defaultKeys, withDefaultKeys } from '../defaultKeys';
import { run } from '../host';
import { Button } from './Button';
import { isStep } from './steps';
import { describeDelay } from './wording';

/** Every control of the 1995 game. */
export function Legend({ snapshot, preferences }: { snapshot: Snapshot; preferences: Preferences }): VNode {
  const { mode, canUndo, canRedo, strict } = snapshot;
  const { hints, outlook, saveDeals, keepGame, sound, demoDelay } = preferences;
  const isDemoRunning = mode.kind === 'demo' && !mode.stopped;
  const delay = <span data-testid={isDemoRunning ? undefined : 'demo-delay'}>{describeDelay(demoDelay)}</span>;
  return (
    <div class="legend" role="group" aria-label={t('All controls')}>
      <span class="legend-group legend-title">{t('Default keys')}</span>
      <Control command="newGame" label={t('New game')} />
      <Control command="giveUp" label={t('Give up')} />
      {!strict && <Control command="undo" label={t('Undo')} disabled={!canUndo} />}
      {!strict && <Control command="redo" label={t('Redo')} disabled={!canRedo} />}
      {!strict && hints && <Control command="hint" label={t('Hint')} />}
      {!strict && <Toggle command="toggleDemo" isOn={isDemoRunning} turnOn={t('Demo on')} turnOff={t('Demo off')} />}
      <span class="legend-group">
        <KeyOnly command="shortenDemoDelay" label={t('Shorter delay')} />
        <KeyOnly command="lengthenDemoDelay" label={t('Longer delay')} />
        <span>{rich('Delay {delay}', { delay })}</span>
      </span>
      <Toggle command="toggleSound" isOn={sound} turnOn={t('Sound on')} turnOff={t('Sound off')} />
      <span class="legend-group">
        <KeyOnly command="lowerPitch" label={t('Lower pitch')} />
        <KeyOnly command="raisePitch" label={t('Higher pitch')} />
        <span aria-hidden="true">{t('Pitch')}</span>
      </span>
      <Control command="nextBorderColour" label={t('Border')} />
      <span class="legend-group">
        <KeyOnly command="previousCardBack" label={t('Previous backs')} />
        <KeyOnly command="nextCardBack" label={t('Next backs')} />
        <span aria-hidden="true">{t('Backs')}</span>
      </span>
      <Toggle command="toggleSaveDeals" isOn={saveDeals} turnOn={t('Save deals on')} turnOff={t('Save deals off')} />
      <Toggle command="toggleKeepGame" isOn={keepGame} turnOn={t('Keep game')} turnOff={t('Ask which game')} />
      <Control command="showInstructions" label={t('Instructions')} />
      <Control command="quit" label={t('Quit')} />
      <Control command="switchGame" label={t('Switch game')} />
      <Control command="showHighScores" label={t('High scores')} />
      {!strict && <Toggle command="toggleOutlook" isOn={outlook} turnOn={t('Outlook on')} turnOff={t('Outlook off')} />}
    </div>
  );
}

interface ControlProps {
  readonly command: Command;
  readonly label: string;
  /** A toggle's other label. It keeps room for both, so that pressing it moves no button. */
  readonly otherLabel?: string;
  readonly isLabelShown?: boolean;
  readonly disabled?: boolean;
}

function Control({ command, label, otherLabel, isLabelShown = true, disabled }: ControlProps): VNode {
  const keys = defaultKeys(command)?.replace('Shift+', '⇧').replace('Cmd+', '⌘');
  return (
    <Button
      class="legend-button"
      aria-label={label}
      title={withDefaultKeys(label, command)}
      aria-disabled={disabled}
      repeats={isStep(command)}
      act={() => run(command)}
    >
      {keys && <kbd aria-hidden="true" data-keys={keys} />}
      {isLabelShown && <span data-other-label={otherLabel}>{label}</span>}
    </Button>
  );
}

/** One of a pair that shares a caption. */
function KeyOnly({ command, label }: { command: Command; label: string }): VNode {
  return <Control command={command} label={label} isLabelShown={false} />;
}

interface ToggleProps {
  readonly command: Command;
  readonly isOn: boolean;
  readonly turnOn: string;
  readonly turnOff: string;
}

/** Its label says what pressing it will do. */
function Toggle({ command, isOn, turnOn, turnOff }: ToggleProps): VNode {
  return <Control command={command} label={isOn ? turnOff : turnOn} otherLabel={isOn ? turnOn : turnOff} />;
}
