import type { VNode } from 'preact';
import { rich, t } from '../../words/t';
import { withDefaultKeys } from '../defaultKeys';
import { post } from '../host';
import { work } from '../state';
import { Button } from './Button';
import { Icon } from './Icon';

const ICONS = { succeeded: 'success', failed: 'error', ended: 'info' } as const;

/** Says that a task or a command has ended. It lies over a line that is always there, and takes no focus. */
export function WorkNotice(): VNode {
  const ended = work.value;
  return (
    <div class="work" data-testid="work" data-outcome={ended?.outcome}>
      {ended && <Icon name={ICONS[ended.outcome]} />}
      <p aria-live="polite" aria-atomic="true">
        {ended &&
          rich('{outcome, select, succeeded {{name} succeeded} failed {{name} failed} other {{name} has ended}}', {
            outcome: ended.outcome,
            name: <strong title={ended.name}>{ended.name}</strong>,
          })}
      </p>
      {ended && (
        <>
          <Button title={withDefaultKeys(t('Back to work'), 'showOrHide')} act={() => post({ type: 'backToWork' })}>
            {t('Back to work')}
          </Button>
          <Button
            class="button plain tool"
            aria-label={t('Dismiss')}
            title={t('Dismiss')}
            act={() => post({ type: 'dismissWork' })}
          >
            <Icon name="close" />
          </Button>
        </>
      )}
    </div>
  );
}
