import type { VNode } from 'preact';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { describeClosest, describeOutlook } from '../../words/board';
import { sentences, t } from '../../words/t';
import { isHostSilent } from '../host';
import { strayKey } from '../input/hand';
import { PREVIEW_KEY, isPreviewing, togglePreview } from '../input/preview';
import { Spoken } from '../Spoken';
import { screen } from '../state';
import { Suited } from '../text';
import { Button } from './Button';
import { Icon } from './Icon';
import { OfferButtons } from './OfferButton';
import type { Remark } from './remark';

/**
 * The one place where the game speaks, with the buttons that answer it. Its room is fixed and a long text scrolls, so
 * no text covers or moves a card.
 */
export function Coach({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  const overlay = snapshot && screen.value.overlay?.(snapshot, preferences);
  const warning = currentWarning();
  const notice = snapshot?.waiting ? undefined : snapshot?.notice;
  const news = warning ?? notice?.text ?? snapshot?.waiting;
  const reason = snapshot?.reason;
  const remark: Remark = snapshot ? (screen.value.remark?.(snapshot, preferences) ?? {}) : { text: t('Dealing…') };
  const shown: Remark = remark.isAdvice && (news || reason) ? {} : remark;
  const { title, text, aside, offers = [] } = shown;
  const lasting = sentences(text, reason);
  const hasPlan = Boolean(snapshot?.plan?.length);
  const hasButtons = !overlay && (hasPlan || offers.length > 0);
  const isSpeaking = Boolean(news || (!overlay && (title || lasting))) || hasButtons;
  const lines = [
    title && <h2 key="title">{title}</h2>,
    lasting && <Line key={lasting} text={lasting} kind={overlay ? 'unseen' : 'lasting'} />,
    news ? (
      <Line key={`${notice?.serial} ${news}`} text={news} kind="news" />
    ) : (
      aside && <Line key="aside" text={aside} kind="aside" />
    ),
  ].filter(Boolean);
  return (
    <div class="coach">
      <div
        class="remark"
        data-silent={!isSpeaking || undefined}
        data-titled={title ? '' : undefined}
        data-advice={shown.isAdvice}
        data-tone={remark.tone ?? (reason && (snapshot.marks?.tone ?? 'aim'))}
      >
        <div
          class="message"
          data-testid="message"
          data-tone={warning ? 'refusal' : notice?.tone}
          tabIndex={isSpeaking ? 0 : undefined}
        >
          {lines.flatMap((line, index) => (index > 0 ? [' ', line] : line))}
        </div>
        {hasButtons && (
          <div class="offers">
            {hasPlan && <PreviewButton />}
            <OfferButtons offers={offers} />
          </div>
        )}
      </div>
      {overlay}
      {snapshot && screen.value.showsClosest?.(snapshot) && <Closest snapshot={snapshot} />}
      <Spoken
        text={snapshot?.outlook === 'unwinnable' && !title ? describeOutlook('unwinnable').meaning : ''}
        testId="spoken-lost"
      />
      <Spoken text={sentences(title, !remark.isAdvice && text, reason, aside)} testId="spoken-lasting" />
      <Spoken text={news ?? ''} serial={notice?.serial} testId="spoken-news" />
    </div>
  );
}

function Line({ text, kind }: { text: string; kind: string }): VNode {
  return (
    <p class={kind}>
      <Suited text={text} />
    </p>
  );
}

function Closest({ snapshot }: { snapshot: Snapshot }): VNode {
  const text = describeClosest(snapshot.position);
  return (
    <p class="closest" title={text}>
      <span class="label">{t('Closest to home:')}</span>{' '}
      <span data-testid="closest">
        <Suited text={text} />
      </span>
    </p>
  );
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
    return t('The game is not answering. To get it back, run FreeCell: Resume Game from the Command Palette.');
  return strayKey.value && t('{key} is not a pile, so nothing was moved.', { key: strayKey.value });
}
