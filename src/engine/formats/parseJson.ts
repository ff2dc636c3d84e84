// Solvitaire's deals: `{"tableau piles": [["AH", …], …], "cells": […], "foundations": […]}`.
import { DECK, SUITS, rankOf, suitOf } from '../card';
import { ok } from '../result';
import { checkDeck, readCard } from './cards';
import { expectedGame } from './games';
import { type Board, isNewDeal } from './layouts';
import type { Token } from './lines';
import type { Outline } from './outline';
import { boardScript } from './parseBoard';
import type { Context, Parsed } from './script';

const COLUMNS_KEY = 'tableau piles';

/** It is scanned, since `JSON.parse` would forget where each card stands. */
export function* parseJson({ body, game: named }: Outline, { fallback }: Context): Parsed {
  const first = body.find(({ text }) => /^(?:\{(?!\w).*)?"tableau piles"\s*:/.test(text));
  if (!first) return undefined;
  const start = Math.max(
    body.findIndex(({ text }) => text.startsWith('{')),
    0,
  );
  const columns: Token[][] = [];
  const lists = new Map<string, Token[]>();
  let key = '';
  let depth = 0;
  let end = start;
  for (let isOpen = true; isOpen && end < body.length; end++) {
    yield;
    const line = body[end]!;
    for (const { 0: sign, 1: text, index } of line.text.matchAll(/"([^"]*)"|[[\]}]/g)) {
      isOpen = sign !== '}' && columns.length <= DECK.length;
      if (!isOpen) break;
      if (text === undefined) depth += sign === '[' ? 1 : -1;
      else if (depth === 0) lists.set((key = text), []);
      else
        (key === COLUMNS_KEY ? columns.at(-1) : lists.get(key))?.push({ ...line, start: line.start + index + 1, text });
      if (sign === '[' && depth === 2 && key === COLUMNS_KEY) columns.push([]);
    }
  }
  const cells = (lists.get('cells') ?? []).map((cell) => (cell.text ? cell : undefined));
  const position = checkDeck({ cells, foundations: topCards(lists.get('foundations') ?? []) }, columns, first);
  if (!position.ok) return position;
  const above = body.slice(0, start);
  const game = yield* expectedGame(named, above, fallback);
  const board: Board = {
    position: position.value,
    layout: { name: 'columns' },
    certainty: isNewDeal(position.value) ? 'exact' : 'likely',
  };
  return yield* boardScript({ boards: ok([board]), first, above, below: body.slice(end) }, game);
}

/** The list may hold every card at home. What is no card stays, to be reported. */
function topCards(listed: readonly Token[]): Token[] {
  const cardOf = ({ text }: Token): number | undefined => readCard(text);
  const cards = listed
    .filter((word) => cardOf(word) !== undefined)
    .sort((one, other) => rankOf(cardOf(other)!) - rankOf(cardOf(one)!));
  const tops = SUITS.flatMap((suit) => cards.find((word) => suitOf(cardOf(word)!) === suit) ?? []);
  return [...tops, ...listed.filter((word) => word.text && cardOf(word) === undefined)];
}
