import type { Frame, Locator, Page } from '@playwright/test';
import type { Intent, Update, View } from '../../src/protocol';
import { patchedParts } from '../../src/protocol/patch';
import { BoardDriver } from '../editor/boardDriver';
import type { Theme } from './page/themes';
import type { Rig } from './page/main';
import type { Stores, Values } from './page/stores';

declare const rig: Rig;

export interface Look {
  readonly width?: number;
  readonly height?: number;
  readonly theme?: Theme;
}

/** `autoplay` stands for `freecell.autoplay`. */
export function withFullNames(settings: Values): Values {
  const entries = Object.entries(settings);
  return Object.fromEntries(entries.map(([name, value]) => [name.includes('.') ? name : `freecell.${name}`, value]));
}

/** The game in the rig, driven as a player would. An action returns once the board has drawn the host's answer. */
export class RigBoard extends BoardDriver {
  /** A question, such as whether to give up. */
  readonly dialog: Locator;
  /** A quick-pick or an input box. */
  readonly picker: Locator;
  readonly pickerRows: Locator;
  readonly notifications: Locator;

  private constructor(page: Page) {
    super(page, page.frameLocator('iframe'));
    this.dialog = page.locator('dialog.question');
    this.picker = page.locator('dialog.picker');
    this.pickerRows = this.picker.locator('.row span');
    this.notifications = page.locator('.notification .message');
  }

  /** Starts the extension over these stores, with the game closed. */
  static async open(page: Page, url: string, stores: Partial<Stores> = {}): Promise<RigBoard> {
    await page.addInitScript((json) => void (sessionStorage.stores ??= json), JSON.stringify(stores));
    await page.goto(url);
    await page.evaluate(() => rig.started);
    return new RigBoard(page);
  }

  /** Runs a command by its title or its id without the prefix. It does not wait for a question's answer. */
  async run(command: string, ...args: unknown[]): Promise<void> {
    await this.page.evaluate(({ command, args }) => rig.run(command, ...args), { command, args });
    await this.delivered();
  }

