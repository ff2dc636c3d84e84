import { type FrameLocator, type Locator, type Page, expect } from '@playwright/test';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The board's elements and the mouse, which are the same in the editor and in the rig. */
export class BoardDriver {
  constructor(
    readonly page: Page,
    readonly webview: FrameLocator,
  ) {}

  /** An element by its `data-testid`. */
  part(id: string): Locator {
    return this.webview.getByTestId(id);
  }

  card(name: string): Locator {
    return this.webview.locator(`[data-card="${name}"]`);
  }

  slot(pile: string): Locator {
    return this.webview.locator(`[data-slot="${pile}"]`);
  }

  button(name: string | RegExp): Locator {
    return this.webview.getByRole('button', { name, exact: true });
  }

  /** Waits until no card is moving. */
  async rest(): Promise<void> {
    const moving = (): Promise<number> =>
      this.webview
        .locator('body')
        .evaluate(
          () => document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity).length,
        );
    await expect.poll(moving, { timeout: 30_000, intervals: [25] }).toBe(0);
  }

  /** A point on an element's top strip, which is in view even when a card is covered. */
  async pointOn(element: Locator): Promise<Point> {
    const { x, y, width } = (await element.boundingBox())!;
    return { x: x + width * 0.4, y: y + Math.min(width * 0.15, 12) };
  }

  async click(element: Locator, options: { button?: 'right' | 'middle'; clickCount?: number } = {}): Promise<void> {
    await this.rest();
    const { x, y } = await this.pointOn(element);
    await this.page.mouse.click(x, y, options);
  }

  /** Picks a card up and carries it over an element, without letting go. */
  async carry(card: string, over: Locator, shift = 0): Promise<void> {
    await this.rest();
    const from = await this.pointOn(this.card(card));
    const to = await this.pointOn(over);
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x + shift, to.y, { steps: 4 });
  }

  async drag(card: string, onto: Locator, shift = 0): Promise<void> {
    await this.carry(card, onto, shift);
    await this.page.mouse.up();
  }
}
