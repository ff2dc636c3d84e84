import { GAMES } from '../../src/engine/rules';
import type { RigBoard } from '../../tools/rig/board';
import { expect, test } from './fixtures';
import { PSEUDO_LOCALE, pseudoBundle } from './pseudoLanguage';
import { TOURS } from './tour';

/** The same in every language: the games' titles, the keys, ids of deals, and the editor's icons. */
const UNTRANSLATED = new RegExp(
  [
    ...Object.values(GAMES).map(({ title }) => title),
    String.raw`\b(Ctrl|Cmd|Alt|Shift|Enter|Esc|Tab|Home|End)\b`,
    String.raw`\b[A-Z][A-Z\d]{6,}\b`,
    String.raw`\$\([a-z-]+\)`,
  ].join('|'),
  'g',
);

/** Runs in the browser. All that can be read or heard under these elements. */
function textsIn(roots: Element[]): string[] {
  const attributes = ['aria-label', 'aria-valuetext', 'aria-description', 'aria-roledescription', 'title', 'alt'];
  return roots
    .flatMap((root) => [...root.querySelectorAll(':not(script, style, .face *)')])
    .flatMap((element) => [
      ...[...attributes, 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ...['::before', '::after'].flatMap((part) => /^".*"$/.exec(getComputedStyle(element, part).content) ?? []),
    ]);
}

async function englishOn(board: RigBoard): Promise<string[]> {
  const onBoard = await board.webview.locator('body').evaluateAll(textsIn);
  const inEditor = await board.dialog.or(board.picker).evaluateAll(textsIn);
  // The editor words its own Cancel.
  const texts = [...onBoard, ...inEditor.filter((text) => text !== 'Cancel')];
  return [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text.replace(UNTRANSLATED, '')));
}

test.describe('in a pseudo-language', () => {
  let bundle: Record<string, string>;
  test.use({
    stored: { language: PSEUDO_LOCALE },
    page: async ({ page }, use) => {
      bundle ??= pseudoBundle();
      await page.route(`**/bundle.l10n.${PSEUDO_LOCALE}.json`, (route) => route.fulfill({ json: bundle }));
      await use(page);
    },
  });

  test('English is found, whether it is shown or spoken', async ({ board }) => {
    await board.part('deal').evaluate((deal) => {
      deal.append('Shown');
      deal.setAttribute('aria-label', 'Spoken');
    });
    expect(await englishOn(board)).toEqual(['Spoken', 'Shown']);
  });

  for (const [name, tour] of Object.entries(TOURS))
    test(`no English is left in ${name}`, ({ board }) =>
      tour(board, async (stop) => expect.soft(await englishOn(board), stop).toEqual([])));
});

test.describe('in German', () => {
  test.use({ stored: { language: 'de' } });

  test('the board says its language, and keys and copied games are as in English', async ({ board }) => {
    await board.type('1A 12');
    await expect(board.webview.locator('html')).toHaveAttribute('lang', 'de');
    await expect(board.part('message')).toContainText('braucht eine schwarze 7');
    const german = await board.copy('copyGame');
    await board.reload({ language: 'en' });
    await expect(board.button('Undo')).toBeVisible();
    expect(await board.copy('copyGame')).toBe(german);
  });
});
