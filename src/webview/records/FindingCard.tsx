import type { VNode } from 'preact';
import type { Finding } from '../../protocol/records';
import { describeFinding, describeTrend } from '../../words/findings';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { run } from '../host';

/** The dots repeat what the trend's sentence says, so screen readers skip them. */
export function FindingCard({ finding }: { finding: Finding }): VNode {
  return (
    <section class="finding" aria-label={t('Your commonest mistake')} data-testid="finding">
      <p class="finding-text">{describeFinding(finding)}</p>
      <div class="finding-games" aria-hidden="true" title={t('Your latest games. A filled dot had this mistake.')}>
        {finding.history.map((happened, index) => (
          <span key={index} data-happened={happened || undefined} />
        ))}
      </div>
      <p class="quiet">{describeTrend(finding.trend)}</p>
      <Button act={() => run('practice')}>{t('Practice')}</Button>
    </section>
  );
}
