import type { Page } from '@playwright/test';

/** What ends a measurement: an element that appears in any frame, perhaps with a text. */
export interface Finish {
  readonly selector: string;
  readonly text?: string;
}

interface Race extends Finish {
  startedAt?: number;
  finishedAt?: number;
}

declare global {
  interface Window {
    race?: Race;
  }
}

/** Runs in every frame. The times are taken in the browser, so that they hold none of Playwright's. */
export function installStopwatch(): void {
  // The editor hides `top` from a webview's own code, so it is kept before that happens.
  const top = window.top!;
  const start = ({ timeStamp, isTrusted }: Event): void => {
    // The editor repeats a webview's key in its own window, a moment later.
    if (top.race && isTrusted) top.race.startedAt = performance.timeOrigin + timeStamp;
  };
  const check = (): void => {
    const { race } = top;
    if (race?.startedAt === undefined || race.finishedAt !== undefined) return;
    const found = document.querySelector(race.selector);
    if (!found || !new RegExp(race.text ?? '').test(found.textContent)) return;
    race.finishedAt = 0;
    requestAnimationFrame(() => (race.finishedAt = performance.timeOrigin + performance.now()));
  };
  const watch = (): void => {
    // The editor keeps a webview's frame hidden while it writes a new document over this one.
    if (frameElement?.id === 'pending-frame') return void setTimeout(watch, 2);
    for (const type of ['keydown', 'pointerup']) addEventListener(type, start, true);
    // Polling in every frame would take the processor from what is being measured.
    new MutationObserver(check).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['data-pile', 'data-keys', 'style'],
    });
    check();
  };
  watch();
}

/** Milliseconds from the last key or pointer release of `act` to the first frame that shows `finish`. */
export async function time(page: Page, finish: Finish, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate((race) => void (window.race = race), finish);
  await act();
  await page.waitForFunction(() => window.race?.finishedAt, undefined, { polling: 100, timeout: 60_000 });
  return page.evaluate(() => {
    const { startedAt, finishedAt } = window.race!;
    window.race = undefined;
    return finishedAt! - startedAt!;
  });
}

/** As `time`, from the Enter that runs a command in the palette. */
export async function timeCommand(page: Page, title: string, finish: Finish): Promise<number> {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(`>${title}`);
  await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: title }).waitFor();
  await page.waitForTimeout(500);
  return time(page, finish, () => page.keyboard.press('Enter'));
}
