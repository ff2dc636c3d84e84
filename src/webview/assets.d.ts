// What tools/build/boardPage.mjs puts into the page.

declare module '*.svg' {
  const markup: string;
  export default markup;
}

declare module '*.css';

/** package.json's keybindings. */
declare const KEYBINDINGS: readonly {
  readonly command: string;
  readonly key: string;
  readonly mac?: string;
  readonly when?: string;
}[];
