// The coach's reasons in a player's words.
import { type Card, DECK, cardLabel, cardOf, rankOf, suitOf } from '../engine/card';
import { type Position, cardsFrom, isColumn, topCard } from '../engine/position';
import type { Aim } from '../engine/reasons/aim';
import type { Fatal, Taken } from '../engine/reasons/fatal';
import { FEW_MOVES, type Loss, lowestOfEachSuit } from '../engine/reasons/loss';
import type { Takeaway } from '../engine/reasons/takeaway';
import { describeAction } from './cards';
import { list } from './numbers';
import { sentences, t } from './t';

/** The aim alone, so that the player can still find the move. */
export function describeAim(position: Position, { goal, within, further, emptied, action }: Aim): string {
  switch (goal.kind) {
    case 'home': {
      if (further === 0) return t('A card can go home now');
      const values = { card: cardLabel(goal.card), within };
      return cardsFrom(position, goal.card).length > 1
        ? t('Dig for {card}: it can go home in {within} moves', values)
        : t('{card} can go home in {within} moves', values);
    }
    case 'column':
      return further === 0
        ? t('Column {pile} can be emptied now', { pile: emptied! })
        : t('Column {pile} can be emptied in {within} moves', { pile: emptied!, within });
    case 'cell':
      return further === 0
        ? t('A card can leave its free cell now')
        : t('Make a place for {card}: you can win back a free cell in {within} moves', {
            card: cardLabel(topCard(position, emptied!)!),
            within,
          });
    case 'win':
      return isColumn(action.from)
        ? t('There is no quick gain to point to, but one way to win starts in column {pile}', { pile: action.from })
        : t('There is no quick gain to point to, but one way to win starts in a free cell');
  }
}

/** The move, and what it is for. */
export function describeAimedMove(position: Position, aim: Aim): string {
  return sentences(describeAction(position, aim.action), describeGain(position, aim));
}

/** What a move that has just been named is for. */
function describeGain(position: Position, { goal, within, further, emptied, action }: Aim): string {
  switch (goal.kind) {
    case 'home':
      if (further === 0) return describeHomeMove(position, goal.card, isColumn(action.from));
      return t('{further, plural, one {Then {card} can go home} other {In # more moves {card} goes home}}', {
        card: cardLabel(goal.card),
        further,
      });
    case 'column':
      return t(
        '{further, plural, =0 {This empties column {pile}} one {One more move empties column {pile}} other {In # more moves column {pile} is empty}}',
        { pile: emptied!, further },
      );
    case 'cell':
      return t(
        '{further, plural, =0 {This wins back a free cell} one {Then {card} can leave its free cell} other {In # more moves {card} is out of its free cell}}',
        { card: cardLabel(topCard(position, emptied!)!), further },
      );
    case 'win':
      return t('It gains nothing at once, but starts a win in {within} moves', { within });
  }
}

/** That the card goes home is plain from the move, so this says what comes of it. */
function describeHomeMove(position: Position, card: Card, isFromColumn: boolean): string {
  if (!isFromColumn) return t('This wins back a free cell');
  const under = position.columns.find((cards) => cards.includes(card))!.at(-2);
  return under === undefined ? t('This empties its column') : t('This uncovers {card}', { card: cardLabel(under) });
}

export function describeLoss(position: Position, loss: Loss): string {
  return sentences(describeNever(loss), describeHold(loss), describeMovesLeft(position, loss));
}

/** What a move that has just been named took away, and what follows from that. */
export function describeFatal({ taken, loss }: Fatal): string {
  const never = loss.chief !== undefined && t('Now {card} can never go home', { card: cardLabel(loss.chief) });
  return sentences(describeTaken(taken), never, describeHold(loss));
}

