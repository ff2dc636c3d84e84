import { type Locator, expect } from '@playwright/test';
import { BoardDriver } from './boardDriver';
import type { Workbench } from './workbench';

export interface StartOptions {
  /** True where the editor must ask to give up the old game. 'ifAsked' is for callers that cannot know. */
  readonly giveUp?: boolean | 'ifAsked';
}

const PATIENTLY = { timeout: 60_000 };

/** The game's tab, driven as a player would. */
export class Board extends BoardDriver {
  constructor(readonly workbench: Workbench) {
    super(workbench.page, workbench.webview);
  }

  run(title: string): Promise<void> {
    return this.workbench.run(`FreeCell: ${title}`);
  }

  /** Types moves at full speed. Spaces are only for reading. */
  type(keys: string): Promise<void> {
    return this.workbench.typeInWebview(keys.replaceAll(' ', ''));
  }

  /** Presses keys once the editor's keybindings are in force for the board, which follows its focus by a round trip. */
  async press(...keys: string[]): Promise<void> {
    await this.type('');
    await expect(this.workbench.webview.locator('.app')).toHaveAttribute('data-keys', 'live', PATIENTLY);
    for (const key of keys) await this.workbench.page.keyboard.press(key);
  }

  deal(id: number | string, options?: StartOptions): Promise<void> {
    return this.start(async () => {
      await this.run('Play Deal Number…');
      await this.workbench.answer(String(id));
    }, options);
  }

  async paste(text: string, options?: StartOptions): Promise<void> {
    await this.setClipboard(text);
    await this.start(() => this.run('Paste Game'), options);
  }

  /** Does something that starts a game, and waits for that game. A dialog that was not expected is a failure. */
  async start(action: () => Promise<void>, { giveUp = false }: StartOptions = {}): Promise<void> {
    const { dialog } = this.workbench;
    const outcome = async (): Promise<'asked' | 'dealt' | undefined> => {
      if (await dialog.isVisible()) return 'asked';
      return (await this.news.filter({ hasText: ', deal ' }).isVisible()) ? 'dealt' : undefined;
    };
    const isAsked = async (): Promise<boolean> => {
      await expect.poll(outcome, { ...PATIENTLY, intervals: [25], message: 'A game should start' }).toBeDefined();
      return dialog.isVisible();
    };

    const isInFront = await this.frontTab.isVisible();
    if (!isInFront && giveUp === 'ifAsked') await this.run('Resume Game');
    if (isInFront || giveUp === 'ifAsked') await this.hearOldGame();
    await action();
    if (giveUp === true) await expect(dialog, 'The editor should ask to give up the game').toBeVisible(PATIENTLY);
    if (!(await isAsked())) return;
    if (giveUp) {
      await this.hearOldGame();
      await this.workbench.pressDialogButton('Give Up');
    }
    if (await isAsked()) throw new Error(`A dialog was not expected: ${await dialog.innerText()}`);
  }

  async setClipboard(text: string): Promise<void> {
    await this.allowClipboard();
    await this.workbench.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  /** What a command puts on the clipboard. */
  async copy(title: string): Promise<string> {
    const read = (): Promise<string> => this.workbench.page.evaluate(() => navigator.clipboard.readText());
    const hadFocus = await this.workbench.hasWebviewFocus();
    await this.setClipboard('');
    await this.run(title);
    await expect.poll(read, { ...PATIENTLY, intervals: [25] }).not.toBe('');
    // A browser editor does not always hand the focus back from the palette while it writes to the clipboard.
    if (hadFocus) await this.workbench.webview.locator('#table').focus();
    return read();
  }

  /** The announcement, unless it has been heard. */
  private get news(): Locator {
    return this.part('announcement').locator('p:not([data-heard])');
  }

  /** The game's tab, if it is in front in its group. After a reload it is there before its board. */
  private get frontTab(): Locator {
    return this.workbench.tabs.and(this.workbench.page.locator('.active')).getByText('FreeCell', { exact: true });
  }

  /** A board announces its game whenever it is drawn, which must not pass for the start of another. */
  private async hearOldGame(): Promise<void> {
    await expect(this.part('announcement')).toContainText(/\S/, PATIENTLY);
    await this.news.evaluateAll((heard) => heard.forEach((text) => text.setAttribute('data-heard', '')));
  }

  private allowClipboard(): Promise<void> {
    return this.workbench.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  }
}
