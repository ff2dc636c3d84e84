// What a mode hands to the coach's place and the toolbar.
import type { Command } from '../../commands';
import type { Intent } from '../../protocol';
import { t } from '../../words/t';
import type { IconName } from './Icon';

export interface Remark {
  /** With a title it is the end of a game, and may take the toolbar's room on a small board. */
  readonly title?: string;
  readonly text?: string;
  /** A quieter line, which a notice replaces. */
  readonly aside?: string;
  /** Advice gives way to anything else that there is to say, and a screen reader is not interrupted with it. */
  readonly isAdvice?: boolean;
  readonly tone?: 'lost';
  readonly offers?: readonly Offer[];
}

/** A button. */
export interface Offer {
  readonly label: string;
  /** Shown in the label's place where room is short. */
  readonly shortLabel?: string;
  readonly icon?: IconName;
  readonly does: Command | Intent;
  /** Enter presses it. */
  readonly isPrimary?: boolean;
  /** It has no border, and shrinks to its icon where room is short: `minor` first, then `major`, then `chief`. */
  readonly shrinks?: 'minor' | 'major' | 'chief';
  readonly disabled?: boolean;
}

/** The offers if the condition holds, for spreading into a list. */
export function when(condition: boolean | undefined, ...offers: Offer[]): Offer[] {
  return condition ? offers : [];
}

export function newGameOffer(): Offer {
  return { label: t('New game'), icon: 'add', does: 'newGame', shrinks: 'major' };
}
