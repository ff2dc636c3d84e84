// The preview of a pasted text, which shows how the text was read before anything is given up for it.

export interface ImportView {
  /** What each reading assumes, such as `Read as rows, 7 columns`. */
  readonly readings: readonly string[];
  /** The reading that the board shows. */
  readonly chosen: number;
  /** To accept it makes the player's clean game assisted. */
  readonly assists: boolean;
  /** Why the player is asked, and which lines were skipped. */
  readonly remark: string;
}

export type ImportIntent =
  | { readonly type: 'choose'; readonly reading: number }
  /** To the next or the previous reading. */
  | { readonly type: 'step'; readonly by: 1 | -1 }
  | { readonly type: 'accept' };
