import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCard } from '../../engine/card';
import { closest } from '../../engine/closest';
import { isWon } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { gameTitle } from '../../words/games';
import { sentences, t } from '../../words/t';
import type { Size } from '../geometry';
import { focusTable } from '../focus';
import { cursorTarget } from '../input/cursor';
import { board, cursor } from '../input/hand';
import { preview } from '../input/preview';
import { isStartUpShowOn, screen } from '../state';
import { spellOut } from '../text';
import { Cards } from './Cards';
import { Deck } from './Deck';
import { layOut, longestColumn } from './layout';
import { Marks } from './Marks';
import { isOneClickPlay, pointerHandlers } from './pointer';
import { Slots } from './Slots';
import { isWonAtPar } from './useMotion';

export function Table({ preferences, goal }: { preferences: Preferences; goal?: string }): VNode {
  const plan = preview.value;
  const snapshot = plan?.steps[plan.index] ?? board.value;
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | undefined>(undefined);
  const position = snapshot?.position;
  // A board that is no deal is played for a few moves only, so its short columns can have larger cards.
  const startLength = useMemo(
    () => (position && !screen.value.showsDeal ? Math.max(2, longestColumn(position) - 2) : undefined),
    [snapshot?.deal, screen.value],
  );
  const layout = useMemo(
    () => size && position && layOut(size, position, preferences.cardFaces, startLength),
    [size, position, preferences.cardFaces, startLength],
  );

  useLayoutEffect(() => {
    const table = element.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = table;
      if (width > 0) setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    // Focus comes to the page as a whole, when the tab is opened or a quick-pick closes.
    const takeFocus = (): void => {
      if (document.activeElement === document.body) focusTable();
    };
    measure();
    takeFocus();
    const observer = new ResizeObserver(measure);
    observer.observe(table);
    window.addEventListener('focus', takeFocus);
    return () => {
      observer.disconnect();
      window.removeEventListener('focus', takeFocus);
    };
  }, []);

  const nearest = snapshot && screen.value.showsClosest?.(snapshot) ? closest(snapshot.position) : [];
  const target = cursor.value && position && cursorTarget(cursor.value, position);
  const active = target && (target.card === undefined ? `slot-${target.pile}` : `card-${formatCard(target.card)}`);
  return (
    <div
      ref={element}
      id="table"
      class="table"
      role="toolbar"
      tabIndex={0}
      aria-roledescription={t('card table')}
      aria-label={nameOf(board.value)}
      aria-description={descriptionOf(board.value, goal)}
      aria-activedescendant={active}
      data-large-print={layout?.isLargePrint || undefined}
      data-mouse={preferences.mouse}
      data-click={isOneClickPlay(snapshot, preferences) ? 'move' : 'select'}
      data-won={snapshot && isWon(snapshot.position) && !plan ? (isWonAtPar(snapshot) ? 'par' : 'won') : undefined}
      style={
        layout && {
          '--card-width': `${layout.card.width}px`,
          '--card-height': `${layout.card.height}px`,
          '--strip': `${layout.strip}px`,
        }
      }
      {...(snapshot && layout && pointerHandlers(snapshot, preferences, layout))}
    >
      {snapshot && layout && (
        <>
          <Slots snapshot={snapshot} layout={layout} closest={nearest} />
          <Cards snapshot={snapshot} layout={layout} closest={nearest} animation={preferences.animation} />
          <Marks snapshot={snapshot} layout={layout} />
          <Deck box={layout.deck} change={snapshot.change} preferences={preferences} />
          {plan && (
            <div class="preview" data-testid="preview">
              <p>{t('Preview: move {step} of {steps}', { step: plan.index + 1, steps: plan.steps.length })}</p>
            </div>
          )}
          {isStartUpShowOn() && (
            <p class="show-title" data-testid="startup-show">
              FreeCell
            </p>
          )}
        </>
      )}
    </div>
  );
}

/** The name includes the deal, because a screen reader stops announcing a new deal when the focus moves here. */
function nameOf(snapshot: Snapshot | null): string {
  if (!snapshot || !screen.value.showsDeal) return 'FreeCell';
  return t('{game}, deal {deal}.', { game: gameTitle(snapshot.rules), deal: snapshot.deal });
}

/** A screen reader repeats this whenever the table gets the focus, so the help is left out after the first move. */
function descriptionOf(snapshot: Snapshot | null, goal: string | undefined): string {
  const help = t('Type two keys, from and to, or use the arrow keys and Enter. R reads out the cards.');
  return spellOut(sentences(goal, !snapshot?.moves && help));
}
