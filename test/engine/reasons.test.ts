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
import { aimMarks, aimOf, goalOf } from '../../src/engine/reasons/aim';
import { firstAction } from '../../src/engine/reasons/lineActions';
import { lossMarks, lossOf } from '../../src/engine/reasons/loss';
import { inPlanOrder } from '../../src/engine/reasons/planOrder';
import { takeawayOf } from '../../src/engine/reasons/takeaway';
import { trace } from '../../src/engine/reasons/trace';
import { GAMES, type Rules } from '../../src/engine/rules';
import { seededRandom } from '../../src/engine/shuffle';
import { solveNow } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/steps';
import { advise } from '../../src/extension/analysis/advice';
import { emptyBook, withLine } from '../../src/extension/analysis/book';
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
        expect(aim.plan).toHaveLength(aim.within);
        for (const text of [describeAim(start, aim), describeAimedMove(start, aim)])
          expect(text).toMatch(/^(?!.*(undefined|NaN|pile F|column F)).*\.$/);
        expect(describeAim(start, aim)).not.toMatch(/ to (free cell|column|the foundation)/);
        const end = valueOf(after(aim.plan));
        const goal = goalOf(aim);
        if (!goal) {
          expect([start, end].map((each) => cardsFrom(each, aim.card).length > 1)).toEqual([true, false]);
          return;
        }
        expect(isReached(goal, start, end)).toBe(true);
        if (aim.kind === 'column') expect(topCard(end, pileOf(start, aim.card))).toBeUndefined();
        if (aim.kind === 'cell')
          expect([start, end].map(({ cells }) => cells.includes(aim.card))).toEqual([true, false]);
        // Another card may free a cell on the way, so it is the aim's own card that must move last.
        const beforeLast = valueOf(after(aim.plan.slice(0, -1)));
        if (aim.further > 0) expect(pileOf(beforeLast, aim.card)).not.toBe(pileOf(end, aim.card));
        const without = after(aim.plan.slice(aim.within - aim.further));
        expect(without.ok && isReached(goal, start, without.value)).toBe(false);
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
      'Dig for A♦: it can go home in 3 moves.',
      '4♣ to free cell A. In 2 more moves A♦ goes home.',
    ],
    ['KH, 5C', '1A', 'Column 1 can be emptied now.', 'K♥ to free cell A. That empties column 1.'],
    ['5S AH', '1F', 'A card can go home now.', 'A♥ to the foundation. That uncovers 5♠.'],
    ['9H 4C, 9D AS', '1A 2F', 'Uncover 9♥.', '4♣ to free cell A. That uncovers 9♥.'],
    [
      '5D KS / QD',
      '16 A6',
      'Start a king’s column.',
      'K♠ to column 6. This starts a king’s column, with a place for Q♦.',
    ],
    ['5D 8H 7C, 9C', '1A 12 A2', 'Move a run to uncover 5♦.', '8♥ and 1 more card to column 2. That uncovers 5♦.'],
    [
      '9S, 2C KD / 8H 4C 4D',
      'A1 2A',
      'Swap a card out of a free cell.',
      '8♥ to column 1. This swap makes room to park K♦.',
    ],
    [
      '5H, AS 4C / / 4H',
      '21 2F',
      'Dig for A♠: it can go home in 2 moves.',
      '4♣ to column 1. Keep 5♥ back from its foundation: it has to hold 4♣. Then A♠ can go home.',
    ],
    [
      '9S AD KC / 8H 4C 4D',
      '1D 1F A1',
      'Dig for A♦: it can go home in 2 moves.',
      'K♣ to free cell D. Then A♦ can go home. You get the last free cell back when 8♥ goes on 9♠.',
    ],
    [
      'AD 8S, 2C 9H, TS',
      '1A 1F 23',
      'Dig for A♦: it can go home in 2 moves.',
      '8♠ to free cell A. It fits on 9♥, but that card has to move soon. Then A♦ can go home.',
    ],
  ])('is put in words: %s', (board, line, alone, withMove) => {
    const start = position(board);
    const { action } = firstAction(freecell, trace(freecell, start, moves(line)));
    const aim = aimOf(freecell, start, moves(line), action);
    expect([describeAim(start, aim), describeAimedMove(start, aim)]).toEqual([alone, withMove]);
  });

  it.each([
    ['AD 9S 4C', '1A 1B 1F', 'AD 9S 4C'],
    ['KH, 5C', '1A', 'KH'],
    ['5S AH', '1F', 'AC AD AH AS'],
  ])('marks its cards, but not the answer: %s', (board, line, marked) => {
    const start = position(board);
    expect(cardsText(aimMarks(start, aimOf(freecell, start, moves(line)), false).cards)).toBe(marked);
  });

  it('passes over a nearer gain that does not need the move', () => {
    const aim = aimOf(freecell, position('9H AD 4C, 9D AS'), moves('1A 2F 1F'));
    expect(aim).toMatchObject({ kind: 'home', card: cards('AD')[0], within: 3 });
  });

  it('finishes one plan before the next', () => {
    const start = position('9H AD 4C 5C, 9D AS 7C');
    expect(movesText(inPlanOrder(freecell, start, moves('1A 2B 1C 1F 2F')))).toBe('2A 2F 1B 1C 1F');
  });

  it('keeps the moves of a run together', () => {
    const start = position('5D AS 8H 7C, 9C');
    expect(movesText(inPlanOrder(freecell, start, moves('1A 12 A2 1F')))).toBe('1A 12 A2 1F');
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
    expect(lossMarks(loss).cards.map(cardLabel).join(' ')).toMatchInlineSnapshot(`"A♣ 2♣"`);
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
  it('filled the last free cell, where the winning move builds', async () => {
    expect(describeFatal(await whyFatal(tools, typed(LOSING_KEYS), 5))).toMatchInlineSnapshot(
      `"It filled the last free cell, and none of the parked cards has a place to go. A♦ can never go home: 4♥ lies over it, and will never have a place to go."`,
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
      `"You first emptied a column by move 14, with 5 cards home. The sooner you have one, the more room there is to dig."`,
    );
    expect(takeawayOf(typed('1A'))).toBeUndefined();
  });

  it('finds no fault with a game whose moves may be hints', () => {
    for (const keys of [LOSING_KEYS, WINNING_KEYS['freecell 1']]) expect(takeawayOf(typed(keys), true)).toBeUndefined();
  });
});
