// Why a text or a link is refused, what was skipped in it, and what tells its readings apart.
import { type Card, SUIT_SYMBOLS, cardLabel } from '../engine/card';
import { formatDealId } from '../engine/deal';
import type { LinkFault } from '../engine/formats/challengeLink';
import { DIALECT_NAMES } from '../engine/formats/dialect';
import type { WriteFault } from '../engine/formats/exportGame';
import type { Excerpt, Fault } from '../engine/formats/fault';
import type { Reading } from '../engine/formats/importGame';
import { MAX_MOVES, MAX_SINGLE_MOVES, MAX_WORDS } from '../engine/formats/size';
import { GAMES } from '../engine/rules';
import { explainDealIdFault, explainRulesFault, gameTitle } from './games';
import { duration, list } from './numbers';
import { explain } from './refusals';
import { sentences, t } from './t';

const LONGEST_QUOTE = 40;
const MOST_CARDS_NAMED = 6;
const MOST_LINES_NAMED = 3;

/** With its line, for where nothing is underlined. */
export function describeFault(fault: Fault): string {
  const cause = explainFault(fault);
  return fault.place ? t('{cause} (line {line, number})', { cause, line: fault.place.line + 1 }) : cause;
}

/** Each leads with the cause, since a notice shows one line. */
export function explainFault(fault: Fault): string {
  const text = quote(fault.text ?? '');
  switch (fault.code) {
    case 'too-long':
      return t('The text is over 1 MB, too long for a game');
    case 'too-many-words':
      return t('The text has over {words, number} words, too many for a game', { words: MAX_WORDS });
    case 'not-plain-text':
      return t('This is not plain text: save it as UTF-8');
    case 'empty':
      return t('The text holds no deal and no board');
    case 'not-a-game':
      return t('{text} is neither a deal, such as 617 or R1Z4K9QD, nor part of a board', { text });
    case 'unknown-dialect':
      return t('The dialect is `{written}` or `{implied}`', DIALECT_NAMES);
    case 'unknown-title':
      return t('The game {text} is none of {games}', { text, games: list(Object.values(GAMES).map(gameTitle)) });
    case 'unknown-game':
    case 'fixed-size':
    case 'column-range':
    case 'cell-range':
      return explainRulesFault(fault.code);
    case 'size-apart':
      return t('A size belongs in the name of the game, as in `{example}`', { example: 'Game: freecell-6x4' });
    case 'second-game':
      return t('A second game is named: import one at a time');
    case 'second-deal':
      return t('A second deal begins here: import one at a time');
    case 'second-board':
      return t('A second board begins here: import one at a time');
    case 'deal-range':
    case 'deal-syntax':
      return sentences(t('{text} is not a deal', { text }), explainDealIdFault(fault.code));
    case 'unknown-board':
      return t('This names an imported board, and the text does not give its cards');
    case 'impossible-result':
      return t('This result claims a win in fewer moves than there are cards');
    case 'link-syntax':
    case 'link-game':
    case 'link-deal':
    case 'link-target':
      return explainLinkFault(fault.code);
    case 'finished':
      return t('This board is already finished: every card is home');
    case 'not-a-card':
      return t('{text} is not a card such as 7C, TH or 10♥', { text });
    case 'not-a-foundation':
      return t('{text} is not a foundation such as H-5 or C-0', { text });
    case 'foundation-twice':
      return t('The {suit} foundation is given twice', { suit: SUIT_SYMBOLS.charAt(fault.suit) });
    case 'card-twice': {
      const values = { card: cardLabel(fault.card), line: fault.firstLine + 1 };
      const isOneLine = fault.firstLine === fault.place?.line;
      return sentences(
        isOneLine ? t('{card} appears twice', values) : t('{card} appears twice, also on line {line, number}', values),
        fault.missing.length > 0 && describeMissing(fault.missing),
      );
    }
    case 'cards-missing':
      return describeMissing(fault.missing);
    case 'stray-cell':
      return t('This card does not stand over a free cell');
    case 'wrong-columns':
      return t('{game} has {columns} columns, and this board has {found}', {
        game: gameTitle(fault.rules),
        columns: fault.rules.columns,
        found: fault.found,
      });
    case 'wrong-cells':
      return t('This board needs {found, plural, one {# free cell} other {# free cells}}, too many for {game}', {
        game: gameTitle(fault.rules),
        found: fault.found,
      });
    case 'lost-gaps':
      return t(
        'These rows have lost their gaps, so the columns of their cards are unknown: write `--` for each gap. If each line is a column, start it with `:`',
      );
    case 'hidden-columns':
      return t(
        'These lines may be columns, or rows that have lost their gaps: start each column with `:`, or write `--` for each gap in a row',
      );
    case 'below-gap':
      return t('This card stands below a gap in its column');
    case 'ragged-row':
      return t('This row has no cards, or fewer than the row below it');
    case 'heading-order':
      return t('The columns are out of order');
    case 'label-order':
      return t('This line is labelled {found}, where {expected} comes next', {
        found: fault.found,
        expected: fault.expected,
      });
    case 'broken-deal':
      return t('A row or column of this new deal is broken in two at the end of this line');
    case 'column-count':
      return t(
        '{found, plural, one {# line of cards is} other {# lines of cards are}} not {expected} columns: start each column with `:`, an empty one too',
        { found: fault.found, expected: fault.expected },
      );
    case 'not-one-move':
      return t('This board does not follow from the one before it by one move');
    case 'moves-first':
      return t('Moves need a deal or a board before them, as in `617: 83 53 6a`');
    case 'moves-above-board':
      return t('Moves belong below the board');
    case 'not-a-move':
      return t('{text} is not a move such as 3a, 72, 6h or 83v2', { text });
    case 'move-in-remark':
      return t('{text} in this remark may be one of the moves: put it among them, or start the remark with `#`', {
        text,
      });
    case 'too-many-moves':
      return describeMoveLimit();
    case 'unknown-brace':
      return t('{text} is none of {words}', { text, words: list(['{or', '{then', '{note'].map(quote)) });
    case 'open-note':
      return t('This note is not closed with `{brace}` on its line', { brace: '}' });
    case 'open-branch':
      return t('This branch is not closed with `{brace}`', { brace: '}' });
    case 'brace-first':
      return t('{text} belongs after a move', { text });
    case 'illegal-move':
      return sentences(
        explain(fault.refusal),
        t('That is move {number, number}, {move}', { number: fault.number, move: text.replace(/[().]/g, '') }),
        fault.legalIn &&
          t('If this is {game}, add the line `{line}`', {
            game: gameTitle(fault.legalIn),
            line: `Game: ${fault.legalIn.title}`,
          }),
      );
  }
}

