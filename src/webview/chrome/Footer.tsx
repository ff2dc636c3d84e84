import type { VNode } from 'preact';
import type { Command } from '../../commands';
import { isStuck } from '../../engine/move';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { withDefaultKeys } from '../defaultKeys';
import { isHostSilent, run } from '../host';
import { isWinShown, strayKey } from '../state';
import { Suited } from '../text';
import { Button } from './Button';
import { Icon, type IconName } from './Icon';
import { Legend } from './Legend';
import { OfferButton } from './OfferButton';
import { offersFor } from './offers';
import { situation } from './wording';

const HOST_SILENT = 'The game is not answering. To get it back, run FreeCell: Resume Game from the Command Palette';

interface Props {
  readonly snapshot: Snapshot | null;
  readonly preferences: Preferences;
}

/** The message and the actions. It is also the panel for the end of a game, so that no card is covered. */
export function Footer({ snapshot, preferences }: Props): VNode {
  const hasNoMove = snapshot?.mode.kind === 'play' && isStuck(snapshot.rules, snapshot.position);
  const offers = offersFor(snapshot, preferences, isWinShown());
  return (
    <div class="footer">
      <div
        class="bar"
        data-stuck={hasNoMove || undefined}
        data-bare={offers.length === 0 || undefined}
        data-crowded={offers.some(({ weight }) => weight !== 'routine') || undefined}
      >
        <Message snapshot={snapshot} preferences={preferences} hasNoMove={hasNoMove} />
        <div class="actions" role="group" aria-label={hasNoMove ? 'No moves left' : 'Actions'}>
          {(preferences.legend || (snapshot?.mode.kind === 'demo' && !snapshot.mode.stopped)) && (
            <p class="delay">
              Demo delay <span data-testid="demo-delay">{preferences.demoDelay.toFixed(1)} s</span>
            </p>
          )}
          {offers.map((offer) => (
            <OfferButton key={offer.does} offer={offer} />
          ))}
          <span class="tools">
            <Tool command="showHighScores" icon="records" label="Records" />
            <Tool command="showInstructions" icon="help" label="How to play" />
            <Tool command="toggleLegend" icon="keyboard" label="All controls" isOn={preferences.legend} />
          </span>
        </div>
      </div>
      {preferences.legend && snapshot && <Legend snapshot={snapshot} preferences={preferences} />}
    </div>
  );
}

function Message({ snapshot, preferences, hasNoMove }: Props & { readonly hasNoMove: boolean }): VNode {
  const stray = strayKey.value && `${strayKey.value} is not a pile, so nothing was moved`;
  const warning = isHostSilent.value ? HOST_SILENT : stray;
  const notice = snapshot?.waiting ? undefined : snapshot?.notice;
  const standing = snapshot ? situation(snapshot, preferences) : 'Dealing…';
  const news = warning ?? notice?.text ?? snapshot?.waiting;
  const text = news && hasNoMove ? `${standing}. ${news}` : (news ?? standing);
  return (
    <p class="message" role="status" data-testid="message" data-tone={warning ? 'refusal' : notice?.tone}>
      <span key={notice?.serial}>
        <Suited text={text} />
      </span>
    </p>
  );
}

function Tool({
  command,
  icon,
  label,
  isOn,
}: {
  command: Command;
  icon: IconName;
  label: string;
  isOn?: boolean;
}): VNode {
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
