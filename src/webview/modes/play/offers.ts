// The buttons of the player's own game. The toolbar keeps the same ones all game, and dims those that cannot act.
import { type Position, isNextHome, sourcesOf, topCard } from '../../../engine/position';
import type { Preferences } from '../../../preferences';
import type { Snapshot } from '../../../protocol';
import type { LossView, PlayView } from '../../../protocol/play';
import { t } from '../../../words/t';
import { type Offer, newGameOffer, when } from '../../chrome/remark';

export function helpOffers({ mode, counting }: Snapshot<PlayView>, { hints }: Preferences): Offer[] {
  const disabled = Boolean(mode.win ?? mode.loss);
  return when(
    !counting?.isStrict,
    { label: t('Can I still win?'), icon: 'compass', does: 'canIWin', shrinks: 'chief', disabled },
    ...when(hints, { label: t('Hint'), icon: 'hint', does: 'hint', shrinks: 'chief', disabled }),
  );
}

export function moveOffers({ position, canUndo, canRedo, counting }: Snapshot<PlayView>): Offer[] {
  return [
    ...when(
      !counting?.isStrict,
      { label: t('Undo'), icon: 'undo', does: 'undo', shrinks: 'major', disabled: !canUndo },
      { label: t('Redo'), icon: 'redo', does: 'redo', shrinks: 'minor', disabled: !canRedo },
      {
        label: t('Send all home'),
        icon: 'home',
        does: 'sendAllHome',
        shrinks: 'minor',
        disabled: !canSendHome(position),
      },
      { label: t('Restart'), icon: 'restart', does: 'restartDeal', shrinks: 'minor', disabled: !canUndo },
    ),
    newGameOffer(),
  ];
}

export function winOffers(snapshot: Snapshot<PlayView>, preferences: Preferences): Offer[] {
  const onwards = wayOn(snapshot) ?? { label: t('Next deal'), does: 'nextDeal' };
  return [
    { ...onwards, isPrimary: true },
    snapshot.mode.win?.isDailyPuzzleOpen
      ? { label: t('Daily puzzle'), does: 'dailyPuzzle' }
      : { label: t('Try again'), does: 'restartDeal' },
    ...when(preferences.review, review()),
  ];
}

export function lossOffers(snapshot: Snapshot<PlayView>, { canRetry }: LossView, preferences: Preferences): Offer[] {
  const onwards = wayOn(snapshot) ?? { label: t('Deal again'), does: 'newGame' };
  return [
    ...when(canRetry, {
      label: t('Retry from the turning point'),
      shortLabel: t('Retry'),
      does: 'backToWinnable',
      isPrimary: true,
    }),
    ...when(preferences.review && snapshot.moves > 0, review()),
    { ...onwards, isPrimary: !canRetry },
    ...when(preferences.saveDeals, {
      label: t('Replay a previous deal'),
      icon: 'history',
      does: 'replayDeal',
      shrinks: 'minor',
    }),
  ];
}

/** What follows this game, if that is not just another deal. */
function wayOn({ setAside, counting }: Snapshot): Offer | undefined {
  if (setAside) return { label: t('Back to my game'), shortLabel: t('Back'), does: { type: 'back' } };
  return counting?.strictStreak && { label: t('Next strict game'), shortLabel: t('Next deal'), does: 'strictGame' };
}

function review(): Offer {
  return { label: t('Review'), does: 'reviewGame' };
}

function canSendHome(position: Position): boolean {
  return sourcesOf(position).some((pile) => {
    const card = topCard(position, pile);
    return card !== undefined && isNextHome(position, card);
  });
}
