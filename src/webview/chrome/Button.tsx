import type { ComponentChildren, VNode } from 'preact';
import { focusTable } from '../focus';

interface Props {
  readonly act: () => void;
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly title?: string;
  readonly disabled?: boolean;
  readonly 'aria-label'?: string;
  readonly 'aria-pressed'?: boolean;
  readonly 'aria-expanded'?: boolean;
  readonly 'aria-haspopup'?: 'dialog';
  readonly 'aria-describedby'?: string;
}

/** After a mouse click, Enter and Space go back to the cards. */
export function Button({ act, children, ...rest }: Props): VNode {
  const click = ({ detail }: MouseEvent): void => {
    if (detail > 0) focusTable();
    act();
  };
  return (
    <button type="button" class="button" {...rest} onClick={click}>
      {children}
    </button>
  );
}
