import type { VNode } from 'preact';
import { Button } from '../chrome/Button';
import { Icon, type IconName } from '../chrome/Icon';

interface Props {
  readonly icon: IconName;
  readonly name: string;
  readonly about: string;
  readonly act: () => void;
  readonly isPrimary?: boolean;
  /** It is today's, and not yet done. */
  readonly isOpen?: boolean;
}

export function WayToPlay({ icon, name, about, act, isPrimary, isOpen }: Props): VNode {
  return (
    <Button class={`button way ${isPrimary ? 'primary' : ''} ${isOpen ? 'daily-open' : ''}`} act={act}>
      <Icon name={icon} />
      <strong>{name}</strong> <small>{about}</small>
    </Button>
  );
}
