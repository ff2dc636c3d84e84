import { grouped } from '../wording';

export const MAX_MOVES = 20_000;
/** Each written move of a run stands for many. */
export const MAX_SINGLE_MOVES = 100_000;
export const TOO_MANY_MOVES = `A game has at most ${grouped(MAX_MOVES)} moves, or ${grouped(MAX_SINGLE_MOVES)} card by card`;
export const MAX_TEXT_BYTES = 2 ** 20;
export const TOO_LONG = 'The text is over 1 MB, too long for a game';

/** By its size in UTF-8, where each half of a surrogate pair takes two bytes. */
export function isTooLong(text: string): boolean {
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_TEXT_BYTES; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2;
  }
  return bytes > MAX_TEXT_BYTES;
}
