import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatDealId, parseDealId } from '../../engine/deal';
import { explainDealIdFault } from '../../words/games';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';

/** Takes a deal's number or id, as people type it. */
export function DealField({ play }: { play: (id: string) => void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState('');
  const submit = (): void => {
    const id = parseDealId(field.current!.value);
    if (id.ok) return play(formatDealId(id.value));
    setFault(explainDealIdFault(id.error));
    field.current!.focus();
  };
  return (
    <div class="deal-field">
      <label for="deal-id">{t('Deal number or id')}</label>
      <input
        ref={field}
        id="deal-id"
        class="field"
        type="text"
        placeholder="617"
        maxLength={40}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={fault !== ''}
        aria-describedby="deal-fault"
        onInput={() => setFault('')}
        onKeyDown={({ key, repeat, isComposing }) => key === 'Enter' && !repeat && !isComposing && submit()}
      />
      <Button act={submit}>{t('Deal it')}</Button>
      <p id="deal-fault" aria-live="polite">
        {fault}
      </p>
    </div>
  );
}
