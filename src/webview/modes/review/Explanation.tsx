import type { VNode } from 'preact';
import type { ReviewView } from '../../../protocol/review';
import { t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Suited } from '../../text';
import { send } from './send';

export function Explanation({ review: { explanation, hasFailed } }: { review: ReviewView }): VNode {
  const { tone, title, verdict, reason, better, basis } = explanation;
  return (
    <div class="review-explanation" data-tone={tone} data-testid="explanation">
      <p>
        <strong>
          <Suited text={title} />
        </strong>
      </p>
      <p>
        <span class="review-verdict">{verdict}</span> {basis && <small class="review-basis">{basis}</small>}
        {hasFailed && (
          <Button class="link" act={() => send('askAgain')}>
            {t('Ask it again')}
          </Button>
        )}
      </p>
      {reason && (
        <p class="review-reason">
          <Suited text={reason} />
        </p>
      )}
      {better && (
        <p class="review-better">
          <Suited text={better} />
        </p>
      )}
    </div>
  );
}
