import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/engine/rules';
import { parseOptions } from '../../../tools/solve/options';

describe('the flags of solve.js', () => {
  it('reads a game, deals, a goal and a budget', () => {
    expect(parseOptions('--game bakers --deals 1-100,617 --goal short --ms 50'.split(' '))).toEqual({
      command: 'solve',
      rules: GAMES.bakers,
      deals: [
        { first: 1, last: 100 },
        { first: 617, last: 617 },
      ],
      goal: 'short',
      ms: 50,
    });
  });

  it.each([
    ['--goal any', 'Give --deals, --show, --explain or --puzzles'],
    ['--deals 1 --game klondike', 'A game is one of freecell, bakers, forecell, eightoff, seahaven'],
    ['--deals 1 --game freecell-11x4', '6 to 10 columns'],
    ['--deals 1 --goal par --ms 5', 'takes no --ms'],
    ['--deals 1 --goal best', '--goal takes one of any, short, par, shortest'],
    ['--deals 1 --ms soon', '--ms takes a positive number'],
    ['--deals 1,,2', '--deals takes numbers and ranges'],
    ['--deals 9-1', 'runs backwards'],
    ['--deals 0', '--deals takes numbers from 1 to 8589934591'],
    ['--deals 8589934592', '--deals takes numbers from 1 to 8589934591'],
    ['--show game.txt --deals 1', '--show does not go with --deals'],
    ['--deal 1', 'Unknown option'],
  ])('refuses %s', (args, message) => {
    expect(() => parseOptions(args.split(' '))).toThrow(message);
  });
});
