import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checkTurn,
  childrenOf,
  forkOf,
  goTo,
  graft,
  moveCount,
  movesPlayed,
  newGame,
  nextNode,
  pathTo,
  play,
  positionOf,
  redo,
  undo,
} from '../../src/engine/game';
import { stepAll } from '../../src/engine/move';
import { GAMES } from '../../src/engine/rules';
import { action, anyGame, errorOf, moves, movesText, position, valueOf } from './support';
import { runs } from '../seed';

describe('a game', () => {
  const fresh = newGame(GAMES.freecell, position('KD AH 9S 8H, TD, AC'));
  const first = valueOf(play(fresh, action('12x2'), 'safe'));
  const second = valueOf(play(first, action('1D'), 'safe'));

  it('plays nothing by itself before the first move', () => {
    expect([positionOf(fresh), moveCount(fresh)]).toEqual([fresh.start, 0]);
  });

  it('counts a run’s single moves and the automatic ones', () => {
    expect(movesText(movesPlayed(first))).toBe('1A 12 A2 3F 1F');
    expect(moveCount(first)).toBe(5);
    expect(positionOf(first)).toEqual(position('KD, TD 9S 8H / / AC AH'));
  });

  it('undoes and redoes a turn at a time', () => {
    const undone = undo(second);
    expect([positionOf(undone), moveCount(undone)]).toEqual([positionOf(first), 5]);
    expect(positionOf(undo(undone))).toEqual(fresh.start);
    expect(redo(undone)).toEqual(second);
  });

  it('stops at both ends of its history', () => {
    expect([undo(fresh).cursor, redo(second).cursor]).toEqual([0, 2]);
  });

  describe('with a new move after an undo', () => {
    const branched = valueOf(play(goTo(second, 0), action('1A'), 'off'));

    it('keeps the old line as a branch, and redoes the new one', () => {
      expect(branched.turns.map(({ parent }) => parent)).toEqual([0, 1, 0]);
      expect(movesText(movesPlayed(redo(undo(branched))))).toBe('1A');
    });

    it('follows the old line again when its move is repeated', () => {
      const again = valueOf(play(undo(branched), action('12x2'), 'safe'));
      expect([again.turns.length, positionOf(redo(again))]).toEqual([3, positionOf(second)]);
    });

    it('takes in only the turns of another copy that it lacks', () => {
      const { game, nodes } = graft(valueOf(play(fresh, action('1A'), 'off')), branched);
      expect([game.turns.length, nodes, positionOf(game, 3)]).toEqual([3, [0, 2, 3, 1], positionOf(second)]);
      expect(graft(branched, second).game).toBe(branched);
    });
  });

  it('refuses an illegal action', () => {
    expect(errorOf(play(fresh, action('1F'), 'safe')).code).toBe('not-next');
  });

  it('takes known foundation moves in place of a setting, and checks them', () => {
    expect(movesText(movesPlayed(valueOf(play(fresh, action('12x2'), moves('1F')))))).toBe('1A 12 A2 1F');
    expect(errorOf(play(fresh, action('12x2'), moves('2F'))).code).toBe('not-next');
  });

  it('checks a stored turn card by card', () => {
    expect(errorOf(checkTurn(fresh, { action: action('12x2'), moves: moves('12 12'), automatic: [] })).code).toBe(
      'no-fit',
    );
  });

  it('finds children, forks and the next node in any tree', () =>
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 12 }), fc.nat(), fc.nat(), (parents, one, other) => {
        const turns = parents.map((parent, index) => ({ ...first.turns[0], parent: parent % (index + 1) }));
        const [cursor, tip] = [one % (turns.length + 1), other % (turns.length + 1)];
        const game = { ...fresh, turns, cursor, tip };
        const line = pathTo(game, tip);
        expect(forkOf(game, cursor, tip)).toBe(pathTo(game).findLast((node) => line.includes(node)));
        expect(childrenOf(game, cursor)).toEqual(turns.flatMap((turn, at) => (turn.parent === cursor ? at + 1 : [])));
        if (line.includes(cursor)) expect(nextNode(game)).toBe(line[line.indexOf(cursor) + 1]);
        expect(goTo(game, cursor).tip === tip).toBe(line.includes(cursor));
      }),
      { numRuns: runs(200) },
    ));

  it('is, at any cursor, what its single moves make of the deal', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(50), ({ game }, cursor) => {
        const sought = goTo(game, cursor % (game.turns.length + 1));
        expect(valueOf(stepAll(game.rules, game.start, movesPlayed(sought)))).toEqual(positionOf(sought));
        expect(movesPlayed(sought)).toHaveLength(moveCount(sought));
      }),
      { numRuns: runs(30) },
    );
  });
});
