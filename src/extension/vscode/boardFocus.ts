/** VS Code passes the focus on to a webview's page 50 ms after it has focused the webview. */
const ARRIVAL_MILLISECONDS = 150;
/** A board that never answers must not hold a prompt back for ever. */
const ANSWER_MILLISECONDS = 2000;

/** Whether the board has the keyboard focus, as it last reported. */
export class BoardFocus {
  isHeld = false;
  private lastAsked = 0;
  private lastAnswered = 0;
  private readonly waiters = new Set<() => void>();

  /** `ask` sends the board a numbered question about its focus. It returns false if there is no board to answer. */
  constructor(private readonly ask: (question: number) => boolean) {}

  report(isHeld: boolean, question = this.lastAnswered): void {
    this.lastAnswered = question;
    this.isHeld = isHeld;
    for (const waiter of this.waiters) waiter();
  }

  /** The board's page has closed, so nobody waits for its answers any longer. */
  forget(): void {
    this.report(false, this.lastAsked);
  }

  /** True once the board has the focus, and false once it is certain that the focus is not on its way there. */
  async settled(): Promise<boolean> {
    // A busy window starts its delay late. Once it has passed on this question, it has started it.
    if (!this.isHeld) await this.refresh();
    if (!this.isHeld) await this.nextReport(ARRIVAL_MILLISECONDS, () => this.isHeld);
    // A busy machine delivers the focus late. This question queues behind it, so the answer marks its arrival.
    if (!this.isHeld) await this.refresh();
    return this.isHeld;
  }

  /** Waits for a report that was made after this call. */
  async refresh(): Promise<void> {
    const question = ++this.lastAsked;
    if (this.ask(question)) await this.nextReport(ANSWER_MILLISECONDS, () => this.lastAnswered >= question);
  }

  private nextReport(limit: number, isAwaited: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.waiters.delete(waiter);
        resolve();
      };
      const waiter = (): void => (isAwaited() ? finish() : undefined);
      const timer = setTimeout(finish, limit);
      this.waiters.add(waiter);
    });
  }
}
