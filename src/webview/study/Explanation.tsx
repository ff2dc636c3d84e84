import type { VNode } from 'preact';
import type { StudyView } from '../../protocol/study';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { Suited } from '../text';
import { send } from './send';

export function Explanation({ study: { explanation, hasFailed } }: { study: StudyView }): VNode {
  const { tone, title, verdict, reason, better, basis } = explanation;
  return (
    <div class="study-explanation" data-tone={tone} data-testid="explanation">
      <p>
        <strong>
          <Suited text={title} />
        </strong>
      </p>
      <p>
        <span class="study-verdict">{verdict}</span> {basis && <small class="study-basis">{basis}</small>}
        {hasFailed && (
          <Button class="link" act={() => send('askAgain')}>
            {t('Ask it again')}
          </Button>
        )}
      </p>
      {reason && (
        <p class="study-reason">
          <Suited text={reason} />
        </p>
      )}
      {better && (
        <p class="study-better">
          <Suited text={better} />
        </p>
      )}
    </div>
  );
}
