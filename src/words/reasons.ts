// The coach's reasons in a player's words.
import { type Card, cardLabel, cardOf, rankOf, suitOf } from '../engine/card';
import type { Goal } from '../engine/goal';
import { type Position, cardsFrom, isColumn, pileOf } from '../engine/position';
import type { Aim } from '../engine/reasons/aim';
import type { Difference } from '../engine/reasons/difference';
import type { Fatal } from '../engine/reasons/fatal';
import type { Idea } from '../engine/reasons/ideas';
import { FEW_MOVES, type Loss, lowestOfEachSuit } from '../engine/reasons/loss';
import type { Point, WayBack } from '../engine/reasons/point';
import type { Takeaway } from '../engine/reasons/takeaway';
import { describeAction } from './cards';
import { list } from './numbers';
import { type Values, sentences, t } from './t';

/** The plan alone, so that the player can still find the move. */
export function describeAim(position: Position, aim: Aim): string {
  const { kind, within, further, isUnderWay, point } = aim;
  const values = { card: cardLabel(aim.card), pile: pileOf(position, aim.card), within };
  const isCovered = cardsFrom(position, aim.card).length > 1;
  switch (kind) {
    case 'home':
      if (further === 0) return isUnderWay ? t('Now {card} can go home.', values) : t('A card can go home now.');
      if (!isCovered) return t('{card} can go home in {within} moves.', values);
      return isUnderWay
        ? t('Keep digging for {card}: it can go home in {within} moves.', values)
        : t('Dig for {card}: it can go home in {within} moves.', values);
    case 'column':
      if (further === 0) return t('Column {pile} can be emptied now.', values);
      return isUnderWay
        ? t('Keep clearing column {pile}: it can be empty in {within} moves.', values)
        : t('Clear column {pile}: it can be empty in {within} moves.', values);
    case 'cell':
      if (further > 0) return t('Make a place for {card}: it can leave its free cell in {within} moves.', values);
      if (isUnderWay) return t('Now {card} can leave its free cell.', values);
      if (point?.kind === 'king') return t('Start a king’s column.');
      return point?.kind === 'swap' ? t('Swap a card out of a free cell.') : t('A card can leave its free cell now.');
    case 'uncover':
      if (point?.kind === 'king') return t('Start a king’s column.');
      return aim.action.count > 1 ? t('Move a run to uncover {card}.', values) : t('Uncover {card}.', values);
  }
}

/** The move, and what it is for. */
export function describeAimedMove(position: Position, aim: Aim): string {
  const move = describeAction(position, aim.action);
  // With the way back to tell, a third sentence would be too much.
  if (aim.wayBack) return sentences(move, describeGain(position, aim), describeWayBack(aim.wayBack));
  return sentences(move, ...describePurpose(position, aim));
}

/** What a move that has just been named is for. A point that tells the gain as well stands alone. */
function describePurpose(position: Position, aim: Aim): string[] {
  const { point, kind, card } = aim;
  const gain = describeGain(position, aim);
  if (!point || (point.kind === 'run' && point.card === card)) return [gain];
  const isWhole =
    point.kind === 'swap' ||
    (kind === 'uncover' && point.kind === 'place' && point.parent === card) ||
    (kind === 'uncover' && point.kind === 'king' && point.child !== undefined) ||
    (kind === 'cell' && point.kind === 'place' && point.child === card);
  return isWhole ? [describePoint(point)] : [describePoint(point), gain];
}

function describeGain(position: Position, { kind, card, further, action }: Aim): string {
  const values = { card: cardLabel(card), pile: pileOf(position, card), further };
  switch (kind) {
    case 'home':
      if (further === 0) return describeHomeMove(position, card, isColumn(action.from));
      return t('{further, plural, one {Then {card} can go home.} other {In # more moves {card} goes home.}}', values);
    case 'column':
      return t(
        '{further, plural, =0 {That empties column {pile}.} one {One more move empties column {pile}.} other {In # more moves column {pile} is empty.}}',
        values,
      );
    case 'cell':
      return t(
        '{further, plural, =0 {That wins back a free cell.} one {Then {card} can leave its free cell.} other {In # more moves {card} leaves its free cell.}}',
        values,
      );
    case 'uncover':
      return t(
        '{further, plural, =0 {That uncovers {card}.} one {One more move uncovers {card}.} other {# more moves uncover {card}.}}',
        values,
      );
  }
}

/** That the card goes home is plain from the move, so this says what comes of it. */
function describeHomeMove(position: Position, card: Card, isFromColumn: boolean): string {
  if (!isFromColumn) return t('That wins back a free cell.');
  const under = position.columns.find((cards) => cards.includes(card))!.at(-2);
  return under === undefined ? t('That empties its column.') : t('That uncovers {card}.', { card: cardLabel(under) });
}

