import type { VNode } from 'preact';
import { t } from '../../words/t';
import { withDefaultKeys } from '../defaultKeys';
import { post, run } from '../host';
import { Button } from './Button';
import { Icon } from './Icon';
import type { Offer } from './offers';
import { isStep } from './steps';

export function OfferButtons({ offers }: { offers: readonly Offer[] }): VNode {
  return (
    <>
      {offers.map((offer) => (
        <OfferButton key={offer.label} offer={offer} />
      ))}
    </>
  );
}

export function OfferButton({ offer }: { offer: Offer }): VNode {
  const { label, shortLabel = label, icon, does, isPrimary, shrinks, disabled } = offer;
  const isCommand = typeof does === 'string';
  return (
    <Button
      class={['button', shrinks && `plain ${shrinks}`, isPrimary && 'primary'].filter(Boolean).join(' ')}
      title={
        isPrimary ? t('{label} ({key})', { label, key: 'Enter' }) : withDefaultKeys(label, isCommand ? does : undefined)
      }
      aria-label={label}
      aria-disabled={disabled}
      repeats={isCommand && isStep(does)}
      act={() => (isCommand ? run(does) : post(does))}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{shortLabel}</span>
    </Button>
  );
}
