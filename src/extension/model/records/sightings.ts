// The deals whose solutions the player has seen lately. This is the one rule that reads the clock.

export interface Sighting {
  /** The game, and the id that the deal's cards have as a board. */
  readonly deal: string;
  readonly at: number;
  /** The demo dealt it for itself. Such deals have their own limit, so that they never push out the player's. */
  readonly isDemo: boolean;
  /** Set when the clock has gone back to before `at`. Either time may be the right one, so a day after each counts. */
  readonly rewoundAt?: number;
}

const ASSISTED_MILLISECONDS = 24 * 3_600_000;
const MOST_SIGHTINGS = 100;

export function withSighting(sightings: readonly Sighting[], sighting: Sighting): Sighting[] {
  const alike = sightings.filter(({ deal, isDemo }) => isDemo === sighting.isDemo && deal !== sighting.deal);
  const others = sightings.filter(({ isDemo }) => isDemo !== sighting.isDemo);
  return [...others, ...[...alike, sighting].slice(-MOST_SIGHTINGS)];
}

export function isFresh({ at, rewoundAt }: Sighting, now: number): boolean {
  return now - (now >= at ? at : (rewoundAt ?? now)) < ASSISTED_MILLISECONDS;
}

/** Without this, a sighting made while the clock was a year ahead would last a year. */
export function withClockChecked(sightings: readonly Sighting[], now: number): Sighting[] {
  const isAhead = ({ at, rewoundAt = at }: Sighting): boolean => now < rewoundAt;
  return sightings.map((sighting) => (isAhead(sighting) ? { ...sighting, rewoundAt: now } : sighting));
}