function describeNever({ never }: Loss): string | undefined {
  const stuck = lowestOfEachSuit(never).map(cardLabel);
  if (stuck.length === 0) return undefined;
  if (never.length === DECK.length) return t('The aces can never go home');
  return t(
    '{cards} can never go home, nor can any higher card of {count, plural, one {its suit} other {their suits}}',
    {
      cards: list(stuck),
      count: stuck.length,
    },
  );
}

function describeHold({ chief, holder, isHolderCovered }: Loss): string {
  if (chief === undefined) return t('No way to win is left: the solver has ruled out every line');
  const card = cardLabel(chief);
  if (holder === undefined) {
    const previous = cardLabel(cardOf(rankOf(chief) - 1, suitOf(chief)));
    return t('You can uncover {card} or get {previous} home, but not both', { card, previous });
  }
  const values = { card, holder: cardLabel(holder) };
  return isHolderCovered
    ? t('However you dig for {card}, you run out of places before {holder} can move', values)
    : t('{holder} lies over {card}, and will never have a place to go', values);
}

/** That no move is left, the board says by itself. */
function describeMovesLeft(position: Position, { left }: Loss): string | undefined {
  if (left.length === 0) return undefined;
  if (left.length > FEW_MOVES) return t('You can try the {count} moves that are left', { count: left.length });
  const moves = left.map((move) => describeAction(position, { ...move, count: 1 }));
  return t('All that is left to try is {moves}', { moves: list(moves, 'disjunction') });
}

function describeTaken(taken: Taken): string {
  switch (taken.kind) {
    case 'cell':
      return t(
        '{left, plural, =0 {It took the last empty free cell} one {It left only one free cell empty} other {It left only # free cells empty}}',
        { left: taken.left },
      );
    case 'column':
      return taken.left === 0 ? t('It filled the last empty column') : t('It filled an empty column');
    case 'cover':
      return taken.rival === undefined
        ? t('It covered {card}', { card: cardLabel(taken.card) })
        : t('It covered {card}, and took that place from {rival}', {
            card: cardLabel(taken.card),
            rival: cardLabel(taken.rival),
          });
    case 'home': {
      const values = { card: cardLabel(taken.card), orphans: list(taken.orphans.map(cardLabel), 'disjunction') };
      return taken.isAutomatic
        ? t('Autoplay then sent {card} home too soon: it was needed to hold {orphans}', values)
        : t('{card} went home too soon: it was needed to hold {orphans}', values);
    }
  }
}

export function describeTakeaway(takeaway: Takeaway): string {
  switch (takeaway.kind) {
    case 'cellsFull':
      return t('All the free cells were full by move {move}. Before you park a card, look for its way out', takeaway);
    case 'cellsStayedFull':
      return t(
        'The free cells were full from move {move} to the end. Fill the last one only if you can see how to empty one again',
        takeaway,
      );
    case 'aceBuried':
      return t('You built over {card}, which ended under {under} cards. Build on columns that hide no low card', {
        card: cardLabel(takeaway.card),
        under: takeaway.under,
      });
    case 'aceLeft':
      return t(
        '{card} was still under {under, plural, one {# card} other {# cards}} at the end. Dig for the aces early, while there is room',
        { card: cardLabel(takeaway.card), under: takeaway.under },
      );
    case 'restless':
      return t('You moved {card} {times} times. Look for a place where a card can stay until it goes home', {
        card: cardLabel(takeaway.card),
        times: takeaway.times,
      });
    case 'cellsSpared':
      return t(
        '{most, plural, =0 {You never left a card in a free cell} one {You never left more than one card in the free cells} other {You never left more than # cards in the free cells}}. That room is what lets runs move',
        takeaway,
      );
    case 'columnEmptied':
      return t(
        'You first emptied a column by move {move}, with {home, plural, =0 {no card} one {# card} other {# cards}} home. The sooner you have one, the more room there is to dig',
        takeaway,
      );
    case 'noColumn':
      return t('No column was ever empty. Work on a short one: an empty column can hold a whole run');
  }
}
