import type { Clock } from './ports';
import { SingleFlight } from './singleFlight';

const RETRY_MILLISECONDS = { first: 1000, longest: 30_000 } as const;

/** Runs a write one at a time, and again at longer intervals for as long as it returns false. */
export class RetryingWriter {
  private readonly flight = new SingleFlight(() => this.run());
  private failures = 0;
  private cancelRetry?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly write: (isRetry: boolean) => Promise<boolean>,
  ) {}

  request(): void {
    this.flight.request();
  }

  /** Resolves when no write is under way. A retry may still be to come. */
  settled(): Promise<void> {
    return this.flight.settled();
  }

  private async run(): Promise<void> {
    this.cancelRetry?.();
    if (await this.write(this.failures > 0)) return void (this.failures = 0);
    const wait = Math.min(RETRY_MILLISECONDS.first * 2 ** this.failures++, RETRY_MILLISECONDS.longest);
    this.cancelRetry = this.clock.after(wait, () => this.request());
  }
}