  /** Types moves at full speed. Spaces are only for reading. */
  async type(keys: string): Promise<void> {
    await this.page.keyboard.type(keys.replaceAll(' ', ''));
    await this.delivered();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.delivered();
    }
  }

  /** Deals by number or id. With `giveUp`, it expects the question about the game under way, and agrees. */
  async deal(id: number | string, { giveUp = false } = {}): Promise<void> {
    await this.run('playDealNumber', String(id));
    if (giveUp) await this.answer('Give Up');
  }

  /** Deals any text that Paste Game reads: a position, or a game with its moves. */
  async paste(text: string, { giveUp = false } = {}): Promise<void> {
    await this.setClipboard(text);
    await this.run('pasteGame');
    await this.settled();
    if (giveUp) await this.answer('Give Up');
  }

  /** What a command puts on the clipboard. */
  async copy(command: string): Promise<string> {
    await this.setClipboard('');
    await this.run(command);
    return this.clipboard();
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => rig.clipboard.readText());
  }

  setClipboard(text: string): Promise<void> {
    return this.page.evaluate((copied) => rig.clipboard.writeText(copied), text);
  }

  /** Presses a button of a question. */
  async answer(button: string): Promise<void> {
    await this.dialog.getByRole('button', { name: button, exact: true }).click();
    await this.delivered();
  }

  /** Chooses the first row of a quick-pick that contains the text. */
  async pick(text: string | RegExp): Promise<void> {
    await this.pickerRows.filter({ hasText: text }).first().click();
    await this.delivered();
  }

  /** Types into an input box or a file dialog, and presses Enter. */
  async enter(text: string): Promise<void> {
    await this.picker.locator('input').fill(text);
    await this.press('Enter');
  }

  async changeSettings(changes: Values): Promise<void> {
    await this.page.evaluate((settings) => rig.changeSettings(settings), withFullNames(changes));
    await this.delivered();
  }

  /** The settings, globalState, workspaceState and files as they are now. */
  stores(): Promise<Stores> {
    return this.page.evaluate(() => rig.stores);
  }

  /** Starts the extension and the board afresh, over the same stores but for those that are given. */
  async reload(replaced: Partial<Stores> = {}): Promise<void> {
    await this.page.evaluate((json) => void Object.assign(rig.stores, JSON.parse(json)), JSON.stringify(replaced));
    await this.page.reload();
    await this.page.evaluate(() => rig.started);
    await this.delivered();
  }

  /** Puts another tab in front of the game, or takes it away. */
  async setVisible(visible: boolean): Promise<void> {
    await this.page.evaluate((shown) => (shown ? rig.panel()!.reveal() : rig.panel()!.setVisible(false)), visible);
    await this.delivered();
  }

  /** Waits until the extension has nothing left to do. "Nothing changed" means something only after this. */
  settled(): Promise<void> {
    return this.page.evaluate(() => rig.settled());
  }

  /** Lets no message pass between the board and the extension during `action`, as on a busy machine. */
  async whileHostIsBusy(action: () => Promise<unknown>): Promise<void> {
    await this.page.evaluate(() => rig.holdMessages(true));
    await action();
    await this.page.evaluate(() => rig.holdMessages(false));
    await this.delivered();
  }

  /** Fires an event of the editor's API, such as `tasks.onDidEndTaskProcess`. */
  async fire(event: string, value?: unknown): Promise<void> {
    await this.page.evaluate(({ event, value }) => rig.fire(event, value), { event, value });
    await this.delivered();
  }

  async openLink(link: string): Promise<void> {
    await this.page.evaluate((uri) => rig.openLink(uri), link);
    await this.delivered();
  }

  /** The board's frame, for `evaluate`. Ask again after a reload. */
  async frame(): Promise<Frame> {
    return (await (await this.webview.locator('body').elementHandle())!.ownerFrame())!;
  }

  /** Closes the game's tab, as its cross does. */
  async close(): Promise<void> {
    await this.page.evaluate(() => rig.panel()!.dispose());
    await this.delivered();
  }

  /** All that the board has been told to show. */
  async view(): Promise<View> {
    const updates = (await this.page.evaluate(() => rig.panel()!.updates)) as Update[];
    const view = {} as View;
    for (const update of updates)
      if (update.type === 'view') Object.assign(view, update.parts, patchedParts(view, update.patches));
    return view;
  }

  /** Draws parts of a view that the extension did not send, for a state that is hard to reach. */
  async show(parts: Partial<View>): Promise<void> {
    await this.page.evaluate(
      (json) => rig.panel()!.webview.postMessage(JSON.parse(json)),
      JSON.stringify({ type: 'view', parts }),
    );
    await this.delivered();
  }

  /** All that the board has posted since it opened. */
  async intents(): Promise<Intent[]> {
    return (await this.page.evaluate(() => rig.panel()!.intents)) as Intent[];
  }

  /** The editor's own commands that the extension has run. */
  editorCommands(): Promise<string[]> {
    return this.page.evaluate(() => rig.editorCommands);
  }

  /** The errors in the extension's output channel. */
  logged(): Promise<string[]> {
    return this.page.evaluate(() => rig.logged);
  }

  /** The board fills the page, so this is the board's own size. */
  async look({ width, height, theme }: Look): Promise<void> {
    const size = this.page.viewportSize()!;
    if (width || height) await this.page.setViewportSize({ width: width ?? size.width, height: height ?? size.height });
    if (theme) await this.page.evaluate((name) => rig.setTheme(name), theme);
    await this.delivered();
    await this.rest();
  }

  async screenshot(path: string, look: Look = {}): Promise<void> {
    await this.look(look);
    await this.page.screenshot({ path });
  }

  private delivered(): Promise<void> {
    return this.page.evaluate(() => rig.delivered());
  }
}
