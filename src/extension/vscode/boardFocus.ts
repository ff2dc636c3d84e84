/** The editor hands the focus back to a webview 50 ms after a palette or a picker closes. */
const RETURN_MILLISECONDS = 150;
/** A board that never answers must not hold a prompt back for ever. */
const ANSWER_MILLISECONDS = 2000;

/** Whether the board has the focus, as it last reported. */
export class BoardFocus {
  isHeld = false;
  private lastAsked = 0;
  private lastAnswered = 0;
  private readonly waiters = new Set<() => void>();

  /** `ask` has the board report, and is false where no board is there to answer. */
  constructor(private readonly ask: (question: number) => boolean) {}

  report(isHeld: boolean, question = this.lastAnswered): void {
    this.lastAnswered = question;
    this.isHeld = isHeld;
    for (const waiter of this.waiters) waiter();
  }

  /** The board has gone, and will answer nothing. */
  forget(): void {
    this.report(false, this.lastAsked);
  }

  /** Waits until no focus is on its way to the board, where it would dismiss a prompt. */
  async settled(): Promise<void> {
    if (!this.isHeld) await this.nextReport(RETURN_MILLISECONDS, () => this.isHeld);
    // A busy machine delivers the focus late. This question queues behind it, so the answer marks its arrival.
    if (!this.isHeld) await this.asked();
  }

  /** Waits for a report that was made after this call. */
  async asked(): Promise<void> {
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
