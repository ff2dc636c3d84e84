import type { Webview } from 'vscode';

/** What holds the board: an editor tab, or a view. */
export interface Frame {
  readonly isOpen: boolean;
  readonly isVisible: boolean;
  /** The board can have the focus: it is the active editor, or a visible view. */
  readonly isInFront: boolean;
  /** Opens the frame or brings it forward, and focuses it. */
  show(): void;
  /** As `show`, but the active editor stays in sight and keeps the focus. */
  showBeside(): void;
  close(): Promise<void>;
}

export interface FrameListener {
  /** The frame has a new webview, which needs the board's page. */
  opened(webview: Webview): void;
  /** The frame was shown, hidden, moved or closed. */
  changed(): void;
}
