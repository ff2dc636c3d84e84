// What the board is told to say and to animate. Each gets a new serial, so that a repeat is noticed.
import type { Notice } from '../../../protocol/moves';
import type { Narration } from '../../model/narration';
import type { Step } from '../modes/mode';
import type { State } from '.';

export function tell(state: State, text: string, tone: Notice['tone'] = 'plain'): State {
  const serial = state.serial + 1;
  return { ...state, serial, notice: { serial, text, tone } };
}

export function narrate(state: State, narration: Narration): State {
  const serial = state.serial + 1;
  return { ...state, serial, change: { ...narration, serial }, notice: undefined };
}

export function announce(state: State, { narration, notice }: Pick<Step<unknown>, 'narration' | 'notice'>): State {
  const narrated = narration ? narrate(state, narration) : state;
  if (notice === null) return { ...narrated, notice: undefined };
  return notice ? tell(narrated, notice.text, notice.tone) : narrated;
}
