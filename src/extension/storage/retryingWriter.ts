import type { Clock } from './ports';

const RETRY_MILLISECONDS = { first: 1000, longest: 30_000 } as const;

/** Runs a write one at a time, and again at longer intervals for as long as it returns false. */
export class RetryingWriter {
  private flight?: Promise<void>;
  private isWanted = false;
  private failures = 0;
  private cancelRetry?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly write: (isRetry: boolean) => Promise<boolean>,
  ) {}

  /** Requests made during a write become one further write. */
  request(): void {
    this.isWanted = true;
    this.flight ??= this.run().finally(() => {
      this.flight = undefined;
      if (this.isWanted) this.request();
    });
  }

  /** Resolves when no write is under way. A retry may still be to come. */
  async settled(): Promise<void> {
    while (this.flight) await this.flight;
  }

  private async run(): Promise<void> {
    // Lets the requests of one event gather, and the board be drawn first.
    await Promise.resolve();
    this.isWanted = false;
    this.cancelRetry?.();
    if (await this.write(this.failures > 0)) return void (this.failures = 0);
    const wait = Math.min(RETRY_MILLISECONDS.first * 2 ** this.failures++, RETRY_MILLISECONDS.longest);
    this.cancelRetry = this.clock.after(wait, () => this.request());
  }
}
