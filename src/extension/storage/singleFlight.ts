/** Runs a task one at a time. Requests made meanwhile become a single further run. */
export class SingleFlight {
  private flight?: Promise<void>;
  private wanted = false;

  constructor(private readonly task: () => Promise<unknown>) {}

  request(): void {
    this.wanted = true;
    this.flight ??= this.run();
  }

  /** Resolves when no run is under way. */
  async settled(): Promise<void> {
    while (this.flight) await this.flight;
  }

  private async run(): Promise<void> {
    // Wait, so that all the requests of one event become one run, after the board is drawn.
    await Promise.resolve();
    try {
      while (this.wanted) {
        this.wanted = false;
        await this.task();
      }
    } finally {
      this.flight = undefined;
    }
  }
}
