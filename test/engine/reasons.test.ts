// Each claim is replayed with nothing but the rules.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { typedAction } from '../../src/engine/action';
import { DECK, cardLabel, rankOf, suitOf } from '../../src/engine/card';
import { numberedDeal } from '../../src/engine/deal';
import { type Game, moveCount, newGame, pathTo, play, positionOf } from '../../src/engine/game';
import { isReached } from '../../src/engine/goal';
import { legalMoves, step, stepAll } from '../../src/engine/move';
import { type Position, cardsFrom, isWon, pileOf, topCard } from '../../src/engine/position';
import { aimMarks, aimOf } from '../../src/engine/reasons/aim';
import { lossMarks, lossOf } from '../../src/engine/reasons/loss';
import { inPlanOrder } from '../../src/engine/reasons/planOrder';
import { takeawayOf } from '../../src/engine/reasons/takeaway';
import { GAMES, type Rules } from '../../src/engine/rules';
import { seededRandom } from '../../src/engine/shuffle';
import { solveNow } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/steps';
import { advise } from '../../src/extension/analysis/advice';
import { emptyBook, withLine } from '../../src/extension/analysis/book';
import { plainerLine } from '../../src/extension/analysis/hintLine';
import { whyFatal } from '../../src/extension/analysis/reasons';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { describeAim, describeAimedMove, describeFatal, describeLoss, describeTakeaway } from '../../src/words/reasons';
import { playSimply } from '../../tools/bench/simplePlayer';
import { LOSING_KEYS, STUCK_KEYS, WINNING_KEYS } from '../games';
import { anyDealNumber, anyGame, anyRules, cards, cardsText, moves, movesText, position, valueOf } from './support';
import { runs } from '../seed';

const { freecell } = GAMES;
const ask = async (question) => solveNow(question);
const tools = { ask, perform: async (name, input) => performNow(name, input) };

function typed(keys: string, start = numberedDeal(freecell, 1).start, autoplay = 'off'): Game {
  return moves(keys).reduce(
    (game, move) => valueOf(play(game, typedAction(freecell, positionOf(game), move), autoplay)),
    newGame(freecell, start),
  );
}

const anySimpleGame = fc
  .tuple(anyRules, anyDealNumber)
  .map(([rules, deal]) => playSimply(rules, numberedDeal(rules, deal).start, seededRandom(deal)));

