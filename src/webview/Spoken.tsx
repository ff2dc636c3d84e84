import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { page } from './state';
import { spellOut } from './text';

interface Props {
  readonly text: string;
  /** A new serial is read out even if its text is the same. */
  readonly serial?: number;
  readonly testId: string;
}

/** Words for a screen reader alone, which it reads out whenever they change. */
export function Spoken({ text, serial, testId }: Props): VNode {
  const key = `${serial} ${text}`;
  // While a page is open the board is inert. When it closes, a screen reader would repeat the old text, so hide that.
  const stale = useRef<string | undefined>(undefined);
  if (page.value && page.value.kind !== 'show') stale.current = key;
  else if (stale.current !== key) stale.current = undefined;
  return (
    <div class="unseen" aria-live="polite" data-testid={testId}>
      <p key={key} aria-hidden={stale.current === key}>
        {spellOut(text)}
      </p>
    </div>
  );
}
