import type { VNode } from 'preact';
import type { Medal as Kind } from '../../protocol/records';
import { t } from '../../words/t';
import { Icon } from './Icon';

const ICONS = { won: 'check', close: 'halfStar', par: 'star' } as const;

export function Medal({ medal }: { medal: Kind }): VNode {
  const name = t('{medal, select, won {Medal: won} close {Medal: close to par} other {Medal: made par}}', { medal });
  return (
    <span class="medal-badge" data-medal={medal} role="img" aria-label={name} title={name}>
      <Icon name={ICONS[medal]} />
    </span>
  );
}
