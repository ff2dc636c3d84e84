// The limits of a text, which docs/reference.md states.
export const MAX_MOVES = 20_000;
/** Each written move of a run stands for many. */
export const MAX_SINGLE_MOVES = 100_000;
/** The results, and the links, that are taken from one message. */
export const MAX_CHALLENGES = 50;
export const MAX_TEXT_BYTES = 2 ** 20;
/** No game comes near this. It bounds the memory that reading any other text takes. */
export const MAX_WORDS = 200_000;

/** By its size in UTF-8, where each half of a surrogate pair takes two bytes. */
export function isTooLong(text: string): boolean {
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_TEXT_BYTES; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2;
  }
  return bytes > MAX_TEXT_BYTES;
}
