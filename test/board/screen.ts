// What the screen shows, in the rig and in the editor alike.
import { expect } from '@playwright/test';
import { dealOf, parseDealId } from '../../src/engine/deal';
import { formatBoard } from '../../src/engine/formats/exportGame';
import { formatMove } from '../../src/engine/notation';
import { COLUMNS, CELLS } from '../../src/engine/position';
import { GAMES } from '../../src/engine/rules';
import { solveNow } from '../../src/engine/solver/solve';
import { SUITS, parseCard, suitOf } from '../../src/engine/card';
import type { Board } from '../../tools/editor/board';
import type { BoardDriver } from '../../tools/editor/boardDriver';
import type { RigBoard } from '../../tools/rig/board';

/** Checks that the cards, judged only by where they are drawn, are the host's position. */
export async function expectScreenToMatchHost(board: Board | RigBoard, rules = GAMES.freecell) {
  const host = await board.copy('Copy Board');
  await board.rest();
  const drawn = await board.webview.locator('[data-card]').evaluateAll((cards) => {
    const slots = [...document.querySelectorAll('[data-slot]')];
    const columnsTop = document.querySelector('[data-slot="1"]').getBoundingClientRect().top;
    return cards.map((card) => {
      const { x, y } = card.getBoundingClientRect();
      const slot = slots.find((candidate) => {
        const { left, right, top } = candidate.getBoundingClientRect();
        return x > left - 1 && x < right && (y >= columnsTop ? top === columnsTop : Math.abs(top - y) < 1);
      });
      return { name: card.dataset.card, pile: slot?.dataset.slot, labelled: card.dataset.pile, y };
    });
  });
  expect(new Set(drawn.map(({ name }) => name)).size).toBe(52);
  expect(drawn.filter(({ pile, labelled }) => pile !== labelled)).toEqual([]);
  const on = (pile) =>
    drawn
      .filter((card) => card.pile === pile)
      .sort((first, second) => first.y - second.y)
      .map(({ name }) => parseCard(name));
  const position = {
    columns: COLUMNS.slice(0, rules.columns).map(on),
    cells: CELLS.slice(0, rules.cells).map((cell) => on(cell)[0] ?? null),
    foundations: SUITS.map((suit) => on('F').filter((card) => suitOf(card) === suit).length),
  };
  expect(formatBoard(rules, position)).toBe(host);
}

/** Keys that win the FreeCell deal on the table from its start. */
export async function keysToWin(board: BoardDriver) {
  const { start } = dealOf(GAMES.freecell, parseDealId(await board.part('deal').innerText()).value);
  const answer = solveNow({ rules: GAMES.freecell, position: start, goal: 'any', budget: Infinity });
  return answer.moves.map(formatMove).join(' ');
}

export const moveCount = async (board: BoardDriver) => Number(await board.part('moves').innerText());

export const expectOn = (board: BoardDriver, card: string, pile: string) =>
  expect(board.card(card)).toHaveAttribute('data-pile', pile);

export const reviewed = (board: BoardDriver) => expect(board.part('review')).toHaveAttribute('aria-busy', 'false');
