import { type Page, expect } from '@playwright/test';

/** Tells the palette's field from that of a prompt, which takes its place in the same widget. */
export const PALETTE_FIELD = '[aria-label^="Type the name of a command"]';

const BRIEFLY = { timeout: 5_000 };

/** Runs a command exactly once, by its title. The category and a remark in brackets may be left out. */
export async function runFromPalette(page: Page, title: string): Promise<void> {
  // A webview that takes the focus closes the palette, and an open palette does not notice new commands.
  await expect(async () => {
    await page.keyboard.press('F1');
    await page.waitForFunction(fillField, { selector: PALETTE_FIELD, title }, BRIEFLY);
    expect(await page.evaluate(chooseRow, { title, ...BRIEFLY })).toBe('chosen');
  }, `The palette should offer "${title}"`).toPass({ timeout: 30_000, intervals: [0] });
}

/** Runs in the page. Typing from outside could reach the board, if the palette closed just then. */
function fillField({ selector, title }: { selector: string; title: string }): boolean {
  const field = document.querySelector<HTMLInputElement>(`.quick-input-box input${selector}`);
  if (!field?.offsetParent) return false;
  field.value = `>${title}`;
  return field.dispatchEvent(new Event('input'));
}

/** Runs in the page, so that the palette cannot close or change its rows between the look and the click. */
async function chooseRow({ title, timeout }: { title: string; timeout: number }): Promise<string> {
  const widget = document.querySelector<HTMLElement>('.quick-input-widget')!;
  for (const deadline = performance.now() + timeout; performance.now() < deadline;) {
    await new Promise(requestAnimationFrame);
    if (!widget.offsetParent) return 'closed';
    const labels = Array.from(widget.querySelectorAll<HTMLElement>('.monaco-list-row .label-name'));
    const label = labels.find(({ textContent }) =>
      [textContent, textContent.replace(/ \(.*\)$/, '')].some((text) => `: ${text}`.endsWith(`: ${title}`)),
    );
    label?.click();
    if (label) return 'chosen';
  }
  return 'not listed';
}
