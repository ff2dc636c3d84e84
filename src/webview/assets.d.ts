// What tools/build/boardPage.mjs puts into the page.

declare module '*.svg' {
  const markup: string;
  export default markup;
}

/** package.json's keybindings, each with its command's title. */
declare const KEYBINDINGS: readonly {
  readonly command: string;
  readonly title: string;
  readonly key: string;
  readonly mac?: string;
  readonly when: string;
}[];
