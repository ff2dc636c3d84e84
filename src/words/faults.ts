// Why a text or a link is refused.
import type { LinkFault } from '../engine/formats/challengeLink';
import { t } from './t';

export function explainLinkFault(fault: LinkFault): string {
  switch (fault) {
    case 'link-syntax':
      return t('This challenge link is damaged or cut short');
    case 'link-game':
      return t('This challenge link names a game that this version does not have');
    case 'link-deal':
      return t('This challenge link names a deal that does not exist');
    case 'link-target':
      return t('This challenge link claims a win in fewer moves than there are cards');
  }
}

export { describeFault } from '../engine/formats/fault';
