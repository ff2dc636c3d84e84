import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { NodeId } from '../../../engine/game';
import type { ReviewMove, ReviewView } from '../../../protocol/review';
import { costMark, describeCost } from '../../../words/costs';
import { sentences, t } from '../../../words/t';
import { Suited, spellOut } from '../../text';
import { rowsOf } from './lines';
import { showMove } from './send';

const DEEPEST_INDENT = 4;

/** One stop for Tab: the review's arrow keys move within it. */
export function MoveList({ review }: { review: ReviewView }): VNode {
  const { moves, played, subject } = review;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    const current = element?.querySelector<HTMLElement>('[aria-selected=true]');
    if (!element || !current) return undefined;
    // It reports once at the start, and again whenever the list or the move changes its size.
    const observer = new ResizeObserver(() => bringIntoView(element, current));
    observer.observe(element);
    observer.observe(current);
    return () => observer.disconnect();
  }, [subject, moves.length]);
  if (moves.length === 0) return <p class="review-moves quiet">{t('Move a card to start a line.')}</p>;
  return (
    <div
      ref={list}
      class="review-moves"
      role="listbox"
      aria-label={t('Moves')}
      aria-activedescendant={`review-move-${subject}`}
      tabIndex={0}
      data-testid="move-list"
    >
      {rowsOf(moves, played).map(({ depth, nodes }) => (
        <div
          key={nodes[0]}
          class={depth > 0 ? 'review-row branch' : 'review-row'}
          style={{ '--depth': Math.min(depth, DEEPEST_INDENT) }}
          role="group"
          aria-label={depth > 0 ? t('Branch') : t('Played line')}
        >
          {nodes.map((node) => {
            const move = moves[node - 1]!;
            const startsSolvers = move.isSolvers && !moves[move.parent - 1]?.isSolvers;
            return (
              <Fragment key={node}>
                {startsSolvers && (
                  <span class="review-tag" aria-hidden="true">
                    {t('Solver')}
                  </span>
                )}
                <MoveEntry node={node} move={move} isCurrent={node === subject} />
              </Fragment>
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** Every view brings all its moves anew, so one is drawn again only if it reads differently. */
function MoveEntry({ node, move, isCurrent }: { node: NodeId; move: ReviewMove; isCurrent: boolean }): VNode {
  const { number, card, to, spoken, cost, isSolvers, note } = move;
  const mark = cost && costMark(cost);
  return useMemo(() => {
    const title = sentences(
      t('Move {number}: {move}', { number, move: spoken }),
      cost && describeCost(cost),
      isSolvers && t('The solver’s move'),
    );
    return (
      <>
        <span
          id={`review-move-${node}`}
          class={`review-move ${cost?.kind ?? ''}`}
          role="option"
          aria-selected={isCurrent}
          title={title}
          onClick={() => showMove(node)}
        >
          <span class="unseen">{sentences(spellOut(title), note && t('Note: {note}', { note }))}</span>
          <span aria-hidden="true">
            <small>{number}</small> <Suited text={card} />
            <span class="review-to">›</span>
            {to} {mark && <b>{mark}</b>}
          </span>
        </span>
        {note && (
          <span class="review-remark" aria-hidden="true">
            {note}
          </span>
        )}
      </>
    );
  }, [number, spoken, mark, isSolvers, note, isCurrent]);
}

/** `scrollIntoView` would also scroll the panel, and the explanation away. */
function bringIntoView(list: HTMLElement, { offsetTop, offsetHeight }: HTMLElement): void {
  const margin = Math.min(offsetHeight, (list.clientHeight - offsetHeight) / 2);
  const isInView =
    offsetTop - margin >= list.scrollTop && offsetTop + offsetHeight + margin <= list.scrollTop + list.clientHeight;
  if (!isInView) list.scrollTop = offsetTop - (list.clientHeight - offsetHeight) / 2;
}
