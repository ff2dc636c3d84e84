// Solvitaire's deals: `{"tableau piles": [["AH", …], …], "cells": […], "foundations": […]}`.
import { DECK, rankOf, suitOf } from '../card';
import type { BoardText } from './boardText';
import type { CardLine } from './cardLine';
import { readCard } from './cardText';
import type { Line, Token } from './lines';

const TABLEAU_KEY = 'tableau piles';

/** Scanned, where `JSON.parse` would forget where each card stands. Nothing if the text is of another kind. */
export function readJsonBoard(lines: readonly Line[]): BoardText | undefined {
  const first = lines.find(
    ({ text }) => /^\{?\s*"tableau piles"\s*:|^\{.*"tableau piles"\s*:/.test(text) && !/^\{\w/.test(text),
  );
  if (!first) return undefined;
  const start = lines.findIndex(({ text }) => text.startsWith('{'));
  const tableau: (CardLine & { words: Token[] })[] = [];
  const lists = new Map<string, Token[]>();
  let [key, depth, end] = ['', 0, lines.length];
  scan: for (let index = Math.max(start, 0); index < lines.length; index++) {
    const line = lines[index]!;
    for (const match of line.text.matchAll(/"([^"]*)"|[[\]}]/g)) {
      const [sign, text] = match;
      if (sign === '}' || tableau.length > DECK.length) {
        end = index + 1;
        break scan;
      }
      if (text === undefined) depth += sign === '[' ? 1 : -1;
      else if (depth === 0) lists.set((key = text), []);
      else {
        const list = key === TABLEAU_KEY ? tableau.at(-1)?.words : lists.get(key);
        list?.push({ source: line.source, start: line.start + match.index + 1, text });
      }
      if (sign === '[' && depth === 2 && key === TABLEAU_KEY)
        tableau.push({ line, kind: 'column', number: undefined, cells: [], words: [] });
    }
  }
  return {
    first,
    foundations: topCards(lists.get('foundations') ?? []),
    depots: (lists.get('cells') ?? []).map((cell) => (cell.text ? cell : undefined)),
    tableau,
    marks: [],
    isInRows: false,
    titles: lines.slice(0, Math.max(start, 0)),
    moveLines: lines.slice(end),
  };
}

/** The list may hold every card at home. What is no card stays, to be reported. */
function topCards(listed: readonly Token[]): Token[] {
  const tops = new Map<number | Token, Token>();
  for (const token of listed.filter(({ text }) => text)) {
    const card = readCard(token.text);
    const pile = card === undefined ? token : suitOf(card);
    const top = tops.get(pile);
    if (!top || rankOf(card!) > rankOf(readCard(top.text)!)) tops.set(pile, token);
  }
  return [...tops.values()];
}
