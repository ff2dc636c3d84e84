// The few actions that fit the moment.
import type { Command } from '../../commands';
import { isStuck } from '../../engine/move';
import { isNextHome, sourcesOf, topCard } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import type { IconName } from './Icon';

export interface Offer {
  readonly label: string;
  /** The start of the label, shown in its place. */
  readonly shortLabel?: string;
  readonly icon: IconName;
  /** A command, or a way out of a demo or a study. */
  readonly does: Command | 'back' | 'playOn';
  /** Enter presses the primary one. A routine one shrinks to its icon where room is short. */
  readonly weight?: 'primary' | 'routine';
  readonly disabled?: boolean;
}

const BACK: Offer = { label: 'Back to my game', icon: 'back', does: 'back' };
const PLAY_ON: Offer = { label: 'Play on from here (assisted)', icon: 'play', does: 'playOn' };
const NEW_GAME: Offer = { label: 'New game', icon: 'add', does: 'newGame', weight: 'routine' };
const REVIEW: Offer = { label: 'Review', icon: 'review', does: 'reviewGame' };
const REPLAY: Offer = { label: 'Replay a previous deal', icon: 'history', does: 'replayDeal', weight: 'routine' };
const TO_WINNABLE: Offer = {
  label: 'Back to last winnable position',
  shortLabel: 'Back to last winnable',
  icon: 'first',
  does: 'backToWinnable',
};

const when = (condition: boolean, ...offers: Offer[]): Offer[] => (condition ? offers : []);

export function afterWin({ review }: Preferences): Offer[] {
  return [
    { label: 'Next deal', icon: 'next', does: 'nextDeal', weight: 'primary' },
    { label: 'Try again', icon: 'restart', does: 'restartDeal' },
    ...when(review, REVIEW),
  ];
}

/** The bar grows to the left, so what comes and goes stands first, and Undo stays under the pointer. */
export function offersFor(snapshot: Snapshot | null, preferences: Preferences, isWinShown: boolean): Offer[] {
  if (!snapshot) return [NEW_GAME];
  const { mode, rules, position, outlook, par, canUndo, canRedo } = snapshot;
  // A study has its own panel.
  if (mode.kind === 'study') return [];
  if (mode.kind === 'demo')
    return mode.stopped
      ? [{ ...BACK, weight: 'primary' }, PLAY_ON]
      : [
          { label: 'Slower', icon: 'remove', does: 'lengthenDemoDelay', weight: 'routine' },
          { label: 'Faster', icon: 'add', does: 'shortenDemoDelay', weight: 'routine' },
          { label: 'Stop the demo', icon: 'stop', does: 'toggleDemo' },
        ];
  const undo: Offer = { label: 'Undo', icon: 'undo', does: 'undo', weight: 'routine', disabled: !canUndo };
  const restart: Offer = { ...undo, label: 'Restart', icon: 'restart', does: 'restartDeal' };
  if (mode.win) return [...when(!isWinShown, ...afterWin(preferences)), undo, NEW_GAME];
  const rescue = when(canUndo, ...when(par?.kind !== 'unwinnable', TO_WINNABLE), ...when(preferences.review, REVIEW));
  if (isStuck(rules, position))
    return canUndo
      ? [{ ...undo, weight: 'primary' }, ...rescue, restart, NEW_GAME, ...when(preferences.saveDeals, REPLAY)]
      : [{ ...NEW_GAME, weight: 'primary' }, ...when(preferences.saveDeals, REPLAY)];
  const isLost = outlook === 'unwinnable';
  const canSendHome = sourcesOf(position).some((pile) => {
    const card = topCard(position, pile);
    return card !== undefined && isNextHome(position, card);
  });
  return [
    ...when(isLost, ...rescue),
    ...when(canSendHome && !isLost, { label: 'Send all home', icon: 'home', does: 'sendAllHome', weight: 'routine' }),
    ...when(preferences.hints && !isLost, { label: 'Hint', icon: 'hint', does: 'hint', weight: 'routine' }),
    undo,
    { label: 'Redo', icon: 'redo', does: 'redo', weight: 'routine', disabled: !canRedo },
    restart,
    NEW_GAME,
  ];
}
