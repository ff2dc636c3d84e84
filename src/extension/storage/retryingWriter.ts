import type { StorePorts } from './ports';
import { SingleFlight } from './singleFlight';

const RETRY_MILLISECONDS = { first: 1000, longest: 30_000 } as const;

/** Runs one write at a time. A write that rejects is reported, and retried at growing intervals until it succeeds. */
export class RetryingWriter {
  private readonly flight = new SingleFlight(() => this.run());
  private failures = 0;
  private cancelRetry?: () => void;

  constructor(
    private readonly ports: Pick<StorePorts, 'clock' | 'trouble'>,
    private readonly write: (isRetry: boolean) => Promise<void>,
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
    try {
      await this.write(this.failures > 0);
      this.failures = 0;
    } catch (error) {
      this.ports.trouble.writeFailed(error);
      const wait = Math.min(RETRY_MILLISECONDS.first * 2 ** this.failures++, RETRY_MILLISECONDS.longest);
      this.cancelRetry = this.ports.clock.after(wait, () => this.request());
    }
  }
}
