import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusTable, returnFocusToTable } from '../focus';

interface Props {
  readonly act: () => void;
  readonly children: ComponentChildren;
  /** Every quick click counts, as for Undo. Without this, a double-click acts once. */
  readonly repeats?: boolean;
  readonly class?: string;
  readonly title?: string;
  readonly disabled?: boolean;
  /** Dimmed, but it keeps the focus, which a disabled button would drop. */
  readonly 'aria-disabled'?: boolean;
  readonly 'aria-current'?: boolean;
  readonly 'aria-label'?: string;
  readonly 'aria-pressed'?: boolean;
  readonly 'aria-expanded'?: boolean;
  readonly 'aria-haspopup'?: 'dialog';
}

/** After a mouse click, or when the button goes away, Enter and Space go back to the cards. */
export function Button({ act, repeats, children, ...rest }: Props): VNode {
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = element.current;
    return () => {
      if (button === document.activeElement) returnFocusToTable();
    };
  }, []);
  const click = ({ detail }: MouseEvent): void => {
    if (detail > 0) focusTable();
    if (!rest['aria-disabled'] && (repeats || detail < 2)) act();
  };
  return (
    <button ref={element} type="button" class="button" {...rest} onClick={click}>
      {children}
    </button>
  );
}
