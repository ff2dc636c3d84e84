import type { VNode } from 'preact';
import type { PanelView, Snapshot } from '../../protocol';

/** A mode's part of the board. `Panel` is the type of what the mode of the same kind in the host sends. */
export interface ModeScreen<Panel extends PanelView = PanelView> {
  draw(panel: Panel, snapshot: Snapshot): VNode;
  /** What a screen reader says when the panel changes. */
  speech(panel: Panel): string;
  /** What a screen reader says of the table when the focus comes to it. */
  description?(panel: Panel): string | undefined;
  /** Takes the arrow keys, Home and End from the keyboard's cursor. True if the key was used. */
  key?(event: KeyboardEvent): boolean;
}
