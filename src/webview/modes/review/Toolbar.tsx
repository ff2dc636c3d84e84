import type { VNode } from 'preact';
import type { ReviewStep } from '../../../protocol/review';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { post, run } from '../../host';
import { send } from './send';

const ICONS = {
  first: 'M4 3v10M12 3L7 8l5 5',
  previous: 'M10.5 3l-5 5 5 5',
  next: 'M5.5 3l5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
  played: 'M7 2.5L4 5.5l3 3M4 5.5h4a4 4 0 0 1 4 4v4',
  solver: 'M6 11.5C6 9.5 3.8 8.8 3.8 6a4.2 4.2 0 0 1 8.4 0c0 2.8-2.2 3.5-2.2 5.5zM6.5 14h3',
  playOn: 'M4.5 2.5l9 5.5-9 5.5z',
  save: 'M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10',
  leave: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
} as const;

/** No step is ever disabled, which would drop the focus at the end of a line. */
export function Toolbar({ isOnBranch, isWon }: { isOnBranch: boolean; isWon: boolean }): VNode {
  return (
    <div class="review-toolbar">
      <div class="review-buttons">
        <Step step="first" label={t('Start of the game')} keyName="Home" />
        <Step step="previous" label={t('Previous move')} keyName="←" />
        <Step step="next" label={t('Next move')} keyName="→" />
        <Step step="last" label={t('End of the line')} keyName="End" />
        <Tool
          icon="solver"
          label={t('Solver from here')}
          title={t('Show the best known win from this position')}
          act={() => send('solverLine')}
        />
        {isOnBranch && <Step step="played" label={t('Back to the played line')} />}
      </div>
      <div class="review-buttons">
        <Tool
          icon="playOn"
          label={t('Play on from here')}
          title={t('Play from this position, as an assisted game')}
          disabled={isWon}
          act={() => post({ type: 'playOn' })}
        />
        <Tool
          icon="save"
          label={t('Save…')}
          title={t('Export the game with its branches and notes to a file')}
          act={() => run('saveGame')}
        />
        <Tool
          icon="leave"
          label={t('Back to my game')}
          title={t('Leave the review (Esc)')}
          act={() => post({ type: 'back' })}
        />
      </div>
    </div>
  );
}

interface StepProps {
  readonly step: ReviewStep & keyof typeof ICONS;
  readonly label: string;
  readonly keyName?: string;
}

function Step({ step, label, keyName }: StepProps): VNode {
  const title = keyName ? t('{label} ({key})', { label, key: keyName }) : label;
  return (
    <Button class="button review-step" aria-label={label} title={title} repeats act={() => send(step)}>
      <Drawing icon={step} />
    </Button>
  );
}

interface ToolProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly title: string;
  readonly disabled?: boolean;
  readonly act: () => void;
}

/** Its label, or its icon where the panel is small. */
function Tool({ icon, label, ...rest }: ToolProps): VNode {
  return (
    <Button class="button review-tool" aria-label={label} {...rest}>
      <Drawing icon={icon} />
      <span>{label}</span>
    </Button>
  );
}

function Drawing({ icon }: { icon: keyof typeof ICONS }): VNode {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  );
}
