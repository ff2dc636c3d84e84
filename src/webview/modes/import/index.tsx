import './import.css';
import type { VNode } from 'preact';
import type { ImportIntent, ImportView } from '../../../protocol/import';
import { sentences, t } from '../../../words/t';
import { Button } from '../../chrome/Button';
import { Icon } from '../../chrome/Icon';
import { post } from '../../host';
import type { ModeScreen } from '../mode';

const STEPS: Readonly<Record<string, 1 | -1 | undefined>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export const importScreen: ModeScreen<ImportView> = {
  isWatched: true,
  draw: (preview) => <ImportPanel {...preview} />,
  speech: describe,
  description: describe,
  key({ key }) {
    const by = STEPS[key];
    if (by) send({ type: 'step', by });
    return by !== undefined;
  },
};

function describe({ readings, chosen, remark }: ImportView): string {
  return sentences(readings[chosen], remark, t('Enter accepts this board, and Esc cancels.'));
}

function send(event: ImportIntent): void {
  post({ type: 'inMode', kind: 'import', event });
}

function ImportPanel({ readings, chosen, remark, assists }: ImportView): VNode {
  return (
    <section class="panel import" aria-labelledby="import-title" data-testid="import">
      <div class="panel-head">
        <h2 id="import-title">{t('Is this the board that you meant?')}</h2>
      </div>
      <div class="scrolls" tabIndex={0} role="group" aria-labelledby="import-title">
        {readings.length === 1 ? (
          <p>{readings[0]}</p>
        ) : (
          readings.map((title, reading) => (
            <Button
              key={reading}
              class="import-reading"
              aria-current={reading === chosen}
              act={() => send({ type: 'choose', reading })}
            >
              <Icon name="check" />
              {title}
            </Button>
          ))
        )}
        {remark && <p class="quiet">{remark}</p>}
      </div>
      <div class="buttons">
        <Button class="button primary" title="Enter" act={() => send({ type: 'accept' })}>
          {assists ? t('{label} (assisted)', { label: t('Accept') }) : t('Accept')}
        </Button>
        <Button title="Esc" act={() => post({ type: 'back' })}>
          {t('Cancel')}
        </Button>
      </div>
    </section>
  );
}
