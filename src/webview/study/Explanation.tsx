import type { VNode } from 'preact';
import type { StudyView } from '../../protocol/study';
import { Button } from '../chrome/Button';
import { Suited } from '../text';
import { send } from './send';

export function Explanation({ study: { explanation, hasFailed } }: { study: StudyView }): VNode {
  const { tone, title, verdict, better, basis } = explanation;
  return (
    <div class="study-explanation" data-tone={tone} data-testid="explanation" aria-live="polite" aria-atomic="true">
      <p>
        <strong>
          <Suited text={title} />
        </strong>
      </p>
      <p>
        <span class="study-verdict">
          <Suited text={verdict} />
        </span>{' '}
        {basis && <small>{basis}</small>}
        {hasFailed && (
          <Button class="link" act={() => send('askAgain')}>
            Ask it again
          </Button>
        )}
      </p>
      {better && (
        <p class="study-better">
          Better: <Suited text={better} />
        </p>
      )}
    </div>
  );
}
