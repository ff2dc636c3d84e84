import { type Result, fail } from '../result';
import { grouped } from '../wording';

/** Lines and columns count from 0, as in the editor's API. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

export interface Fault {
  /** None for a fault of the text as a whole. */
  readonly place: Place | undefined;
  /** It leads with the cause, since a notice shows one line. */
  readonly message: string;
}

/** A text with more is not a game with slips in it. */
export const MAX_FAULTS = 100;
const LONGEST_QUOTE = 24;

export function failAt(place: Place | undefined, message: string): Result<never, Fault[]> {
  return fail([{ place, message }]);
}

export function faultsOf(result: Result<unknown, readonly Fault[]>): readonly Fault[] {
  return result.ok ? [] : result.error;
}

/** For where nothing is underlined. */
export function describeFault({ place, message }: Fault): string {
  return place ? `${message} (line ${grouped(place.line + 1)})` : message;
}

/** The player's own text, cut short and made printable for a message. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/\s/g, ' ').replace(/\p{C}/gu, '\ufffd');
  return `\`${shown}${text.length > LONGEST_QUOTE ? '…' : ''}\``;
}
