// The few actions that fit the moment.
import type { Command } from '../../commands';
import { isStuck } from '../../engine/move';
import { type Position, isNextHome, sourcesOf, topCard } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { t } from '../../words/t';
import type { IconName } from './Icon';

export interface Offer {
  readonly label: string;
  /** Shown in the label's place. */
  readonly shortLabel?: string;
  readonly icon?: IconName;
  /** A command, or an intent that needs nothing but its type. */
  readonly does: Command | { readonly type: 'back' | 'playOn' | 'declineLessons' };
  /** Enter presses it. */
  readonly isPrimary?: boolean;
  /** It shrinks to its icon where room is short. A `minor` one does so first. */
  readonly shrinks?: 'minor' | 'major';
  readonly disabled?: boolean;
}

const when = (condition: boolean | undefined, ...offers: Offer[]): Offer[] => (condition ? offers : []);
const primary = (offer: Offer): Offer => ({ ...offer, isPrimary: true });

const back = (): Offer => ({ label: t('Back to my game'), icon: 'back', does: { type: 'back' } });
const review = (): Offer => ({ label: t('Review'), icon: 'review', does: 'reviewGame' });
const nextStrict = (): Offer => ({ label: t('Next strict game'), icon: 'lock', does: 'strictGame' });

/** The row of buttons. It is the same all through a game, so that none of them moves: one that cannot act is dimmed. */
export function steadyOffers(snapshot: Snapshot | null, preferences: Preferences): Offer[] {
  const newGame: Offer = { label: t('New game'), icon: 'add', does: 'newGame', shrinks: 'major' };
  if (!snapshot) return [newGame];
  const { mode, rules, position, outlook, canUndo, canRedo, strict } = snapshot;
  if (mode.kind === 'demo')
    return mode.stopped ? [] : [{ label: t('Stop the demo'), shortLabel: t('Stop'), icon: 'stop', does: 'toggleDemo' }];
  // The other modes have panels of their own.
  if (mode.kind !== 'play') return [];
  if (strict) return [newGame];
  const hasNoMove = isStuck(rules, position);
  const isOver = hasNoMove || mode.win !== undefined || outlook === 'unwinnable';
  return [
    {
      label: t('Send all home'),
      icon: 'home',
      does: 'sendAllHome',
      shrinks: 'minor',
      disabled: !canSendHome(position),
    },
    ...when(preferences.hints, { label: t('Hint'), icon: 'hint', does: 'hint', shrinks: 'major', disabled: isOver }),
    {
      label: t('Undo'),
      icon: 'undo',
      does: 'undo',
      shrinks: 'major',
      disabled: !canUndo,
      isPrimary: hasNoMove && canUndo,
    },
    { label: t('Redo'), icon: 'redo', does: 'redo', shrinks: 'minor', disabled: !canRedo },
    { label: t('Restart'), icon: 'restart', does: 'restartDeal', shrinks: 'minor', disabled: !canUndo },
    { ...newGame, isPrimary: hasNoMove && !canUndo },
  ];
}

/** The buttons that come and go with the message. */
export function passingOffers(snapshot: Snapshot, preferences: Preferences, isWinShown: boolean): Offer[] {
  const { mode, rules, position, outlook, par, canUndo, strict, offersLessons } = snapshot;
  if (mode.kind === 'demo')
    return when(
      mode.stopped,
      { label: t('Play on from here (assisted)'), icon: 'play', does: { type: 'playOn' } },
      primary(back()),
    );
  if (mode.kind !== 'play') return [];
  if (mode.win) return isWinShown ? [] : afterWin(snapshot, preferences);
  const hasNoMove = isStuck(rules, position);
  if (strict) return when(hasNoMove, ...when(preferences.review, review()), primary(nextStrict()));
  if (hasNoMove || outlook === 'unwinnable')
    return [
      ...when(hasNoMove && preferences.saveDeals, {
        label: t('Replay a previous deal'),
        icon: 'history',
        does: 'replayDeal',
        shrinks: 'minor',
      }),
      ...when(canUndo && par?.kind !== 'unwinnable', {
        label: t('Back to last winnable position'),
        shortLabel: t('Back to last winnable'),
        icon: 'first',
        does: 'backToWinnable',
      }),
      ...when(canUndo && preferences.review, review()),
      // The review leads there too, but only after it has shown the answer.
      ...when(canUndo && preferences.review && par?.kind !== 'unwinnable', {
        label: t('Learn from mistakes'),
        icon: 'lesson',
        does: 'learnFromMistakes',
        shrinks: 'major',
      }),
    ];
  return when(
    offersLessons && !snapshot.reason,
    { label: t('Learn to play'), icon: 'lesson', does: 'learnToPlay' },
    { label: t('No, thanks'), does: { type: 'declineLessons' } },
  );
}

export function afterWin({ setAside, strict }: Snapshot, preferences: Preferences): Offer[] {
  const nextDeal: Offer = { label: t('Next deal'), icon: 'next', does: 'nextDeal' };
  return [
    primary(setAside ? back() : strict ? nextStrict() : nextDeal),
    { label: t('Try again'), icon: 'restart', does: 'restartDeal' },
    ...when(preferences.review, review()),
  ];
}

function canSendHome(position: Position): boolean {
  return sourcesOf(position).some((pile) => {
    const card = topCard(position, pile);
    return card !== undefined && isNextHome(position, card);
  });
}
