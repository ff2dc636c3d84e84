import { expect } from '@playwright/test';
import type { BrowserWindow } from './browsers';
import { type Desktop, SCREEN } from './desktop';

/** These only end a wait that would never end. */
export const PATIENTLY = { timeout: 90_000, intervals: [200] };

/** Firefox keeps Ctrl+Shift+P, and in an old editor F1 on a webview opens the browser's help. */
export const PALETTE_KEY = { key: 'f9', command: 'workbench.action.showCommands' };

/** code-server serves a webview from its own origin, so the page can look into both of its frames. */
const FRAME = `document.querySelector('iframe.webview.ready')`;
const BOARD = `${FRAME}?.contentDocument.querySelector('#active-frame')?.contentDocument`;

type Poll = ReturnType<typeof expect.poll<unknown>>;

/** Plays in an editor by the desktop's keyboard and mouse, and looks at it through the browser. */
export class Player {
  constructor(
    readonly desktop: Desktop,
    readonly browser: BrowserWindow,
  ) {}

  /** An expression's value in the editor's page, to be awaited with a matcher. */
  sees(expression: string): Poll {
    // A page that is being replaced cannot answer.
    return expect.poll(() => this.browser.evaluate(expression).catch(String), {
      ...PATIENTLY,
      message: expression.replace(BOARD, 'board'),
    });
  }

  /** A property of an element of the board. */
  seesOnBoard(selector: string, property = 'textContent'): Poll {
    return this.sees(`${BOARD}?.querySelector('${selector}')?.${property} ?? ''`);
  }

  seesPart(testId: string): Poll {
    return this.seesOnBoard(`[data-testid=${testId}]`);
  }

  seesPileOf(card: string): Poll {
    return this.seesOnBoard(`[data-card="${card}"]`, 'dataset.pile');
  }

  inBoard(expression: string): Promise<unknown> {
    return this.browser.evaluate(`((document) => ${expression})(${BOARD})`);
  }

  /** Waits for the editor, and clicks in it. That takes the keys from the address bar, and shows where the page lies. */
  async sitDown(): Promise<void> {
    await this.sees(`document.querySelector('.statusbar')?.textContent ?? ''`).toMatch(/FreeCell/);
    await this.browser.evaluate(`addEventListener('mousedown', ({ screenX, screenY, clientX, clientY }) =>
      (window.corner = { x: screenX - clientX, y: screenY - clientY }), true)`);
    await this.desktop.run('xdotool', 'mousemove', SCREEN.width - 100, SCREEN.height / 2, 'click', 1);
    await this.sees(`'corner' in window`).toBe(true);
  }

  /** The editor's keybindings for the board follow its focus by a round trip. */
  async boardHasKeys(): Promise<void> {
    await this.seesOnBoard('.app', 'dataset.keys').toBe('live');
  }

  async run(title: string): Promise<void> {
    await this.desktop.press(PALETTE_KEY.key.toUpperCase());
    await this.sees('document.activeElement.value').toBe('>');
    await this.fill(`>${title}`);
    await this.sees(`document.querySelector('.quick-input-list .focused')?.textContent ?? ''`).toContain(title);
    await this.desktop.press('Return');
  }

  async deal(number: number): Promise<void> {
    await this.run('Play Deal Number');
    await this.sees('document.activeElement.placeholder').toBe('617');
    await this.fill(String(number));
    await this.desktop.press('Return');
    await this.seesPart('deal').toBe(`#${number}`);
    await this.boardHasKeys();
  }

  /** By the default key, whose 8 has the code 17 in every layout. */
  async hideAndShow(): Promise<void> {
    const isOnShow = `${FRAME}?.checkVisibility({ visibilityProperty: true }) ?? false`;
    await this.desktop.press('ctrl+shift+17');
    await this.sees(isOnShow).toBe(false);
    await this.desktop.press('ctrl+shift+17');
    await this.sees(isOnShow).toBe(true);
    await this.boardHasKeys();
  }

  /** Moves the mouse to the top strip of an element of the board, once the cards have come to rest. */
  async pointAt(selector: string): Promise<void> {
    await this.sees(`${BOARD}.getAnimations().length`).toBe(0);
    const point = await this.browser.evaluate(`((frame, box) =>
      [corner.x + frame.x + box.x + box.width / 2, corner.y + frame.y + box.y + 12].map(Math.round)
    )(${FRAME}.getBoundingClientRect(), ${BOARD}.querySelector('${selector}').getBoundingClientRect())`);
    await this.desktop.run('xdotool', 'mousemove', ...(point as number[]));
  }

  /** Not every layout can type a command's title. */
  private async fill(text: string): Promise<void> {
    await this.browser.evaluate(
      `Object.assign(document.activeElement, { value: ${JSON.stringify(text)} }).dispatchEvent(new Event('input'))`,
    );
  }
}
