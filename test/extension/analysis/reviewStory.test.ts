import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSameAction } from '../../../src/engine/action';
import { type Game, newGame, play, positionOf, turnAt } from '../../../src/engine/game';
import { stepAll } from '../../../src/engine/move';
import { isWon } from '../../../src/engine/position';
import { encodePosition } from '../../../src/engine/positionCode';
import { GAMES } from '../../../src/engine/rules';
import { seededRandom } from '../../../src/engine/shuffle';
import { findTurningPoints, judgeTry, tellStory } from '../../../src/extension/analysis/review';
import { FULL_TRIES } from '../../../src/extension/analysis/review/chances';
import { performNow } from '../../../src/extension/analysis/worker/tasks';
import { playSimply } from '../../../tools/bench/simplePlayer';
import { moves, valueOf } from '../../engine/support';
import { LOSING_KEYS } from '../../games';
import { runs } from '../../seed';
import { think } from '../doubles';
import { numbered, winningKeys } from '../world';

const played = (keys: string, from: Game = numbered(1).game) =>
  moves(keys).reduce((game, move) => valueOf(play(game, { ...move, count: 1 }, 'off')), from);
const tools = { ask: async (question) => think(question), perform: async (name, input) => performNow(name, input) };
const WIN = played(winningKeys(1));

/** A simulated player whose true chances after n turns of a game are `truth(n)`, and 0.95 anywhere else. */
function pretending(game: Game, truth: (turn: number) => number, luck?: () => number) {
  const turns = new Map(game.turns.map(({ after }, index) => [encodePosition(after), index + 1]));
  turns.set(encodePosition(game.start), 0);
  const perform = async (_, { position, tries }) => {
    const turn = turns.get(encodePosition(position));
    const chances = turn === undefined ? 0.95 : truth(turn);
    return luck ? Array.from({ length: tries }, luck).filter((draw) => draw < chances).length / tries : chances;
  };
  return { ...tools, perform };
}

const storyOf = (game: Game, truth, luck?) => tellStory(pretending(game, truth, luck), game, [], () => undefined);
const nodesOf = ({ turningPoints }) => turningPoints.map(({ node }) => node);
/** The value of the last step that a turn has reached. */
const steps = (values: Record<number, number>) => (turn: number) =>
  Object.entries(values).findLast(([from]) => turn >= Number(from))![1];

describe('the story of a game', () => {
  it('has the three largest falls, in the order played', async () => {
    const truth = steps({ 0: 0.95, 1: 0.7, 7: 0.95, 9: 0.3, 15: 0.95, 17: 0.4, 23: 0.95, 25: 0.1, 32: 0.95 });
    expect(nodesOf(await storyOf(WIN, truth))).toEqual([9, 17, 25]);
  });

  it('does not blame a fall that the next moves make up, and praises the move that does', async () => {
    const story = await storyOf(WIN, steps({ 0: 0.9, 1: 0.3, 2: 0.9 }));
    expect([nodesOf(story), story.hardMove?.node]).toEqual([[], 2]);
  });

  it('does not praise a move that only takes the last one back', async () => {
    const game = played(`${winningKeys(1, 0, -1)} 8A AB BA`);
    expect((await storyOf(game, (turn) => (turn === game.cursor - 1 ? 0.2 : 0.9))).hardMove).toBeUndefined();
  });

  it('seldom takes the noise of an even game for a turning point', async () => {
    const stories = await Promise.all([...Array(20).keys()].map((seed) => storyOf(WIN, () => 0.5, seededRandom(seed))));
    expect(stories.filter((story) => nodesOf(story).length > 0 || story.hardMove).length).toBeLessThanOrEqual(2);
  });

  it('finds the very move in a game that is too long to sample at every turn', async () => {
    const game = played(`${winningKeys(1, 0, -1)} 8A ${'AB BC CA '.repeat(400).trim()}`);
    const story = await storyOf(game, steps({ 0: 0.9, 17: 0.3, 60: 0.9 }));
    expect(nodesOf(story)).toEqual([17]);
    expect(story.samples.length).toBeLessThan(170);
  });

  it('reports the fatal move before any chances', async () => {
    const reports = [];
    await tellStory(tools, played(LOSING_KEYS), [], (story) => reports.push(story));
    expect(reports[0]).toMatchObject({ samples: [], lostFrom: 5, turningPoints: [{ node: 5, isFatal: true }] });
  });

  it('blames no move of a deal that cannot be won', async () => {
    expect(await findTurningPoints(tools, played('1A 2B', numbered(11982).game))).toEqual([]);
  });

  it('names only moves that were worse than one which wins, and which mends them', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.values(GAMES)),
        fc.integer({ min: 1, max: 1e6 }),
        async (rules, deal) => {
          const game = playSimply(rules, numbered(deal, rules).deal.start, seededRandom(deal));
          const points = await findTurningPoints(tools, game);
          expect(points.length).toBeLessThanOrEqual(3);
          for (const point of points) {
            const { position, better, node, isFatal } = point;
            const tried = (action) => valueOf(play(newGame(rules, position), action, 'safe'));
            expect([position, point.played]).toEqual([positionOf(game, node - 1), turnAt(game, node)!.action]);
            expect(isSameAction(better.action, point.played)).toBe(false);
            expect(isWon(valueOf(stepAll(rules, position, better.line)))).toBe(true);
            expect(await judgeTry(tools, point, tried(better.action))).toBe('mended');
            expect(await judgeTry(tools, point, tried(point.played))).toBe(isFatal ? 'lost' : 'noBetter');
            const after = performNow('chances', { rules, position: positionOf(game, node), tries: FULL_TRIES });
            expect(point.after).toBeCloseTo(after);
          }
        },
      ),
      { numRuns: runs(3) },
    ));
});