describe('an aim', () => {
  it('is reached on a line that wins, no sooner than it says, and not without the move', () => {
    let checked = 0;
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const { rules } = game;
        const start = positionOf(game, game.cursor >> 2);
        const answer = solveNow({ rules, position: start, goal: 'short', budget: 4000 });
        if (answer.verdict !== 'winnable' || isWon(start)) return;
        const line = inPlanOrder(rules, start, answer.moves);
        expect(line).toHaveLength(answer.moves.length);
        expect(isWon(valueOf(stepAll(rules, start, line)))).toBe(true);

        const { aim } = advise(withLine(emptyBook(rules), start, line), start, 'safe')!;
        const after = (played) => stepAll(rules, start, played);
        expect(after(aim.plan).ok).toBe(true);
        if (aim.isModest) return;
        expect(aim.plan).toHaveLength(aim.within);
        const end = valueOf(after(aim.plan));
        expect(isReached(aim.goal, start, end)).toBe(true);
        if (aim.emptied)
          expect([topCard(start, aim.emptied), topCard(end, aim.emptied)]).toEqual([expect.any(Number), undefined]);
        if (aim.further > 0) expect(isReached(aim.goal, start, valueOf(after(aim.plan.slice(0, -1))))).toBe(false);
        const without = after(aim.plan.slice(aim.within - aim.further));
        expect(without.ok && isReached(aim.goal, start, without.value)).toBe(false);
        expect(describeAim(start, aim)).not.toMatch(/ to (free cell|column|the foundation)|undefined|NaN/);
        checked++;
      }),
      { numRuns: runs(100) },
    );
    expect(checked).toBeGreaterThan(30);
  });

  it.each([
    [
      'AD 9S 4C',
      '1A 1B 1F',
      'Dig for A♦: it can go home in 3 moves',
      '4♣ to free cell A. In 2 more moves A♦ goes home',
      'AD 9S 4C',
    ],
    ['KH, 5C', '1A', 'Column 1 can be emptied now', 'K♥ to free cell A. This empties column 1', 'KH'],
    ['5S AH', '1F', 'A card can go home now', 'A♥ to the foundation. This uncovers 5♠', 'AC AD AH AS'],
  ])('is put in words: %s', (board, line, alone, withMove, marked) => {
    const start = position(board);
    const aim = aimOf(freecell, start, moves(line));
    expect([describeAim(start, aim), describeAimedMove(start, aim)]).toEqual([alone, withMove]);
    expect(cardsText(aimMarks(start, aim, false).cards)).toBe(marked);
  });

  it('passes over a nearer gain that does not need the move', () => {
    const aim = aimOf(freecell, position('9H AD 4C, 9D AS'), moves('1A 2F 1F'));
    expect(aim).toMatchObject({ goal: { kind: 'home', card: cards('AD')[0] }, within: 3 });
  });

  it('claims no gain where none needs the move', () => {
    const start = position('9H 4C, 9D AS');
    const aim = aimOf(freecell, start, moves('1A 2F'));
    expect(aim).toMatchObject({ goal: { kind: 'win' }, isModest: true });
    expect(describeAim(start, aim)).toContain('starts in column 1');
  });

  it('finishes one plan before the next', () => {
    const start = position('9H AD 4C 5C, 9D AS 7C');
    expect(movesText(inPlanOrder(freecell, start, moves('1A 2B 1C 1F 2F')))).toBe('2B 2F 1A 1C 1F');
  });

  it('keeps the moves of a run together', () => {
    const start = position('5D AS 8H 7C, 9C');
    expect(movesText(inPlanOrder(freecell, start, moves('1A 12 A2 1F')))).toBe('1A 12 A2 1F');
  });

  it('comes from another line, nearly as short, where the first gain is far off', async () => {
    const { start } = numberedDeal(freecell, 1);
    const { moves: short } = solveNow({ rules: freecell, position: start, goal: 'short', budget: 30_000 });
    const roundabout = [
      ...moves('1A AB BA AB BA AB BA AB BA'),
      ...solveNow({
        rules: freecell,
        position: valueOf(step(freecell, start, moves('1A')[0])),
        goal: 'any',
        budget: 1e6,
      }).moves,
    ];
    const line = await plainerLine(ask, freecell, start, roundabout);
    expect(isWon(valueOf(stepAll(freecell, start, line)))).toBe(true);
    expect(aimOf(freecell, start, line).within).toBeLessThanOrEqual(8);
    expect(await plainerLine(ask, freecell, start, short)).toBe(short);
  });
});

/** Every position that the rules allow, with no shortcut but the order of like piles. Nothing if there are many. */
function allAfter(rules: Rules, start: Position): Position[] | undefined {
  const key = ({ columns, cells }: Position) => `${columns.map(String).sort().join(' ')}/${[...cells].sort()}`;
  const seen = new Map([[key(start), start]]);
  for (const reached of seen.values()) {
    for (const move of legalMoves(rules, reached)) {
      const next = valueOf(step(rules, reached, move));
      if (!seen.has(key(next))) seen.set(key(next), next);
    }
    if (seen.size > 300) return undefined;
  }
  return [...seen.values()];
}