export function explainLinkFault(fault: LinkFault): string {
  switch (fault) {
    case 'link-syntax':
      return t('This challenge link is damaged or cut short');
    case 'link-game':
      return t('This challenge link names a game that this version does not have');
    case 'link-deal':
      return t('This challenge link names a deal that does not exist');
    case 'link-target':
      return t('This challenge link claims a win in fewer moves than there are cards');
  }
}

export function explainWriteFault(fault: WriteFault): string {
  switch (fault) {
    case 'finished':
      return t('This game starts from a finished board, so there is nothing to write');
    case 'too-many-moves':
      return sentences(t('With its branches, this game is too long to write'), describeMoveLimit());
    case 'too-long':
      return t('With its notes, this game is over 1 MB, too long to write');
  }
}

/** Nothing if nothing was skipped. */
export function describeSkipped(skipped: readonly Excerpt[]): string | undefined {
  if (skipped.length === 0) return undefined;
  const named = skipped.slice(0, MOST_LINES_NAMED);
  const more = skipped.length - named.length;
  return sentences(
    ...named.map(({ place, text }) =>
      t('Skipped line {line, number}: {text}', { line: place.line + 1, text: quote(text) }),
    ),
    more > 0 && t('Skipped {more, plural, one {# more line} other {# more lines}}', { more }),
  );
}

/** For each reading of a text, what tells it from the others. */
export function readingTitles(readings: readonly Reading[]): string[] {
  const aspects = [layoutTitle, ({ game }: Reading): string => gameTitle(game.rules), challengeTitle, dialectTitle];
  const differing = aspects.filter((aspect) => new Set(readings.map(aspect)).size > 1);
  return readings.map((reading) => differing.map((aspect) => aspect(reading)).join(' · '));
}

function layoutTitle({ layout }: Reading): string {
  switch (layout) {
    case 'columns':
      return t('Each line is a column');
    case 'blank-columns':
      return t('Each line is a column, and a blank line an empty one');
    case 'last-columns-empty':
      return t('Each line is a column, and the last ones are empty');
    case 'rows':
      return t('Each line is a row');
    case 'spaced-rows':
      return t('Each line is a row, with one space for a gap');
    case 'broken-rows':
      return t('A new deal in rows, with a stray line break');
    case 'cells-right':
      return t('Each line is a row, and the free cells are on the right');
    default:
      return '';
  }
}

function challengeTitle({ deal, challenge }: Reading): string {
  if (!challenge) return '';
  const id = formatDealId(deal.id);
  if (!challenge.target) return t('{id}, given up', { id });
  const { moves, milliseconds } = challenge.target;
  return t('{id}, won in {moves, plural, one {# move} other {# moves}} and {time}', {
    id,
    moves,
    time: duration(milliseconds),
  });
}

function dialectTitle({ dialect }: Reading): string {
  return dialect === 'written'
    ? t('Every move written, as by fc-solve')
    : t('Safe moves implied, as in published catalogues');
}

function describeMissing(missing: readonly Card[]): string {
  const cards = list(missing.slice(0, MOST_CARDS_NAMED).map(cardLabel));
  const count = missing.length;
  return count > MOST_CARDS_NAMED
    ? t('{count} cards are missing from this board, among them {cards}', { count, cards })
    : t('{count, plural, one {{cards} is} other {{cards} are}} missing from this board', { count, cards });
}

function describeMoveLimit(): string {
  return t('A game has at most {moves, number} moves, or {single, number} card by card', {
    moves: MAX_MOVES,
    single: MAX_SINGLE_MOVES,
  });
}

/** The player's own text, cut short and made printable. */
function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/\s/g, ' ').replace(/\p{C}/gu, '\ufffd');
  return `\`${shown}${text.length > LONGEST_QUOTE ? '…' : ''}\``;
}
