import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCard } from '../../engine/card';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import type { Size } from '../geometry';
import { focusTable } from '../focus';
import { cursorTarget } from '../input/cursor';
import { cursor, isStartUpShowOn } from '../state';
import { Cards } from './Cards';
import { layOut } from './layout';
import { Marks } from './Marks';
import { pointerHandlers } from './pointer';
import { Slots } from './Slots';

export function Table({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | undefined>(undefined);
  const position = snapshot?.position;
  const layout = useMemo(() => size && position && layOut(size, position), [size, position]);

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

  const target = cursor.value && position && cursorTarget(cursor.value, position);
  const active = target && (target.card === undefined ? `slot-${target.pile}` : `card-${formatCard(target.card)}`);
  return (
    <div
      ref={element}
      id="table"
      class="table"
      role="application"
      tabIndex={0}
      aria-label="Card table. Type two keys, from and to, or use the arrow keys and Enter."
      aria-activedescendant={active}
      data-mouse={preferences.mouse}
      data-click={preferences.click}
      style={layout && { '--card-width': `${layout.card.width}px`, '--card-height': `${layout.card.height}px` }}
      {...(snapshot && layout && pointerHandlers(snapshot, preferences, layout))}
    >
      {snapshot && layout && (
        <>
          <Slots snapshot={snapshot} layout={layout} />
          <Cards snapshot={snapshot} layout={layout} animation={preferences.animation} />
          <Marks snapshot={snapshot} layout={layout} />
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
