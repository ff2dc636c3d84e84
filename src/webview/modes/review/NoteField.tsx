import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { NodeId } from '../../../engine/game';
import { MOST_NOTE_LENGTH, type ReviewMove } from '../../../protocol/review';
import { t } from '../../../words/t';
import { focusTable } from '../../focus';
import { sendIntent } from './send';

/** Each key is sent at once, so no note is lost. The draft is kept here, since the host's answers lag behind it. */
export function NoteField({ node, move }: { node: NodeId; move: ReviewMove }): VNode {
  const [draft, setDraft] = useState(move.note ?? '');
  return (
    <input
      class="review-note"
      type="text"
      aria-label={t('Note on move {number}', { number: move.number })}
      placeholder={t('Add a note to move {number}', { number: move.number })}
      maxLength={MOST_NOTE_LENGTH}
      value={draft}
      onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && focusTable()}
      onInput={({ currentTarget: { value } }) => {
        setDraft(value);
        sendIntent({ type: 'review', act: 'note', node, text: value });
      }}
    />
  );
}
