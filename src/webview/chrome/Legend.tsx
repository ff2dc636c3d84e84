import type { VNode } from 'preact';
import type { Command } from '../../commands';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { describeDelay } from '../../words/board';
import { labelHelp } from '../../words/counting';
import { rich, t } from '../../words/t';
import { defaultKeys, withDefaultKeys } from '../defaultKeys';
import { run } from '../host';
import { screen, snapshot as shown } from '../state';
import { Button } from './Button';
import { REPEATED_COMMANDS } from './OfferButton';

interface Props {
  readonly snapshot: Snapshot;
  readonly preferences: Preferences;
}

/** The keys of play, and then every control of the 1995 game. */
export function Legend(props: Props): VNode {
  return (
    <div class="legend" role="group" aria-label={t('All controls')}>
      <KeysOfPlay {...props} />
      <ClassicKeys {...props} />
    </div>
  );
}

function KeysOfPlay({ snapshot: { counting, canUndo, canRedo, rules }, preferences }: Props): VNode {
  const mayHelp = !counting?.isStrict;
  return (
    <section>
      <h2 class="eyebrow">{t('Keys of play')}</h2>
      <Typed keys={['1', rules.cells > 0 ? 'A' : '2']} label={t('Move: from, to')} />
      <Typed keys={['1', 'F']} label={t('To the foundation')} />
      <Typed keys={['1', '↵']} label={t('To its best place')} />
      {mayHelp && preferences.hints && <Control command="hint" label={t('Hint')} />}
      {mayHelp && <Control command="undo" label={t('Undo')} disabled={!canUndo} />}
      {mayHelp && <Control command="redo" label={t('Redo')} disabled={!canRedo} />}
      {mayHelp && <Control command="sendAllHome" label={t('Send all home')} />}
      <Control command="newGame" label={t('New game')} />
      <Control command="giveUp" label={t('Give up')} />
    </section>
  );
}

function ClassicKeys({ snapshot, preferences }: Props): VNode {
  const { outlook, saveDeals, keepGame, sound, demoDelay } = preferences;
  const mayHelp = !snapshot.counting?.isStrict;
  const isRunning = screen.value.isRunning?.(snapshot) === true;
  const delay = <span data-testid={isRunning ? undefined : 'demo-delay'}>{describeDelay(demoDelay)}</span>;
  return (
    <section>
      <h2 class="eyebrow">{t('From the 1995 game')}</h2>
      {mayHelp && <Control command="toggleDemo" label={isRunning ? t('Demo off') : t('Demo on')} />}
      <span class="legend-item">
        <Control command="shortenDemoDelay" label={t('Shorter delay')} isKeyOnly />
        <Control command="lengthenDemoDelay" label={t('Longer delay')} isKeyOnly />
        <span>{rich('Delay {delay}', { delay })}</span>
      </span>
      <Control command="toggleSound" label={sound ? t('Sound off') : t('Sound on')} />
      <span class="legend-item">
        <Control command="lowerPitch" label={t('Lower pitch')} isKeyOnly />
        <Control command="raisePitch" label={t('Higher pitch')} isKeyOnly />
        <span aria-hidden="true">{t('Pitch')}</span>
      </span>
      <Control command="nextBorderColour" label={t('Border')} />
      <span class="legend-item">
        <Control command="previousCardBack" label={t('Previous backs')} isKeyOnly />
        <Control command="nextCardBack" label={t('Next backs')} isKeyOnly />
        <span aria-hidden="true">{t('Backs')}</span>
      </span>
      <Control command="toggleSaveDeals" label={saveDeals ? t('Save deals off') : t('Save deals on')} />
      <Control command="toggleKeepGame" label={keepGame ? t('Ask which game') : t('Keep game')} />
      <Control command="showInstructions" label={t('Instructions')} />
      <Control command="quit" label={t('Quit')} />
      <Control command="switchGame" label={t('Switch game')} />
      <Control command="showHighScores" label={t('High scores')} />
      {mayHelp && <Control command="toggleOutlook" label={outlook ? t('Outlook off') : t('Outlook on')} />}
    </section>
  );
}

/** An example of keys that are typed one after the other. */
function Typed({ keys, label }: { keys: readonly string[]; label: string }): VNode {
  return (
    <p class="legend-item">
      {keys.map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
      <span>{label}</span>
    </p>
  );
}

interface ControlProps {
  readonly command: Command;
  /** For a toggle, what pressing it will do. */
  readonly label: string;
  /** One of a pair that shares a caption. */
  readonly isKeyOnly?: boolean;
  readonly disabled?: boolean;
}

function Control({ command, label, isKeyOnly, disabled }: ControlProps): VNode {
  const keys = defaultKeys(command)?.replace('Shift+', '⇧').replace('Cmd+', '⌘');
  const name = labelHelp(label, command, shown.value?.counting);
  return (
    <Button
      class="legend-item"
      aria-label={name}
      title={withDefaultKeys(name, command)}
      aria-disabled={disabled}
      repeats={REPEATED_COMMANDS.includes(command)}
      act={() => run(command)}
    >
      {keys && <kbd aria-hidden="true" data-keys={keys} />}
      {!isKeyOnly && <span>{name}</span>}
    </Button>
  );
}
