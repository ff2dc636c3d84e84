import type { VNode } from 'preact';
import { withDefaultKeys } from '../defaultKeys';
import { post, run } from '../host';
import { Button } from './Button';
import { Icon } from './Icon';
import type { Offer } from './offers';

export function OfferButton({ offer }: { offer: Offer }): VNode {
  const { label, shortLabel = label, icon, does, weight, disabled } = offer;
  const isExit = does === 'back' || does === 'playOn';
  return (
    <Button
      class={`button ${weight === 'routine' ? 'plain routine' : (weight ?? '')}`}
      title={weight === 'primary' ? `${label} (Enter)` : withDefaultKeys(label, isExit ? undefined : does)}
      aria-label={label}
      disabled={disabled}
      act={() => (isExit ? post({ type: does }) : run(does))}
    >
      <Icon name={icon} />
      <span class="label">{shortLabel}</span>
    </Button>
  );
}
