import { expect } from '@playwright/test';
import type { Board } from '../../tools/editor/board';
import type { RigBoard } from '../../tools/rig/board';
import { moveCount } from './screen';

/** Each leaves deal 1 in the middle of something, with safe autoplay, and returns the player's move count. */
export const ACTIVITIES = {
  async drag(board: Board | RigBoard) {
    await board.type('1A');
    await board.carry('9C', board.slot('B'));
    return 1;
  },
  async 'autoplay and its animation'(board: Board | RigBoard) {
    await board.type('6A 6B');
    await expect(board.part('moves')).toHaveText('5');
    return 5;
  },
  async demo(board: Board | RigBoard) {
    await board.press('1', 'A', 'Shift+P');
    await expect.poll(() => moveCount(board)).toBeGreaterThan(1);
    return 1;
  },
};
