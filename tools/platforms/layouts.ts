import { expect } from '@playwright/test';
import type { Player } from './player';

/** X's codes for keys, by what an American keyboard has in their place. */
const AT = {
  1: '10',
  2: '11',
  3: '12',

  Q: '24',
  W: '25',
  T: '28',
  I: '31',
  A: '38',
  Z: '52',
  C: '54',
  B: '56',
};

interface Layout {
  /** Its name for setxkbmap. */
  readonly name: string;
  /** What the keys for the move `1A` write, which shows that the layout is in force. */
  readonly written: readonly string[];
  readonly keys: Readonly<Record<'a' | 'z' | 'q' | 'two', string>>;
}

export const RUSSIAN: Layout = { name: 'ru', written: ['1', 'ф'], keys: { a: AT.A, z: AT.Z, q: AT.Q, two: AT[2] } };
export const AZERTY: Layout = {
  name: 'fr',
  written: ['&', 'a'],
  keys: { a: AT.Q, z: AT.W, q: AT.A, two: `shift+${AT[2]}` },
};

/** Moves, which the board reads, and commands, which the editor does, by the keys that the layout's own users press. */
export async function playInLayout(player: Player, { written, keys }: Layout): Promise<void> {
  const { desktop } = player;
  await player.deal(1);
  await player.inBoard(`document.addEventListener('keydown', ({ key }) => (document.keys ??= []).push(key), true)`);
  await desktop.press(AT[1], keys.a);
  await player.seesPileOf('6S').toBe('A');
  expect(await player.inBoard('document.keys')).toEqual(written);
  await desktop.press(keys.two, AT.B, AT[3], AT.C);
  await player.seesPart('moves').toBe('3');
  await player.seesPileOf('9C').toBe('B');

  await desktop.press(`ctrl+${keys.z}`);
  await player.seesPart('moves').toBe('2');
  await desktop.press(`shift+${AT.I}`);
  await player.seesOnBoard('dialog[open]').toMatch(/Instructions/);
  await desktop.press('Escape');
  await player.seesOnBoard('dialog[open]').toBe('');

  await player.hideAndShow();
  await desktop.press(keys.q);
  await player.sees(`document.querySelector('.monaco-dialog-box')?.textContent ?? ''`).toMatch(/Quit FreeCell/);
}
