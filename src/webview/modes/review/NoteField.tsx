import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { NodeId } from '../../../engine/game';
import { MOST_NOTE_LENGTH, type ReviewView } from '../../../protocol/review';
import { t } from '../../../words/t';
import { focusTable } from '../../focus';
import { send, sendIntent } from './send';

interface Draft {
  readonly node: NodeId;
  readonly text: string;
}

/**
 * While it has the focus, the field keeps its own text and its own move: the host's answers lag behind the keys, and
 * the review may go to another move meanwhile. Each key is sent at once, so no note is lost.
 */
export function NoteField({ review: { moves, subject } }: { review: ReviewView }): VNode {
  const [draft, setDraft] = useState<Draft | undefined>(undefined);
  const { node, text } = draft ?? { node: subject, text: moves[subject - 1]!.note ?? '' };
  const { number } = moves[node - 1]!;
  return (
    <div class="review-note">
      <textarea
        class="field"
        aria-label={t('Note on move {number}', { number })}
        placeholder={t('Note on move {number}', { number })}
        title={t('Shift+Enter starts a new line.')}
        maxLength={MOST_NOTE_LENGTH}
        value={text}
        onFocus={() => {
          setDraft({ node, text });
          send('stay');
        }}
        onBlur={() => setDraft(undefined)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          focusTable();
        }}
        onInput={({ currentTarget: { value } }) => {
          setDraft({ node, text: value });
          sendIntent({ type: 'review', act: 'note', node, text: value });
        }}
      />
    </div>
  );
}
