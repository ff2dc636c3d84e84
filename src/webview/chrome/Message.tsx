import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isStuck } from '../../engine/move';
import { isWon } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { sentences, t } from '../../words/t';
import { isHostSilent } from '../host';
import { PREVIEW_KEY, isPreviewing, togglePreview } from '../preview';
import { Spoken } from '../Spoken';
import { isWinShown, strayKey } from '../state';
import { Suited } from '../text';
import { Button } from './Button';
import { Icon } from './Icon';
import { OfferButtons } from './OfferButton';
import { passingOffers } from './offers';
import { describeOutlook, situation } from './wording';

/** In pixels: the table's border and margin. */
const HARMLESS_RISE = 12;

/** What the game has to say, and the buttons that answer it. Its room is fixed, so that no text moves the cards. */
export function Message({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  const hasNoMove = snapshot?.mode.kind === 'play' && isStuck(snapshot.rules, snapshot.position);
  const warning = currentWarning();
  const notice = snapshot?.waiting ? undefined : snapshot?.notice;
  const news = warning ?? notice?.text ?? snapshot?.waiting;
  const reason = snapshot?.reason;
  const standing = snapshot ? situation(snapshot, preferences) : t('Dealing…');
  const lasting = sentences((hasNoMove || !(news || reason)) && standing, reason);
  const offers = snapshot ? passingOffers(snapshot, preferences, isWinShown()) : [];
  const tone = warning ? 'refusal' : notice?.tone;
  const box = useRef<HTMLDivElement>(null);
  const isInTheWay = useIsInTheWay(box);
  const [foldedText, fold] = useState<string | undefined>(undefined);
  const isFolded = foldedText === `${lasting} ${news}`;
  return (
    <div class="message-room">
      <div
        ref={box}
        class="message-box"
        data-folded={isFolded || undefined}
        data-reason={hasNoMove ? 'lost' : reason && (snapshot.marks?.tone ?? 'aim')}
      >
        <p class="message" data-testid="message" data-tone={tone}>
          {lasting && (
            <span key={lasting}>
              <Suited text={lasting} />
            </span>
          )}{' '}
          {news && (
            <span key={`${notice?.serial} ${news}`} class="news">
              <Suited text={news} />
            </span>
          )}
        </p>
        <div class="offers">
          {Boolean(snapshot?.plan?.length) && <PreviewButton />}
          <OfferButtons offers={offers} />
          {(isInTheWay || isFolded) && (
            <FoldButton isFolded={isFolded} act={() => fold(isFolded ? undefined : `${lasting} ${news}`)} />
          )}
        </div>
      </div>
      <Spoken
        text={snapshot?.outlook === 'unwinnable' ? describeOutlook('unwinnable').meaning! : ''}
        testId="spoken-lost"
      />
      <Spoken text={lastingWords(snapshot, standing)} testId="spoken-lasting" />
      <Spoken text={news ?? ''} serial={notice?.serial} testId="spoken-news" />
    </div>
  );
}

/** In a very small window, a long text rises far enough to hide cards or figures. */
function useIsInTheWay(box: RefObject<HTMLElement | null>): boolean {
  const [isInTheWay, setInTheWay] = useState(false);
  useEffect(() => {
    const message = box.current!;
    const observer = new ResizeObserver(() =>
      setInTheWay(message.offsetHeight > message.parentElement!.offsetHeight + HARMLESS_RISE),
    );
    observer.observe(message);
    return () => observer.disconnect();
  }, [box]);
  return isInTheWay;
}

function FoldButton({ isFolded, act }: { isFolded: boolean; act: () => void }): VNode {
  const label = t('Whole message');
  return (
    <Button class="button plain tool fold" title={label} aria-label={label} aria-expanded={!isFolded} act={act}>
      <Icon name={isFolded ? 'chevronUp' : 'chevronDown'} />
    </Button>
  );
}

/** What is said once, when it comes to hold. The advice for a newcomer would come back at every move. */
function lastingWords(snapshot: Snapshot | null, standing: string): string {
  if (!snapshot) return '';
  const { mode, rules, position, reason } = snapshot;
  const isAdvice = mode.kind === 'play' && !isWon(position) && !isStuck(rules, position);
  return sentences(!isAdvice && standing, reason);
}

function PreviewButton(): VNode {
  const label = t('Preview the plan');
  return (
    <Button
      class="button plan-button"
      aria-label={label}
      title={t('{label} ({key})', { label, key: PREVIEW_KEY })}
      aria-pressed={isPreviewing.value}
      act={togglePreview}
    >
      <Icon name="eye" />
      <span class="label">{label}</span>
    </Button>
  );
}

function currentWarning(): string | undefined {
  if (isHostSilent.value)
    return t('The game is not answering. To get it back, run FreeCell: Resume Game from the Command Palette');
  return strayKey.value && t('{key} is not a pile, so nothing was moved', { key: strayKey.value });
}