function describePoint(point: Point): string {
  switch (point.kind) {
    case 'holdBack':
      return t('Keep {card} back from its foundation: it has to hold {child}.', {
        card: cardLabel(point.card),
        child: cardLabel(point.child),
      });
    case 'king':
      return point.child === undefined
        ? t('This starts a king’s column.')
        : t('This starts a king’s column, with a place for {child}.', { child: cardLabel(point.child) });
    case 'swap':
      return t('This swap makes room to park {card}.', { card: cardLabel(point.card) });
    case 'spare':
      return point.child === undefined
        ? t('It fits on {parent}, but that card has to move soon.', { parent: cardLabel(point.parent) })
        : t('It fits on {parent}, but {child} needs that place.', {
            parent: cardLabel(point.parent),
            child: cardLabel(point.child),
          });
    case 'place':
      return t('This lets {child} go on {parent}.', {
        parent: cardLabel(point.parent),
        child: cardLabel(point.child),
      });
    case 'run':
      return t('Moving the run uncovers {card}.', { card: cardLabel(point.card) });
  }
}

function describeWayBack({ card, onto }: WayBack): string {
  const values = { card: cardLabel(card) };
  if (typeof onto === 'number')
    return t('You get the last free cell back when {card} goes on {parent}.', {
      ...values,
      parent: cardLabel(onto),
    });
  return onto === 'home'
    ? t('You get the last free cell back when {card} goes home.', values)
    : t('You get the last free cell back when {card} goes to an empty column.', values);
}

export function describeLoss(position: Position, loss: Loss): string {
  return sentences(summarizeLoss(loss), describeOtherSuits(loss), describeMovesLeft(position, loss));
}

/** What a move that has just been named did wrong, and what follows from that. */
export function describeFatal({ difference, loss }: Fatal): string {
  return sentences(difference.cause !== 'subtle' && describeFault(difference), summarizeLoss(loss));
}

/** Why a position is lost, in one sentence. */
export function summarizeLoss({ chief, holder, isHolderCovered }: Loss): string {
  if (chief === undefined) return t('No way to win is left: the solver has ruled out every line.');
  const card = cardLabel(chief);
  if (holder === undefined) {
    const previous = cardLabel(cardOf(rankOf(chief) - 1, suitOf(chief)));
    return t('{card} can never go home: you can uncover it or get {previous} home, but not both.', { card, previous });
  }
  const values = { card, holder: cardLabel(holder) };
  return isHolderCovered
    ? t('{card} can never go home: you run out of room before {holder} can move off it.', values)
    : t('{card} can never go home: {holder} lies over it, and will never have a place to go.', values);
}

/** The suits that stop too, besides that of the card which matters most. */
function describeOtherSuits({ never, chief }: Loss): string | undefined {
  const others = lowestOfEachSuit(never).filter((card) => card !== chief);
  if (others.length === 0) return undefined;
  return t('{cards} {count, plural, one {is} other {are}} stuck too.', {
    cards: list(others.map(cardLabel)),
    count: others.length,
  });
}

/** That no move is left, the board says by itself. */
function describeMovesLeft(position: Position, { left }: Loss): string | undefined {
  if (left.length === 0) return undefined;
  if (left.length > FEW_MOVES) return t('You can try the {count} moves that are left.', { count: left.length });
  const moves = left.map((move) => describeAction(position, { ...move, count: 1 }));
  return t('All that is left to try is {moves}.', { moves: list(moves, 'disjunction') });
}

/** What the played move did wrong, and what the better move does instead. Both have just been named. */
export function describeDifference(difference: Difference): string {
  switch (difference.cause) {
    case 'lastCell':
      return sentences(describeFault(difference), t('The better move keeps one empty.'));
    case 'parked':
      return sentences(describeFault(difference), t('The better move needs no free cell.'));
    case 'wrongCard':
      if (difference.room === 'cells') return describeFault(difference);
      return t(
        '{room, select, cell {The last free cell} column {The empty column} other {The place on {parent}}} was needed for {needed}, not for {card}.',
        { ...roomValues(difference.room), card: cardLabel(difference.card), needed: cardLabel(difference.needed) },
      );
    case 'column':
      return sentences(describeFault(difference), t('The better move keeps it empty.'));
    case 'subtle':
      return t('The two moves look alike. The difference only shows many moves later.');
    default:
      return describeFault(difference);
  }
}

