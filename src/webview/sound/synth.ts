// Makes the samples of each sound. Paper is filtered noise, the table is a low thump, and a note is a struck bar.
// This needs no browser, so a test can measure the result.

export const SAMPLE_RATE = 32_000;
/** The chime's own pitch: the C above middle C. */
const CHIME_HERTZ = 523.25;

const RECIPES = {
  /** A card slides off its pile. */
  lift: () => mix(0.12, [0, rustle({ from: 2200, to: 4800, attack: 0.03, decay: 0.016, gain: 0.13 })]),
  /** A card lands on the felt. */
  land: () => mix(0.16, [0, snap(1500, 0.26)], [0.002, thump(150, 0.12)]),
  /** A card slides back, for an undo. */
  slide: () => mix(0.2, [0, rustle({ from: 3600, to: 1500, attack: 0.045, decay: 0.025, gain: 0.16 })]),
  /** Two knuckles on the table, for a refusal. */
  knock: () => mix(0.28, [0, thump(210, 0.2)], [0, snap(700, 0.14)], [0.11, thump(175, 0.17)], [0.11, snap(600, 0.12)]),
  riffle,
  chime,
} satisfies Record<string, () => Float32Array<ArrayBuffer>>;

export type SoundName = keyof typeof RECIPES;

export function synthesise(name: SoundName): Float32Array<ArrayBuffer> {
  return RECIPES[name]();
}

/** Gives the next sample each time it is called, for a time in seconds since its start. */
type Voice = (time: number) => number;

/** The sum of voices, each from its own start. The end fades to zero, so that it does not click. */
function mix(seconds: number, ...voices: (readonly [start: number, voice: Voice])[]): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (const [start, voice] of voices) {
    const first = Math.round(start * SAMPLE_RATE);
    for (let index = first; index < samples.length; index++) samples[index]! += voice((index - first) / SAMPLE_RATE);
  }
  const fade = 0.02 * SAMPLE_RATE;
  return samples.map((sample, index) => sample * Math.min(1, (samples.length - 1 - index) / fade));
}

/** Rises to 1 in `attack` seconds, and then falls to about a third in every `decay` seconds. */
function envelope(time: number, attack: number, decay: number): number {
  return time < attack ? time / attack : Math.exp((attack - time) / decay);
}

interface Rustle {
  /** The middle of the band of noise, in hertz, at the start and at the end. */
  readonly from: number;
  readonly to: number;
  readonly attack: number;
  readonly decay: number;
  readonly gain: number;
}

/** Noise through a band-pass filter (a state-variable one) whose frequency slides. */
function rustle({ from, to, attack, decay, gain }: Rustle): Voice {
  const length = attack + 8 * decay;
  let seed = Math.round(from);
  let low = 0;
  let band = 0;
  let dulled = 0;
  return (time) => {
    if (time > length) return 0;
    seed = (seed * 48_271) % 0x7fffffff;
    const noise = seed / 0x3fffffff - 1;
    const hertz = from + (to - from) * Math.min(1, (2 * time) / length);
    const step = 2 * Math.sin((Math.PI * hertz) / SAMPLE_RATE);
    low += step * band;
    band += step * (noise - low - band);
    // Felt takes the hiss off.
    dulled += 0.6 * (band - dulled);
    return dulled * gain * envelope(time, attack, decay);
  };
}

function snap(hertz: number, gain: number): Voice {
  return rustle({ from: hertz * 1.4, to: hertz * 0.6, attack: 0.003, decay: 0.011, gain });
}

function thump(hertz: number, gain: number): Voice {
  return (time) => Math.sin(2 * Math.PI * hertz * time * (1 - time)) * gain * envelope(time, 0.002, 0.018);
}

/** The cards leave the thumbs faster and faster, and the pack is then squared with two taps. */
function riffle(): Float32Array<ArrayBuffer> {
  const count = 36;
  const ticks = Array.from({ length: count }, (_, index): [number, Voice] => {
    const share = index / (count - 1);
    // Steps of the golden ratio make the cards uneven without a pattern.
    const uneven = (index * 0.618) % 1;
    const hertz = 2300 + 1500 * uneven;
    const gain = (0.1 + 0.16 * Math.sin(Math.PI * share)) * (0.7 + 0.3 * uneven);
    const tick = rustle({ from: hertz, to: 0.7 * hertz, attack: 0.0007, decay: 0.004, gain });
    return [0.56 * share ** 0.8 + 0.004 * uneven, tick];
  });
  return mix(0.9, ...ticks, [0.66, snap(1300, 0.2)], [0.66, thump(140, 0.12)], [0.76, snap(1100, 0.13)]);
}

/** The higher partials die first, as on a marimba. */
function chime(): Float32Array<ArrayBuffer> {
  const partial =
    (multiple: number, gain: number, decay: number): Voice =>
    (time) =>
      Math.sin(2 * Math.PI * CHIME_HERTZ * multiple * time) * gain * envelope(time, 0.004, decay);
  return mix(0.9, [0, partial(1, 0.1, 0.17)], [0, partial(2, 0.022, 0.09)], [0, partial(4, 0.014, 0.03)]);
}
