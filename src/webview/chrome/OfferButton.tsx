import type { VNode } from 'preact';
import type { Command } from '../../commands';
import { labelHelp } from '../../words/counting';
import { t } from '../../words/t';
import { withDefaultKeys } from '../defaultKeys';
import { post, run } from '../host';
import { snapshot } from '../state';
import { Button } from './Button';
import { Icon } from './Icon';
import type { Offer } from './remark';

/** Players run these several times in quick succession, so every click of a double-click counts. */
export const REPEATED_COMMANDS: readonly Command[] = [
  'undo',
  'redo',
  'hint',
  'shortenDemoDelay',
  'lengthenDemoDelay',
  'lowerPitch',
  'raisePitch',
  'nextBorderColour',
  'previousCardBack',
  'nextCardBack',
];

export function OfferButtons({ offers }: { offers: readonly Offer[] }): VNode {
  return (
    <>
      {offers.map((offer) => (
        <OfferButton key={offer.label} offer={offer} />
      ))}
    </>
  );
}

/** Any offer that would make a clean game assisted says so. */
export function OfferButton({ offer }: { offer: Offer }): VNode {
  const { label, shortLabel, icon, does, isPrimary, shrinks, disabled } = offer;
  const command = typeof does === 'string' ? does : undefined;
  const name = command && !disabled ? labelHelp(label, command, snapshot.value?.counting) : label;
  return (
    <Button
      class={['button offer', shrinks && `plain ${shrinks}`, isPrimary && 'primary'].filter(Boolean).join(' ')}
      title={isPrimary ? t('{label} ({key})', { label: name, key: 'Enter' }) : withDefaultKeys(name, command)}
      aria-label={name}
      aria-disabled={disabled}
      repeats={command && REPEATED_COMMANDS.includes(command)}
      act={() => (typeof does === 'string' ? run(does) : post(does))}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{label}</span>
      {shortLabel && <span class="short-label">{shortLabel}</span>}
      {name !== label && <small class="cost">{t('(assisted)')}</small>}
    </Button>
  );
}
