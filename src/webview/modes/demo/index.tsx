import './demo.css';
import type { VNode } from 'preact';
import { isWon } from '../../../engine/position';
import { scoreOf } from '../../../engine/score';
import type { Preferences } from '../../../preferences';
import type { PanelView, Snapshot } from '../../../protocol';
import type { DemoView } from '../../../protocol/demo';
import { describeDelay } from '../../../words/board';
import { rich, t } from '../../../words/t';
import { OfferButton } from '../../chrome/OfferButton';
import { when } from '../../chrome/remark';
import type { ModeScreen } from '../mode';

export const demoScreen: ModeScreen<PanelView, DemoView> = {
  showsDeal: true,
  isWatched: true,
  tag: () => t('Demo'),
  showsClosest: ({ position }) => !isWon(position),
  isRunning: ({ mode }) => !mode.stopped,
  celebration: () => 'plain',
  remark: (snapshot, preferences) => ({
    text: describeDemo(snapshot, preferences),
    offers: when(
      snapshot.mode.stopped,
      { label: t('Back to my game'), does: { type: 'back' }, isPrimary: true },
      { label: t('Play on from here (assisted)'), does: { type: 'playOn' } },
    ),
  }),
  toolbar: ({ mode }, { demoDelay }) => (mode.stopped ? <></> : <Controls seconds={demoDelay} />),
};

function describeDemo({ mode, position, moves }: Snapshot<DemoView>, { showScore }: Preferences): string {
  if (!isWon(position)) return mode.stopped ? t('The demo has stopped.') : t('The computer is playing. Esc stops it.');
  const values = { moves, points: scoreOf(position, moves).total };
  return showScore
    ? t('The computer won in {moves, plural, one {# move} other {# moves}}, for {points, number} points.', values)
    : t('The computer won in {moves, plural, one {# move} other {# moves}}.', values);
}

/** Minus lowers the number between the two buttons, and plus raises it. */
function Controls({ seconds }: { seconds: number }): VNode {
  const delay = <span data-testid="demo-delay">{describeDelay(seconds)}</span>;
  return (
    <>
      <span class="toolbar-start">
        <OfferButton offer={{ label: t('Stop the demo'), icon: 'stop', does: 'toggleDemo', shrinks: 'chief' }} />
      </span>
      <span class="demo-delay">
        <OfferButton offer={{ label: t('Faster'), icon: 'remove', does: 'shortenDemoDelay', shrinks: 'minor' }} />
        <p>{rich('Delay {delay}', { delay })}</p>
        <OfferButton offer={{ label: t('Slower'), icon: 'add', does: 'lengthenDemoDelay', shrinks: 'minor' }} />
      </span>
    </>
  );
}