describe('a loss', () => {
  it('names just the cards that no line brings home, and a card that no line moves', () => {
    const checked = { held: 0, all: 0 };
    fc.assert(
      fc.property(anySimpleGame, (game) => {
        const { rules } = game;
        const start = positionOf(game, Math.max(0, game.cursor - 3));
        const all = allAfter(rules, start);
        if (!all || all.some(isWon)) return;
        const { never, chief, holder, isHolderCovered, left } = finish(lossOf(rules, start));
        const isEverHome = (card) => all.some(({ foundations }) => foundations[suitOf(card)] >= rankOf(card));
        expect(never).toEqual(DECK.filter((card) => !isEverHome(card)));
        expect(never).toContain(chief);
        expect(left.length > 0).toBe(all.length > 1);
        expect(legalMoves(rules, start)).toEqual(expect.arrayContaining([...left]));
        checked.all++;
        if (holder === undefined) return expect(all.some((each) => cardsFrom(each, chief).length === 1)).toBe(true);
        const over = cardsFrom(start, chief);
        const held = over.slice(0, over.indexOf(holder) + 1);
        expect(held.length).toBeGreaterThan(1);
        expect(isHolderCovered).toBe(held.length < over.length);
        for (const each of all) expect(cardsFrom(each, chief).slice(0, held.length)).toEqual(held);
        checked.held++;
      }),
      { numRuns: runs(50) },
    );
    expect(checked.held).toBeGreaterThan(15);
  });

  it('is put in words, with its cards marked', () => {
    const stuck = positionOf(typed(STUCK_KEYS));
    const loss = finish(lossOf(freecell, stuck));
    expect(describeLoss(stuck, loss)).toMatchInlineSnapshot(
      `"A♣ can never go home: 2♣ lies over it, and will never have a place to go. A♦, A♥ and A♠ are stuck too."`,
    );
    expect(lossMarks(loss).cards.map(cardLabel).join(' ')).toMatchInlineSnapshot(`"A♣ A♦ A♥ A♠ 2♣"`);
  });

  it('says only what is proved where too much can still happen', () => {
    const { start } = numberedDeal(freecell, 11982);
    const loss = finish(lossOf(freecell, start, 100));
    expect(lossMarks(loss)).toEqual({ cards: [] });
    expect(describeLoss(start, loss)).toMatch(
      /^No way to win is left: the solver has ruled out every line\. You can try/,
    );
  });
});

describe('a fatal move', () => {
  it('took the last free cell', async () => {
    expect(describeFatal(await whyFatal(tools, typed(LOSING_KEYS), 5))).toMatchInlineSnapshot(
      `"The free cell was needed for another card. A♦ can never go home: 4♥ lies over it, and will never have a place to go."`,
    );
  });

  it('is blamed on autoplay if the position could be won before a card was sent home', async () => {
    const game = typed('1A', position('9C 5H 9D, 4S 4C / / 2C AD 4H 2S'), 'all');
    const verdict = (value) => ({ ...tools, ask: async () => ({ verdict: value, moves: [] }) });
    const { difference } = await whyFatal(verdict('winnable'), game, 1);
    expect(difference).toMatchObject({
      cause: 'tooSoon',
      card: cards('5H')[0],
      orphans: cards('4C 4S'),
      isAutomatic: true,
    });
    expect((await whyFatal(verdict('unwinnable'), game, 1)).difference).toEqual({ cause: 'subtle' });
  });
});

describe('a takeaway', () => {
  it('is a fact of its game', () => {
    const kinds = new Set();
    fc.assert(
      fc.property(anySimpleGame, (game) => {
        const takeaway = takeawayOf(game);
        const moments = pathTo(game).map((node) => ({ move: moveCount(game, node), ...positionOf(game, node) }));
        const withRoom = moments.filter(({ cells }) => cells.includes(null)).map(({ move }) => move);
        const end = positionOf(game);
        kinds.add(takeaway?.kind);
        if (takeaway?.kind === 'cellsFull') expect(withRoom).not.toContain(takeaway.move);
        if (takeaway?.kind === 'cellsStayedFull') expect(Math.max(...withRoom)).toBeLessThan(takeaway.move);
        if (takeaway?.kind === 'noColumn') expect(moments.flatMap(({ columns }) => columns)).not.toContainEqual([]);
        if (takeaway?.kind === 'aceBuried' || takeaway?.kind === 'aceLeft') {
          expect(pileOf(end, takeaway.card)).not.toBe('F');
          expect(cardsFrom(end, takeaway.card)).toHaveLength(takeaway.under + 1);
        }
        if (takeaway) expect(describeTakeaway(takeaway)).not.toMatch(/undefined|NaN/);
      }),
      { numRuns: runs(40) },
    );
    expect(kinds.size).toBeGreaterThan(3);
  });

  it('is put in words, for a loss and for a win', () => {
    expect(describeTakeaway(takeawayOf(typed(LOSING_KEYS)))).toMatch(/^All the free cells were full by move 5\./);
    expect(describeTakeaway(takeawayOf(typed(WINNING_KEYS['freecell 1'])))).toMatchInlineSnapshot(
      `"You first emptied a column by move 14, with 5 cards home. The sooner you have one, the more room there is to dig"`,
    );
    expect(takeawayOf(typed('1A'))).toBeUndefined();
  });
});
