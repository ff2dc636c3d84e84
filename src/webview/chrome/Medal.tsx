import type { VNode } from 'preact';
import type { Medal as Kind } from '../../protocol/records';
import { Icon } from './Icon';

const MEDALS = {
  won: { icon: 'check', words: 'won' },
  close: { icon: 'halfStar', words: 'close to par' },
  par: { icon: 'star', words: 'made par' },
} as const;

export function Medal({ medal }: { medal: Kind }): VNode {
  const { icon, words } = MEDALS[medal];
  return (
    <span class="medal-badge" data-medal={medal} role="img" aria-label={`Medal: ${words}`} title={`Medal: ${words}`}>
      <Icon name={icon} />
      <small>{words}</small>
    </span>
  );
}
