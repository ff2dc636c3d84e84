import './sheet.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { Icon } from '../chrome/Icon';
import { WorkNotice } from '../chrome/WorkNotice';
import { returnFocusToTable } from '../focus';
import { closePage, snapshot } from '../state';
import { Suited, spellOut } from '../text';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A page laid over the whole board. Enter presses its primary button, or closes a page that has none. */
export function Sheet({ title, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const sheet = dialog.current!;
    sheet.showModal();
    // After the palette closes, the focus is on the body. Move it into the sheet, so that the arrow keys scroll it.
    const takeFocus = (): void => {
      if (!sheet.contains(document.activeElement))
        sheet.querySelector<HTMLElement>('.sheet-body')!.focus({ preventScroll: true });
    };
    window.addEventListener('focus', takeFocus);
    return () => {
      window.removeEventListener('focus', takeFocus);
      returnFocusToTable();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={closePage}
      onClick={({ target, currentTarget }) => target === currentTarget && closePage()}
    >
      <div class="sheet-top">
        <h1>{title}</h1>
        <Button class="button plain tool" aria-label={t('Close')} title={t('Close')} act={closePage}>
          <Icon name="close" />
        </Button>
        <WorkNotice />
      </div>
      <News />
      <div class="sheet-body" role="region" aria-label={title} tabIndex={0} autofocus>
        {children}
      </div>
    </dialog>
  );
}

/** The page covers the coach, so the host's notices are shown here while it is open. */
function News(): VNode {
  const notice = snapshot.value?.notice;
  const earlier = useRef(notice?.serial);
  const text = notice && notice.serial !== earlier.current ? notice.text : '';
  return (
    <>
      <p class="sheet-news" data-tone={notice?.tone} aria-hidden="true">
        {text && <Suited text={text} />}
      </p>
      {/* Orca leaves the drawn cards out of an announcement. */}
      <p class="unseen" aria-live="polite">
        {spellOut(text)}
      </p>
    </>
  );
}
