// What the coach's place holds in the player's own game: the loss panel, a closed win, or a word at the start.
import { scoreOf } from '../../../engine/score';
import type { Preferences } from '../../../preferences';
import type { Snapshot } from '../../../protocol';
import type { LossView, PlayView } from '../../../protocol/play';
import { howToMove } from '../../../words/board';
import { warnOfUndo } from '../../../words/counting';
import { sentences, t } from '../../../words/t';
import { type Remark, when } from '../../chrome/remark';
import { lossOffers, winOffers } from './offers';

export function remarkOn(snapshot: Snapshot<PlayView>, preferences: Preferences): Remark {
  const { mode, counting, offersLessons } = snapshot;
  if (mode.win) return { text: describeWin(snapshot, preferences), offers: winOffers(snapshot, preferences) };
  if (mode.loss)
    return {
      tone: 'lost',
      title: titleOf(mode.loss),
      text: mode.loss.reason,
      aside: counting && warnOfUndo(counting),
      offers: lossOffers(snapshot, mode.loss, preferences),
    };
  return {
    isAdvice: true,
    text: adviceFor(snapshot, preferences),
    offers: when(
      offersLessons && !counting?.isStrict && !snapshot.setAside,
      { label: t('Learn to play'), does: 'learnToPlay' },
      { label: t('I know the rules'), does: { type: 'declineLessons' } },
    ),
  };
}

function titleOf({ kind }: LossView): string {
  switch (kind) {
    case 'none':
      return t('No moves left');
    case 'circles':
      return t('The moves go in circles');
    case 'solver':
      return t('No win is left');
    case 'deal':
      return t('This deal cannot be won');
  }
}

function describeWin({ position, moves }: Snapshot, { showScore }: Preferences): string {
  const values = { moves, points: scoreOf(position, moves).total };
  return showScore
    ? t('You won in {moves, plural, one {# move} other {# moves}}, for {points, number} points.', values)
    : t('You won in {moves, plural, one {# move} other {# moves}}.', values);
}

function adviceFor(snapshot: Snapshot, preferences: Preferences): string | undefined {
  const { moves, counting, setAside, isNewcomer, offersLessons } = snapshot;
  const goal = t('Build each suit from ace to king on the foundations, at the top right.');
  if (moves === 0 && counting?.isStrict) return t('This deal can be won, but no move can be taken back.');
  if (moves === 0 && setAside)
    return t('Your game {deal} is set aside, and comes back afterwards.', { deal: setAside });
  if (moves === 0 && isNewcomer) return sentences(goal, howToMove(preferences));
  return offersLessons ? goal : undefined;
}
