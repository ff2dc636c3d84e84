import type { VNode } from 'preact';
import type { Command } from '../../commands';
import { capitalise } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { defaultKeys, withDefaultKeys } from '../defaultKeys';
import { run } from '../host';
import { Button } from './Button';

/** A toggle's label names the mode that pressing it will enter. */
type Control = readonly [command: Command, label: string, disabled?: boolean];

/** Every control of the 1995 game. */
export function Legend({ snapshot, preferences }: { snapshot: Snapshot; preferences: Preferences }): VNode {
  return (
    <div class="legend" role="group" aria-label="All controls">
      <span class="legend-group legend-title">Default keys</span>
      {controls(snapshot, preferences).map((group) => (
        <span key={group[0]![0]} class="legend-group">
          {group.map(([command, label, disabled]) => {
            const keys = defaultKeys(command)?.replace('Shift+', '⇧').replace('Cmd+', '⌘');
            return (
              <Button
                key={command}
                class="legend-button"
                aria-label={label}
                title={withDefaultKeys(label, command)}
                disabled={disabled}
                act={() => run(command)}
              >
                {keys && <kbd aria-hidden="true" data-keys={keys} />}
                {group.length === 1 && label}
              </Button>
            );
          })}
          {group.length > 1 && <span aria-hidden="true">{capitalise(group[0]![1].split(' ').at(-1)!)}</span>}
        </span>
      ))}
    </div>
  );
}

/** Single controls, and pairs whose labels end in the same word. */
function controls({ mode, canUndo, canRedo }: Snapshot, preferences: Preferences): Control[][] {
  const { hints, outlook, saveDeals, keepGame, sound } = preferences;
  const one = (...control: Control): Control[] => [control];
  return [
    one('newGame', 'New game'),
    one('giveUp', 'Give up'),
    one('undo', 'Undo', !canUndo),
    one('redo', 'Redo', !canRedo),
    hints ? one('hint', 'Hint') : [],
    one('toggleDemo', mode.kind === 'demo' && !mode.stopped ? 'Demo off' : 'Demo on'),
    [...one('shortenDemoDelay', 'Shorter delay'), ...one('lengthenDemoDelay', 'Longer delay')],
    one('toggleSound', sound ? 'Sound off' : 'Sound on'),
    [...one('lowerPitch', 'Lower pitch'), ...one('raisePitch', 'Higher pitch')],
    one('nextBorderColour', 'Border'),
    [...one('previousCardBack', 'Previous backs'), ...one('nextCardBack', 'Next backs')],
    one('toggleSaveDeals', saveDeals ? 'Save deals off' : 'Save deals on'),
    one('toggleKeepGame', keepGame ? 'Ask which game' : 'Keep game'),
    one('showInstructions', 'Instructions'),
    one('quit', 'Quit'),
    one('switchGame', 'Switch game'),
    one('showHighScores', 'High scores'),
    one('toggleOutlook', outlook ? 'Outlook off' : 'Outlook on'),
  ].filter((group) => group.length > 0);
}