/** What the played move did wrong. It does not give the better move away, so the player can still look for it. */
export function describeFault(difference: Difference): string {
  switch (difference.cause) {
    case 'lastCell':
      return difference.isShut
        ? t('It filled the last free cell, and none of the parked cards has a place to go.')
        : t('It filled the last free cell.');
    case 'parked':
      return t(
        '{left, plural, =0 {It parked {card}, which left no free cell empty.} one {It parked {card}, which left only one free cell empty.} other {It spent a free cell on {card}.}}',
        { card: cardLabel(difference.card), left: difference.left },
      );
    case 'wrongCard':
      if (difference.room === 'cells')
        return t('With {card} parked, too few free cells are left for the better plan.', {
          card: cardLabel(difference.card),
        });
      return t(
        '{room, select, cell {The last free cell} column {The empty column} other {The place on {parent}}} was needed for another card.',
        roomValues(difference.room),
      );
    case 'column':
      return difference.left === 0 ? t('It filled the last empty column.') : t('It filled an empty column.');
    case 'covered':
      return difference.rival === undefined
        ? t('It buried {card}, which has to move soon.', { card: cardLabel(difference.card) })
        : t('It covered {card}, which was needed to hold {rival}.', {
            card: cardLabel(difference.card),
            rival: cardLabel(difference.rival),
          });
    case 'tooSoon': {
      const orphans = list(difference.orphans.map(cardLabel), 'disjunction');
      const values = { card: cardLabel(difference.card), orphans };
      return difference.isAutomatic
        ? t('Autoplay then sent {card} home too soon: it was needed to hold {orphans}.', values)
        : t('{card} went home too soon: it was needed to hold {orphans}.', values);
    }
    case 'missed':
      return describeMissed(difference.goal);
    case 'subtle':
      return t('It looks harmless, and the harm only shows later.');
  }
}

function roomValues(room: Card | 'cell' | 'column'): Values {
  return typeof room === 'number' ? { room: 'card', parent: cardLabel(room) } : { room, parent: '' };
}

function describeMissed(goal: Goal): string {
  if (goal.kind === 'home') return t('It passed up a chance to bring {card} home.', { card: cardLabel(goal.card) });
  return goal.kind === 'column'
    ? t('It passed up a chance to empty a column.')
    : t('It passed up a chance to win back a free cell.');
}

/** A title, such as a puzzle's theme. */
export function ideaTitle(idea: Idea): string {
  const titles: Record<Idea, string> = {
    holdBack: t('Keep a card back from its foundation'),
    king: t('Start a king’s column'),
    swap: t('Swap a card out of a free cell'),
    useColumn: t('Use an empty column'),
    run: t('Move a run to uncover a card'),
    clearColumn: t('Empty a column'),
    winBack: t('Win back a free cell'),
    build: t('Build before you park'),
    dig: t('Dig for a low card'),
    rescue: t('Find the move that saves the game'),
  };
  return titles[idea];
}

/** Why the idea works, in one sentence. */
export function describeIdea(idea: Idea): string {
  const reasons: Record<Idea, string> = {
    holdBack: t('A card that stays in play can still hold a lower one.'),
    king: t('A king that starts a column is in nobody’s way, and a whole run can grow on it.'),
    swap: t('A parked card that finds a place leaves its free cell to a card that has none.'),
    useColumn: t('An empty column holds a card as a free cell does, and you can build on it too.'),
    run: t('A run that moves to another column uncovers a card, and leaves no card parked.'),
    clearColumn: t('An empty column is the best room there is.'),
    winBack: t('Each empty free cell lets you dig one card deeper.'),
    build: t('A card that is built on another takes up no free cell.'),
    dig: t('A suit cannot go home until its lowest card is out.'),
    rescue: t('When room is short, follow each move to its end before you make it.'),
  };
  return reasons[idea];
}

export function describeTakeaway(takeaway: Takeaway): string {
  switch (takeaway.kind) {
    case 'cellsFull':
      return t('All the free cells were full by move {move}. Before you park a card, look for its way out.', takeaway);
    case 'cellsStayedFull':
      return t(
        'The free cells were full from move {move} to the end. Fill the last one only if you can see how to empty one again.',
        takeaway,
      );
    case 'aceBuried':
      return t('You built over {card}, which ended under {under} cards. Build on columns that hide no low card.', {
        card: cardLabel(takeaway.card),
        under: takeaway.under,
      });
    case 'aceLeft':
      return t(
        '{card} was still under {under, plural, one {# card} other {# cards}} at the end. Dig for the aces early, while there is room.',
        { card: cardLabel(takeaway.card), under: takeaway.under },
      );
    case 'restless':
      return t('You moved {card} {times} times. Look for a place where a card can stay until it goes home.', {
        card: cardLabel(takeaway.card),
        times: takeaway.times,
      });
    case 'cellsSpared':
      return t(
        '{most, plural, =0 {You never left a card in a free cell} one {You never left more than one card in the free cells} other {You never left more than # cards in the free cells}}. That room is what lets runs move.',
        takeaway,
      );
    case 'columnEmptied':
      return t(
        'You first emptied a column by move {move}, with {home, plural, =0 {no card} one {# card} other {# cards}} home. The sooner you have one, the more room there is to dig.',
        takeaway,
      );
    case 'noColumn':
      return t('No column was ever empty. Work on a short one: an empty column can hold a whole run.');
  }
}
