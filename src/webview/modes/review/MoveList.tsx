import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ReviewView } from '../../../protocol/review';
import { describeMark, markSign } from '../../../words/review';
import { sentences, t } from '../../../words/t';
import { Suited, spellOut } from '../../text';
import { type Row, rowsOf } from './lines';
import { showMove } from './send';

const DEEPEST_INDENT = 4;
/** So many rows are drawn beyond each edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 10;

/** It draws only the rows in sight, which all have one height. It is one stop for Tab, and the arrow keys move in it. */
export function MoveList({ review }: { review: ReviewView }): VNode {
  const { moves, played, subject } = review;
  const list = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => rowsOf(moves, played), [moves, played]);
  const current = useMemo(() => rows.findIndex(({ node }) => node === subject), [rows, subject]);
  const [sight, setSight] = useState({ first: 0, last: 0 });

  function measure(): void {
    const { scrollTop, clientHeight } = list.current!;
    const height = rowHeightIn(list.current!);
    if (height === 0) return;
    setSight({ first: Math.floor(scrollTop / height), last: Math.ceil((scrollTop + clientHeight) / height) });
  }
  useLayoutEffect(() => {
    const element = list.current!;
    const reveal = (): void => {
      bringIntoView(element, current);
      measure();
    };
    reveal();
    const observer = new ResizeObserver(reveal);
    observer.observe(element);
    return () => observer.disconnect();
  }, [current]);

  const first = Math.max(0, sight.first - SPARE_ROWS);
  const near = rows.slice(first, sight.last + SPARE_ROWS).map((_, offset) => first + offset);
  // Screen readers need the current row to exist, wherever the list is scrolled to.
  const drawn = current < 0 || near.includes(current) ? near : [...near, current];
  return (
    <div
      ref={list}
      class="review-moves"
      role={rows.length > 0 ? 'listbox' : 'group'}
      aria-label={t('Moves')}
      aria-activedescendant={current < 0 ? undefined : `review-move-${subject}`}
      tabIndex={0}
      data-testid="move-list"
      onScroll={measure}
    >
      <div role="none" style={{ '--rows': rows.length }}>
        {drawn.map((index) => (
          <MoveRow key={index} review={review} row={rows[index]!} index={index} />
        ))}
      </div>
    </div>
  );
}

function MoveRow({ review, row, index }: { review: ReviewView; row: Row; index: number }): VNode {
  const { moves, marks, solverNodes, subject } = review;
  const { node, depth, isNote } = row;
  const { parent, number, label, spoken, note } = moves[node - 1]!;
  const place = {
    style: { '--index': index, '--depth': Math.min(depth, DEEPEST_INDENT) },
    'data-branch': depth > 0 || undefined,
    onClick: () => showMove(node),
  };
  if (isNote)
    return (
      <div class="review-row review-remark" aria-hidden="true" title={note} {...place}>
        <div>
          <span>{note}</span>
        </div>
      </div>
    );
  const mark = marks[node];
  const isSolvers = solverNodes.includes(node);
  const title = sentences(
    t('Move {number}: {move}', { number, move: spoken }),
    mark && describeMark(mark),
    isSolvers && t('The solver’s move.'),
  );
  return (
    <div
      id={`review-move-${node}`}
      class="review-row"
      role="option"
      aria-selected={node === subject}
      title={title}
      {...place}
    >
      <span class="unseen">
        {sentences(depth > 0 && t('Branch'), spellOut(title), note && t('Note: {note}', { note }))}
      </span>
      <div aria-hidden="true">
        <small>{number}</small>
        <span>
          <Suited text={label} />
        </span>
        {mark && <b data-mark={mark.kind}>{markSign(mark)}</b>}
        {isSolvers && !solverNodes.includes(parent) && <i>{t('Solver')}</i>}
      </div>
    </div>
  );
}

function rowHeightIn(list: HTMLElement): number {
  return list.querySelector('.review-row')?.getBoundingClientRect().height ?? 0;
}

/** `scrollIntoView` would also scroll the panel. */
function bringIntoView(list: HTMLElement, index: number): void {
  const height = rowHeightIn(list);
  const top = index * height;
  const middle = (list.clientHeight - height) / 2;
  const margin = Math.min(height, middle);
  const isInView = top - margin >= list.scrollTop && top + height + margin <= list.scrollTop + list.clientHeight;
  if (!isInView) list.scrollTop = top - middle;
}
