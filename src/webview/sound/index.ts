// Plays the board's sounds, while the setting is on.
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { isStartUpShowOn, preferences, snapshot } from '../state';
import { type Cue, START_UP_TUNE, cue, cuesFor } from './cues';
import { SAMPLE_RATE, type SoundName, synthesise } from './synth';

const LATEST_START_MILLISECONDS = 500;

const buffers = new Map<SoundName, AudioBuffer>();
let audio: AudioContext | undefined;
let soundsPlaying = 0;
let run = 0;

/** Plays what goes with an update from the host. Turning the sound on, or changing its pitch, plays a sample note. */
export function playChange(before: Snapshot | null, oldPreferences: Preferences | undefined): void {
  const now = snapshot.value;
  const chosen = preferences.value;
  if (!chosen?.sound || !now) return;
  if (!before && isStartUpShowOn()) return play(START_UP_TUNE);
  const next = cuesFor(before, now, run);
  run = next.run;
  const isRetuned = oldPreferences && (!oldPreferences.sound || oldPreferences.soundPitch !== chosen.soundPitch);
  play(isRetuned && next.cues.length === 0 ? [cue('chime')] : next.cues);
}

export function playLift(): void {
  if (preferences.value?.sound) play([cue('lift')]);
}

function play(cues: readonly Cue[]): void {
  if (cues.length === 0) return;
  const context = (audio ??= new AudioContext());
  const asked = performance.now();
  // A restored tab may not make sound until its first key or click. What was asked for long before that is dropped.
  void context.resume().then(() => {
    if (performance.now() - asked < LATEST_START_MILLISECONDS) cues.forEach((each) => start(context, each));
  });
}

function start(context: AudioContext, { sound, at, semitones }: Cue): void {
  const playbackRate = 2 ** ((semitones + (preferences.value?.soundPitch ?? 0)) / 12);
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(sound), playbackRate });
  source.connect(context.destination);
  // A running context keeps the audio thread awake.
  source.onended = () => void (--soundsPlaying === 0 && context.suspend());
  soundsPlaying++;
  source.start(context.currentTime + at);
}

function bufferOf(sound: SoundName): AudioBuffer {
  const cached = buffers.get(sound);
  if (cached) return cached;
  const samples = synthesise(sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(sound, buffer);
  return buffer;
}
