// Why a text or a link is refused.
import { type Card, SUIT_SYMBOLS, cardLabel } from '../engine/card';
import type { LinkFault } from '../engine/formats/challengeLink';
import { DIALECT_NAMES } from '../engine/formats/dialect';
import type { WriteFault } from '../engine/formats/exportGame';
import type { Fault } from '../engine/formats/fault';
import { MAX_MOVES, MAX_SINGLE_MOVES, MAX_WORDS } from '../engine/formats/size';
import { GAMES } from '../engine/rules';
import { explainDealIdFault, explainRulesFault, gameTitle } from './games';
import { list } from './numbers';
import { explain } from './refusals';
import { sentences, t } from './t';

const LONGEST_QUOTE = 40;
const MOST_CARDS_NAMED = 6;

/** With its line, for where nothing is underlined. */
export function describeFault(fault: Fault): string {
  const cause = explainFault(fault);
  return fault.place
    ? t('{cause} (line {line, number}).', { cause: cause.replace(/[.。]$/, ''), line: fault.place.line + 1 })
    : cause;
}

/** Each leads with the cause, since a notice shows one line. */
export function explainFault(fault: Fault): string {
  const text = quote(fault.text ?? '');
  switch (fault.code) {
    case 'too-long':
      return t('The text is over 1 MB, too long for a game.');
    case 'too-many-words':
      return t('The text has over {words, number} words, too many for a game.', { words: MAX_WORDS });
    case 'not-plain-text':
      return t('This is not plain text: save it as UTF-8.');
    case 'empty':
      return t('The text holds no deal and no board.');
    case 'not-a-game':
      return t('{text} is neither a deal, such as 617 or R1Z4K9QD, nor part of a board.', { text });
    case 'unknown-dialect':
      return t('The dialect is `{written}` or `{implied}`.', DIALECT_NAMES);
    case 'unknown-title':
      return t('The game {text} is none of {games}.', { text, games: list(Object.values(GAMES).map(gameTitle)) });
    case 'unknown-game':
    case 'fixed-size':
    case 'column-range':
    case 'cell-range':
      return explainRulesFault(fault.code);
    case 'second-game':
      return t('A second game is named: import one at a time.');
    case 'second-deal':
      return t('A second deal begins here: import one at a time.');
    case 'second-board':
      return t('A second board begins here: import one at a time.');
    case 'deal-range':
    case 'deal-syntax':
      return sentences(t('{text} is not a deal.', { text }), explainDealIdFault(fault.code));
    case 'unknown-board':
      return t('This names an imported board, and the text does not give its cards.');
    case 'impossible-result':
      return t('This result claims a win in fewer moves than there are cards.');
    case 'link-syntax':
    case 'link-game':
    case 'link-deal':
    case 'link-target':
      return explainLinkFault(fault.code);
    case 'finished':
      return t('This board is already finished: every card is home.');
    case 'not-a-card':
      return t('{text} is not a card such as 7C, TH or 10♥.', { text });
    case 'not-a-foundation':
      return t('{text} is not a foundation such as H-5 or C-0.', { text });
    case 'foundation-twice':
      return t('The {suit} foundation is given twice.', { suit: SUIT_SYMBOLS.charAt(fault.suit) });
    case 'card-twice': {
      const values = { card: cardLabel(fault.card), line: fault.firstLine + 1 };
      const isOneLine = fault.firstLine === fault.place?.line;
      return sentences(
        isOneLine
          ? t('{card} appears twice.', values)
          : t('{card} appears twice, also on line {line, number}.', values),
        fault.missing.length > 0 && describeMissing(fault.missing),
      );
    }
    case 'cards-missing':
      return describeMissing(fault.missing);
    case 'unread-cards':
      return t('The cards in {text} were not understood: write them after `Freecells:` or `Foundations:`.', { text });
    case 'stray-cell':
      return t('This card does not stand over a free cell.');
    case 'wrong-columns':
      return t('{game} has {columns} columns, and this board has {found}.', {
        game: gameTitle(fault.rules),
        columns: fault.rules.columns,
        found: fault.found,
      });
    case 'wrong-cells':
      return t('This board needs {found, plural, one {# free cell} other {# free cells}}, too many for {game}.', {
        game: gameTitle(fault.rules),
        found: fault.found,
      });
    case 'puzzle':
      return t('This is puzzle {number}: paste it on the board to play it.', { number: fault.number });
    case 'heading-order':
      return t('The columns are out of order.');
    case 'label-order':
      return t('This line is labelled {found}, where {expected} comes next.', {
        found: fault.found,
        expected: fault.expected,
      });
    case 'not-one-move':
      return t('This board does not follow from the one before it by one move.');
    case 'moves-first':
      return t('Moves need a deal or a board before them, as in `617: 83 53 6a`.');
    case 'moves-above-board':
      return t('Moves belong below the board.');
    case 'not-a-move':
      return t('{text} is not a move such as 3a, 72, 6h or 83v2.', { text });
    case 'move-in-remark':
      return t('{text} in this remark may be one of the moves: put it among them, or start the remark with `#`.', {
        text,
      });
    case 'too-many-moves':
      return describeMoveLimit();
    case 'unknown-brace':
      return t('{text} is none of {words}.', { text, words: list(['{or', '{then', '{note'].map(quote)) });
    case 'open-note':
      return t('This note is not closed with `{brace}` on its line.', { brace: '}' });
    case 'open-branch':
      return t('This branch is not closed with `{brace}`.', { brace: '}' });
    case 'brace-first':
      return t('{text} belongs after a move.', { text });
    case 'illegal-move':
      return sentences(
        explain(fault.refusal),
        t('That is move {number, number}, {move}.', { number: fault.number, move: text.replace(/[().]/g, '') }),
        fault.legalIn &&
          t('If this is {game}, add the line `{line}`.', {
            game: gameTitle(fault.legalIn),
            line: `Game: ${fault.legalIn.title}`,
          }),
      );
  }
}

export function explainLinkFault(fault: LinkFault): string {
  switch (fault) {
    case 'link-syntax':
      return t('This link is damaged or cut short.');
    case 'link-game':
      return t('This link names a game that this version does not have.');
    case 'link-deal':
      return t('This link names a deal or a puzzle that does not exist.');
    case 'link-target':
      return t('This link claims a win in fewer moves than there are cards.');
  }
}

export function explainWriteFault(fault: WriteFault): string {
  switch (fault) {
    case 'finished':
      return t('This game starts from a finished board, so there is nothing to write.');
    case 'too-many-moves':
      return sentences(t('With its branches, this game is too long to write.'), describeMoveLimit());
    case 'too-long':
      return t('With its notes, this game is over 1 MB, too long to write.');
  }
}

function describeMissing(missing: readonly Card[]): string {
  const cards = list(missing.slice(0, MOST_CARDS_NAMED).map(cardLabel));
  const count = missing.length;
  return count > MOST_CARDS_NAMED
    ? t('{count} cards are missing from this board, among them {cards}.', { count, cards })
    : t('{count, plural, one {{cards} is} other {{cards} are}} missing from this board.', { count, cards });
}

function describeMoveLimit(): string {
  return t('A game has at most {moves, number} moves, or {single, number} card by card.', {
    moves: MAX_MOVES,
    single: MAX_SINGLE_MOVES,
  });
}

/** The player's own text, cut short and made printable. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/\s/g, ' ').replace(/\p{C}/gu, '\ufffd');
  return `\`${shown}${text.length > LONGEST_QUOTE ? '…' : ''}\``;
}
