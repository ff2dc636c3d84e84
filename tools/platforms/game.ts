import { WINNING_KEYS } from '../../test/games';
import type { Player } from './player';

/** A deal, the solver, keys, the mouse, a reload and a win: each leans on another part of the platform. */
export async function playGame(player: Player): Promise<void> {
  const { desktop } = player;
  await player.deal(1);
  await player.run('Can I Still Win?');
  await player.seesPart('message').toMatch(/can still be won/);
  await player.seesPart('par').toMatch(/87/);
  await player.seesOnBoard('[data-card=KH] img', 'complete').toBe(true);
  await player.seesOnBoard('[data-card=KH] img', 'naturalWidth').toBeGreaterThan(0);

  await player.pointAt('[data-card="6S"]');
  await desktop.run('xdotool', 'mousedown', 1, 'mousemove_relative', 20, 20);
  await player.pointAt('[data-slot=B]');
  await desktop.run('xdotool', 'mouseup', 1);
  await player.seesPileOf('6S').toBe('B');
  await player.pointAt('[data-card="2H"]');
  await desktop.run('xdotool', 'click', 3);
  await player.seesPileOf('2H').toBe('A');
  await player.pointAt('[data-card="8D"]');
  await desktop.run('xdotool', 'click', '--repeat', 2, '--delay', 60, 1);
  await player.seesPileOf('8D').toBe('2');
  await player.boardHasKeys();
  await desktop.press('ctrl+z', 'ctrl+z', 'ctrl+z');
  await player.seesPart('moves').toBe('0');

  const keys = WINNING_KEYS['freecell 1'].toLowerCase().split(' ');
  await desktop.type(keys.slice(0, 10).join(''));
  await player.seesPart('moves').toBe('10');
  await player.browser.evaluate('window.isOld = true');
  await player.run('Reload Window');
  await player.sees(`'isOld' in window`).toBe(false);
  await player.seesPart('moves').toBe('10');
  await player.boardHasKeys();
  await desktop.type(keys.slice(10).join(''));
  await player.seesPart('win').toMatch(/first win/);
  await player.run('Show High Scores');
  await player.seesPart('records-freecell').toMatch(/14,112/);
  await player.boardHasKeys();
  await desktop.press('Escape');
  await player.deal(617);
  await desktop.press('shift+t', 'shift+t', 'shift+t', 'shift+t');
  await player.seesPart('moves').toMatch(/^[1-9]/);
}
