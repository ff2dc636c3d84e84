/** A person's rig has the real clipboard. A test's has its own, since tests run side by side. */
export const IS_LIVE = new URLSearchParams(location.search).has('live');

let copied = '';

export const clipboard = IS_LIVE
  ? navigator.clipboard
  : { readText: async () => copied, writeText: async (text: string) => void (copied = text) };
