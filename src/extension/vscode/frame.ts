import type { Event, Webview } from 'vscode';

const ANSWER_MILLISECONDS = 2000;

/** What holds the board: an editor tab, or a view. */
export interface Frame {
  readonly isOpen: boolean;
  readonly isVisible: boolean;
  /** Opens it or brings it forward, where the player last had it, and gives it the keys. */
  show(): void;
  /** As `show`, but the active editor stays in sight and keeps the keys. */
  showBeside(): void;
  /** Puts it out of sight. Its page lives on if it can, so that coming back is instant. */
  hide(from?: unknown): Promise<void>;
  close(): Promise<void>;
}

export interface FrameListener {
  /** The frame has a webview for the board. */
  opened(webview: Webview): void;
  /** It was shown, hidden, moved or closed. */
  changed(): void;
}

/** The editor tells of a change a round trip after it is made. This is true once `holds` is, and false at the limit. */
export function eventually(change: Event<unknown>, holds: () => boolean): Promise<boolean> {
  if (holds()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      watcher.dispose();
      resolve(holds());
    };
    const watcher = change(() => holds() && finish());
    const timer = setTimeout(finish, ANSWER_MILLISECONDS);
  });
}
