import type { VNode } from 'preact';
import type { ReviewStep } from '../../../protocol/review';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Icon, type IconName } from '../../chrome/Icon';
import { post, run } from '../../host';
import { send } from './send';

interface Props {
  readonly isOnBranch: boolean;
  readonly isWon: boolean;
  /** A small panel shows either the explanation or the list of moves. */
  readonly showsList: boolean;
  toggleList(): void;
}

/** No step is ever disabled, which would drop the focus at the end of a line. */
export function Toolbar({ isOnBranch, isWon, showsList, toggleList }: Props): VNode {
  return (
    <div class="review-toolbar">
      <Step step="first" icon="first" label={t('Start of the game')} keyName="Home" />
      <Step step="previous" icon="stepBack" label={t('Previous move')} keyName="←" />
      <Step step="next" icon="stepOn" label={t('Next move')} keyName="→" />
      <Step step="last" icon="last" label={t('End of the line')} keyName="End" />
      {isOnBranch && <Tool icon="branchBack" label={t('Back to the played line')} act={() => send('played')} />}
      <span class="review-spacer" />
      <Tool icon="list" name="list" label={t('List of moves')} aria-pressed={showsList} act={toggleList} />
      <Tool icon="hint" label={t('Solver from here')} act={() => send('solverLine')} />
      <Tool
        icon="play"
        label={t('Play on from here (assisted)')}
        disabled={isWon}
        act={() => post({ type: 'playOn' })}
      />
      <Tool icon="save" label={t('Save…')} act={() => run('saveGame')} />
    </div>
  );
}

interface StepProps {
  readonly step: ReviewStep;
  readonly icon: IconName;
  readonly label: string;
  readonly keyName: string;
}

function Step({ step, icon, label, keyName }: StepProps): VNode {
  const title = t('{label} ({key})', { label, key: keyName });
  return <Tool icon={icon} name={step} label={label} title={title} repeats act={() => send(step)} />;
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** For the styles, which hide some tools by the panel's size. */
  readonly name?: string;
  readonly title?: string;
  readonly disabled?: boolean;
  readonly repeats?: boolean;
  readonly 'aria-pressed'?: boolean;
  readonly act: () => void;
}

export function Tool({ icon, label, name, title = label, ...rest }: ToolProps): VNode {
  return (
    <Button class={`button plain tool ${name ? `review-${name}` : ''}`} aria-label={label} title={title} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
