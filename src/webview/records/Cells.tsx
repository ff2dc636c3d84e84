import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Mark } from '../../protocol/records';

export interface Cell {
  readonly text: string;
  readonly name: string;
  readonly mark: Mark;
  readonly isCurrent?: boolean;
  /** Absent for one that cannot be chosen. */
  readonly act?: () => void;
}

interface Props {
  readonly name: string;
  readonly class: string;
  readonly cells: readonly Cell[];
  /** The column of the first cell, from 0. */
  readonly offset?: number;
}

/** A grid of buttons that is one stop for Tab, with the arrow keys inside it. */
export function Cells({ name, class: kind, cells, offset = 0 }: Props): VNode {
  const [focused, setFocused] = useState<number | undefined>(undefined);
  const usual = Math.max(
    0,
    cells.findIndex(({ isCurrent }) => isCurrent),
  );
  const stop = focused !== undefined && cells[focused]?.act ? focused : usual;
  const steer = (event: KeyboardEvent): void => {
    const grid = event.currentTarget as HTMLElement;
    const across = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const step = ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across } as Record<string, number>)[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    (grid.children[stop + step] as HTMLElement | undefined)?.focus();
  };
  return (
    <div class={`cells ${kind}`} role="group" aria-label={name} onKeyDown={steer}>
      {cells.map(({ text, name: label, mark, isCurrent, act }, index) => (
        <button
          key={index}
          type="button"
          aria-label={label}
          aria-current={isCurrent || undefined}
          title={label}
          data-mark={mark}
          disabled={!act}
          tabIndex={index === stop ? 0 : -1}
          style={index === 0 ? { gridColumnStart: offset + 1 } : undefined}
          onFocus={() => setFocused(index)}
          onClick={act}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
