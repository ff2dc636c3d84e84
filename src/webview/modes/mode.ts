import type { VNode } from 'preact';
import type { Preferences } from '../../preferences';
import type { ModeView, PanelView, Snapshot } from '../../protocol';
import type { Remark } from '../chrome/remark';

/**
 * What a mode allows and shows on the board. Code outside the modes reads this, and never asks which mode is on show.
 * `Panel` and `Mode` are the types of what the host's mode of the same kind sends.
 */
export interface ModeScreen<Panel extends PanelView = PanelView, Mode extends ModeView = ModeView> {
  /** The header gives the deal and its figures. */
  readonly showsDeal?: boolean;
  readonly showsClock?: boolean;
  /** The player cannot pick up cards. */
  readonly isWatched?: boolean;
  /** A word beside the deal's name. */
  tag?(): string;
  /** Whether the cards closest to home are marked and named. */
  showsClosest?(snapshot: Snapshot<Mode>): boolean;
  /** Whether the computer is moving the cards now. */
  isRunning?(snapshot: Snapshot<Mode>): boolean;
  /** How a win is celebrated. Without this it is not. */
  celebration?(snapshot: Snapshot<Mode>): 'plain' | 'grand';

  /** What stands in the coach's place for as long as it holds. The host's notices and reasons join it there. */
  remark?(snapshot: Snapshot<Mode>, preferences: Preferences): Remark | undefined;
  /** The buttons under the table. A mode with a panel has its buttons there. */
  toolbar?(snapshot: Snapshot<Mode>, preferences: Preferences): VNode;
  /** Stands on the felt, so it is only for a table whose columns are empty. */
  overlay?(snapshot: Snapshot<Mode>, preferences: Preferences): VNode | undefined;
  /** Closes the overlay, for Esc. False if there was none. */
  closeOverlay?(snapshot: Snapshot<Mode>): boolean;
  /** A panel with room of its own, below or beside the table. */
  draw?(panel: Panel, snapshot: Snapshot<Mode>): VNode;

  /** What a screen reader says when the panel changes. */
  speech?(panel: Panel): string;
  /** What a screen reader says of the table when the focus comes to it. */
  description?(panel: Panel): string | undefined;
  /** Takes the arrow keys, Home and End from the keyboard's cursor. True if the key was used. */
  key?(event: KeyboardEvent): boolean;
}
