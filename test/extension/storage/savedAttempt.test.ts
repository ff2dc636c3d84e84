import fc from 'fast-check';
import { expect, it } from 'vitest';
import { goTo, play, positionOf, withNote } from '../../../src/engine/game';
import { loadAttempt, saveAttempt } from '../../../src/extension/storage/savedAttempt';
import { anyGame, legalActions, valueOf } from '../../engine/support';

it('loads any game as it was saved, with its redo, branches and notes', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), fc.string(), ({ deal, game: line }, undone, note) => {
      const fork = goTo(line, undone % (line.cursor + 1));
      const action = legalActions(line.rules, positionOf(fork)).at(-1);
      const tree = action ? valueOf(play(fork, action, 'safe')) : fork;
      const attempt = {
        id: 'a1',
        playedAt: 1,
        gameSetting: 'freecell',
        deal,
        game: goTo(withNote(tree, tree.cursor, note), fork.cursor),
        touched: true,
        assisted: false,
        milliseconds: 2,
      } as const;
      expect(loadAttempt(JSON.parse(JSON.stringify(saveAttempt(attempt))))).toEqual({ value: attempt, state: 'whole' });
    }),
  );
});
