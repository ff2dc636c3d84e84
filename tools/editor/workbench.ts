import { expect, type BrowserContext, type Frame, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { keepNames } from './browser';
import { PALETTE_FIELD, runFromPalette } from './palette';
import type { Settings } from './profile';
import type { TestServer } from './testServer';

const LOADING = { timeout: 90_000 };
const REACTING = { timeout: 20_000, intervals: [25] };

/** One VS Code window, driven as a user would. */
export class Workbench {
  /** The palette, a quick-pick or an input box, with its title and validation message. */
  readonly quickInput: Locator;
  /** Only the rows in view: type into `quickInputField` to reach others. */
  readonly quickPickRows: Locator;
  readonly quickInputField: Locator;
  readonly dialog: Locator;
  /** The messages of the toasts on show. */
  readonly notifications: Locator;
  readonly statusBarItems: Locator;
  readonly tabs: Locator;
  /** The content of the visible webview. It stays valid when the webview is rebuilt. */
  readonly webview: FrameLocator;

  private constructor(
    readonly page: Page,
    readonly server: TestServer,
  ) {
    this.quickInput = page.locator('.quick-input-widget:visible');
    this.quickPickRows = this.quickInput.locator('.quick-input-list .monaco-list-row:visible');
    this.quickInputField = this.quickInput.locator('.quick-input-box input');
    this.dialog = page.locator('.monaco-dialog-box');
    this.notifications = page.locator('.notifications-toasts .notification-list-item-message');
    this.statusBarItems = page.locator('.statusbar-item');
    this.tabs = page.locator('.tabs-container .tab');
    this.webview = page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  /** Opens the folder of that name, or an empty window for null. The windows of one context share globalState. */
  static async open(context: BrowserContext, server: TestServer, folder: string | null = 'main'): Promise<Workbench> {
    const workbench = new Workbench(await context.newPage(), server);
    await keepNames(context);
    const query = new URLSearchParams(folder === null ? { ew: 'true' } : { folder: server.profile.workspace(folder) });
    await workbench.page.goto(`${server.url}?${query}`, LOADING);
    await workbench.started();
    return workbench;
  }

  /** Another window of the same editor, sharing this one's globalState. */
  openAnother(folder: string | null): Promise<Workbench> {
    return Workbench.open(this.page.context(), this.server, folder);
  }

  /** Runs a command from the palette by its exact title, such as "FreeCell: New Game". */
  run(title: string): Promise<void> {
    return runFromPalette(this.page, title);
  }

  /** Types into the input box and presses Enter. */
  async answer(text: string): Promise<void> {
    await this.quickInputField.and(this.page.locator(`:not(${PALETTE_FIELD})`)).fill(text);
    await this.quickInputField.press('Enter');
  }

  /** Chooses the first quick-pick row in view that contains the text. */
  async pick(text: string | RegExp): Promise<void> {
    await this.quickPickRows.filter({ hasText: text }).first().click();
  }

  /** Also waits for the focus, which goes back a moment later and would close a prompt that was opened at once. */
  async pressDialogButton(name: string): Promise<void> {
    const button = await this.dialog.getByRole('button', { name, exact: true }).elementHandle(REACTING);
    await button!.click();
    await button!.waitForElementState('hidden', REACTING);
    await expect.poll(() => this.isFocusAtRest(), { ...REACTING, message: 'The focus should come back' }).toBe(true);
  }

  /** The visible webview's frame, for `evaluate`. Ask again after its tab was hidden or the window reloaded. */
  async webviewFrame(): Promise<Frame> {
    const body = await this.webview.locator('body').elementHandle(REACTING);
    return (await body!.ownerFrame())!;
  }

  /** Types at full speed once the webview has the focus, which returns to it a moment after a command. */
  async typeInWebview(keys: string): Promise<void> {
    const message = 'The webview should have the focus';
    await expect.poll(() => this.hasWebviewFocus(), { ...REACTING, message }).toBe(true);
    await this.page.keyboard.type(keys);
  }

  /** Unlike the browser's reload, this lets the workbench save its open tabs first. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load', LOADING), this.run('Developer: Reload Window')]);
    await this.started();
  }

  /** The editor empties settings.json before it writes it, so this waits for a whole file. */
  async readSettings(): Promise<Settings> {
    let settings: Settings = {};
    await expect(() => {
      settings = JSON.parse(readFileSync(this.server.profile.settingsFile, 'utf8')) as Settings;
    }).toPass(REACTING);
    return settings;
  }

  /** Changes user settings (undefined removes one) and waits until they hold in this window, and no other. */
  async changeSettings(changes: Settings): Promise<void> {
    await this.replaceSettings({ ...(await this.readSettings()), ...changes });
  }

  /** Goes back to the settings that the server started with. */
  resetSettings(): Promise<void> {
    return this.replaceSettings(this.server.initialSettings);
  }

  private async replaceSettings(settings: Settings): Promise<void> {
    // The page's title shows when this very version of the file is in force.
    const stamp = randomUUID();
    // A write of the editor's own that is still under way can undo this one.
    await expect(async () => {
      this.server.profile.writeSettings({ ...settings, 'window.title': stamp });
      await this.page.keyboard.press('Pause');
      await expect.poll(() => this.page.title(), { ...REACTING, timeout: 5_000 }).toContain(stamp);
    }).toPass(LOADING);
  }

  private async isFocusAtRest(): Promise<boolean> {
    const isOnItsWay = await this.page.evaluate(() => document.activeElement?.matches('body, iframe.webview'));
    const isWebviewOnShow = await this.page.locator('iframe.webview:visible').count();
    return !isOnItsWay || !isWebviewOnShow || this.hasWebviewFocus();
  }

  /** False, and no error, while the webview is missing or being replaced. */
  async hasWebviewFocus(): Promise<boolean> {
    const body = this.webview.locator('body');
    return body.evaluate(() => document.hasFocus(), undefined, { timeout: 1_000 }).catch(() => false);
  }

  private async started(): Promise<void> {
    const extensionsLoaded = (): boolean => performance.getEntriesByName('code/didLoadExtensions').length > 0;
    await this.page.waitForFunction(extensionsLoaded, undefined, { ...LOADING, polling: 100 });
  }
}
