import { cardsIn, isWon } from '../engine/position';
import type { Preferences } from '../preferences';
import type { Snapshot } from '../protocol';

/** Semitones above middle C, start and length in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

interface Sound {
  readonly wave: OscillatorType;
  readonly volume: number;
  readonly notes: readonly Note[];
}

const MIDDLE_C = 261.63;
const melody = (pitches: number[], beat: number, ring: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * beat, ring]);

const SOUNDS = {
  move: { wave: 'triangle', volume: 0.2, notes: [[7, 0, 0.07]] },
  foundation: { wave: 'sine', volume: 0.16, notes: melody([19, 24], 0.06, 0.22) },
  refusal: { wave: 'square', volume: 0.04, notes: melody([-12, -15], 0.09, 0.12) },
  deal: { wave: 'triangle', volume: 0.1, notes: melody([0, 4, 2, 5, 4, 7, 5, 9, 7, 12], 0.05, 0.04) },
  win: { wave: 'triangle', volume: 0.16, notes: melody([12, 16, 19, 24, 19, 24, 28, 31], 0.12, 0.5) },
  tune: { wave: 'triangle', volume: 0.14, notes: melody([7, 12, 14, 16, 12, 17, 16, 14, 19, 24], 0.15, 0.35) },
} satisfies Record<string, Sound>;

let audio: AudioContext | undefined;
let notesRinging = 0;

interface Moment {
  readonly snapshot: Snapshot | null;
  readonly preferences?: Preferences;
}

export function playFor(before: Moment, { snapshot, preferences }: Moment, isShowOn: boolean): void {
  if (!preferences?.sound || !snapshot) return;
  const old = before.preferences;
  const isRetuned = old && (!old.sound || old.soundPitch !== preferences.soundPitch);
  const name = soundFor(before.snapshot, snapshot, isShowOn) ?? (isRetuned ? 'move' : undefined);
  if (name) play(SOUNDS[name], preferences.soundPitch);
}

function soundFor(before: Snapshot | null, now: Snapshot, isShowOn: boolean): keyof typeof SOUNDS | undefined {
  if (!before && isShowOn) return 'tune';
  if (now.change.serial === before?.change.serial)
    return now.notice?.tone === 'refusal' && now.notice.serial !== before.notice?.serial ? 'refusal' : undefined;
  if (now.change.kind === 'deal') return 'deal';
  if (!before) return undefined;
  if (isWon(now.position)) return 'win';
  return cardsIn(now.position, 'F').length > cardsIn(before.position, 'F').length ? 'foundation' : 'move';
}

function play(sound: Sound, transposition: number): void {
  const context = (audio ??= new AudioContext());
  const asked = performance.now();
  // A restored tab may not make sound until its first key or click. What was asked for long before that is dropped.
  void context.resume().then(() => {
    if (performance.now() - asked < 500) sound.notes.forEach((note) => ring(context, sound, note, transposition));
  });
}

function ring(context: AudioContext, { wave, volume }: Sound, [pitch, start, length]: Note, shift: number): void {
  const at = context.currentTime + start;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: MIDDLE_C * 2 ** ((pitch + shift) / 12) });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
  oscillator.connect(envelope).connect(context.destination);
  // A running context keeps the audio thread awake.
  oscillator.onended = () => void (--notesRinging === 0 && context.suspend());
  notesRinging++;
  oscillator.start(at);
  oscillator.stop(at + length);
}
