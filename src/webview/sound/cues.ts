// Which sounds go with a change on the board.
import { cardsIn, isWon } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import type { SoundName } from './synth';

export interface Cue {
  readonly sound: SoundName;
  /** Seconds from now. */
  readonly at: number;
  readonly semitones: number;
}

/** Two octaves of the major scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];
/** Seconds. It is the pace at which cards leave for the foundations. */
const BEAT = 0.09;

export function cue(sound: SoundName, at = 0, semitones = 0): Cue {
  return { sound, at, semitones };
}

function melody(semitones: readonly number[], beat: number, start = 0): Cue[] {
  return semitones.map((pitch, index) => cue('chime', start + index * beat, pitch));
}

export const START_UP_TUNE = melody([-5, 0, 2, 4, 0, 5, 4, 2, 7, 12], 0.15);

/**
 * `run` counts the notes of the scale that have been played since the last move that sent no card home. The scale
 * goes on from there, so it also rises when the player sends cards home one by one.
 */
export function cuesFor(before: Snapshot | null, now: Snapshot, run: number): { cues: Cue[]; run: number } {
  if (now.change.serial === before?.change.serial) {
    const isRefused = now.notice?.tone === 'refusal' && now.notice.serial !== before.notice?.serial;
    return { cues: isRefused ? [cue('knock')] : [], run };
  }
  if (now.change.kind === 'deal') return { cues: [cue('riffle')], run: 0 };
  if (!before) return { cues: [], run: 0 };
  if (now.change.kind !== 'forward') return { cues: [cue('slide')], run: 0 };
  const sentHome = cardsIn(now.position, 'F').length - cardsIn(before.position, 'F').length;
  const count = Math.max(0, Math.min(sentHome, SCALE.length));
  // A run that would pass the top of the scale starts lower, so that it never falls in the middle.
  const first = run < SCALE.length ? Math.min(run, SCALE.length - count) : 0;
  const notes = melody(SCALE.slice(first, first + count), BEAT);
  const fanfare = isWon(now.position) ? melody([0, 7, 12, 16, 19, 24], 0.07, count * BEAT + 0.25) : [];
  // No two cards land quite alike.
  const landing = cue('land', 0, (now.moves % 3) - 1);
  return { cues: [landing, ...notes, ...fanfare], run: count > 0 ? first + count : 0 };
}
