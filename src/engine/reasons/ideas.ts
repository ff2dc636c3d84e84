// The ideas that players have names for. Hints speak of them, and puzzles take them as themes.

/** The rarest first. Stored records and tools use these ids, so they never change. */
export const IDEAS = [
  'holdBack',
  'king',
  'swap',
  'useColumn',
  'run',
  'clearColumn',
  'winBack',
  'build',
  'dig',
  'rescue',
] as const;
export type Idea = (typeof IDEAS)[number];
