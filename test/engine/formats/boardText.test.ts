import { describe, expect, it } from 'vitest';
import { boardDeal, numberedDeal } from '../../../src/engine/deal';
import { formatPosition } from '../../../src/engine/formats/exportGame';
import { type Reading, importGame } from '../../../src/engine/formats/importGame';
import { movesPlayed } from '../../../src/engine/game';
import { GAMES } from '../../../src/engine/rules';
import { readingTitles } from '../../../src/words/readings';
import { cardsText, movesText, position, valueOf } from '../support';
import { DEAL_1_COLUMNS, DEAL_1_ROWS, ENDGAME, eachLine, labels, read, refusal, treatment } from './samples';

const DEAL_1 = boardDeal(numberedDeal(GAMES.freecell, 1).start);
const SOLVITAIRE = {
  'tableau piles': [['KS', 'QH', 'JS', '10H'], ['10S', 'KH'], ['JH', 'QS'], ['JC', 'QC'], [], [], [], []],
  cells: ['', 'KC'],
  foundations: ['8H', '9H', '10C', 'KD', '9S'],
};
const SYMBOLS: Record<string, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
const NAMES: Record<string, string> = {
  A: 'Ace',
  T: '10',
  J: 'Jack',
  Q: 'Queen',
  K: 'King',
  C: 'Clubs',
  D: 'Diamonds',
  H: 'Hearts',
  S: 'Spades',
};
const HOLLOW: Record<string, string> = { C: '♧', D: '♢', H: '♡', S: '♤' };

describe.each([
  ['columns', DEAL_1_COLUMNS, 'Column'],
  ['rows', DEAL_1_ROWS, 'Row'],
])('a board in %s', (_, board, noun) => {
  it.each([
    ['as it is', board],
    ['in lower case', board.toLowerCase()],
    ['with 10 for T', board.replaceAll('T', '10')],
    ['with suit symbols', board.replace(/[CDHS]/g, (suit) => SYMBOLS[suit]!)],
    ['with hollow symbols', board.replace(/[CDHS]/g, (suit) => HOLLOW[suit]!)],
    ['with emoji', board.replace(/[CDHS]/g, (suit) => `${SYMBOLS[suit]}\ufe0f`)],
    ['with commas', board.replaceAll(' ', ', ')],
    ['with dashes', board.replaceAll(' ', ' - ')],
    ['in a terminal’s colours', board.replace(/\w[DH]/g, '\x1b[1;31m$&\x1b[0m')],
    ['with tabs', board.replaceAll(' ', '\t')],
    ['with no-break spaces', board.replaceAll(' ', '\u00a0')],
    ['from a spreadsheet', board.replace(/\w+/g, '"$&"').replaceAll(' ', ';')],
    ['as a Markdown table', eachLine(board, (line) => `| ${line.replaceAll(' ', ' | ')} |\n|:--|--:|`)],
    ['with a BOM and CRLF', `\ufeff${board.replaceAll('\n', '\r\n')}`],
    ['with CR', board.replaceAll('\n', '\r')],
    ['indented, with blank lines', eachLine(board, (line) => `\n  ${line} `)],
    ['with comments', eachLine(board, (line) => `# KS QS JS\n${line} # hard`)],
    ['under a title', `Puzzle of the week, as printed\n=====\n${board}`],
    ['between words that could be labels', `Tableau:\n${board}Stack:`],
    ['under its own width', `Columns: 8\n${board}`],
    ['under another deal’s number', `Game #617\n${board}`],
    ['under a numbered comment', `#617\n${board}`],
    ['with numbered lines', eachLine(board, (line, number) => `${number}: ${line}`)],
    ['with numbers alone before the lines', eachLine(board, (line, number) => `${number} ${line}`)],
    ['with a sentence after it', `${board}Can anyone free the AH? It is as bad as 11982.`],
    ['with a word after it', `${board}\nThanks!`],
    ['with a bare word after it', `${board}Thanks`],
    ['over a signature', `${board}\n-- \nPat\nHome: 555 0100`],
    ['with a word of another language before each line', eachLine(board, (line, number) => `Reihe ${number}: ${line}`)],
    [
      'as a Markdown table with its first line ruled off',
      eachLine(board, (line, number) => `| ${line.replaceAll(' ', ' | ')} |${number === 1 ? '\n|---|---|' : ''}`),
    ],
    ['in a forum’s tags', `[code]${board.trimEnd()}[/code]`],
    ['in a Markdown fence', `\`\`\`text\n${board}\`\`\``],
    ['quoted in a mail', eachLine(board, (line) => `> ${line}`)],
    ['as a list', eachLine(board, (line) => `- ${line}`)],
    ['in full-width characters', board.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))],
    ['with 1 for the ace', board.replaceAll('A', '1')],
    [
      'with German ranks',
      board
        .replace(/[CDHS]/g, (suit) => SYMBOLS[suit]!)
        .replaceAll('J', 'B')
        .replaceAll('Q', 'D'),
    ],
    [
      'with French ranks',
      board.replace(/[CDHS]/g, (suit) => SYMBOLS[suit]!).replace(/[JQK]/g, (rank) => 'VDR'['JQK'.indexOf(rank)]!),
    ],
    [
      'with English names',
      board.replace(/(\w)(\w)/g, (_, rank: string, suit: string) => `${NAMES[rank] ?? rank} of ${NAMES[suit]},`),
    ],
    ['with a stray space among commas', board.replaceAll(' ', ',').replace('6S', ' 6S ')],
    ['above a plea', `${board}\nIf anyone can solve this please tell me`],
    ['above a remark with a number', `${board}3 days and still stuck`],
    ['above a short name', `${board}Thanks,\nEd`],
    ['with the suit first', board.replace(/(\w)(\w)/g, '$2$1')],
    ['with # in its labels', eachLine(board, (line, number) => `${noun} #${number}: ${line}`)],
    ['with a colon before each line', eachLine(board, (line) => `: ${line}`)],
    ['with nothing at the top', `Foundations: none\nFreecells: none\n${board}`],
    ['with named lines', eachLine(board, (line, number) => `${noun} ${number}: ${line}`)],
  ])('is read %s', (_, text) => {
    expect([read(text).deal, treatment(text)]).toEqual([DEAL_1, 'at once']);
  });

  it.each([
    ['3c 3d', '3C 3D'],
    ['Moves: 3a\n32', '3A 32'],
  ])('is followed by moves, even ones that look like cards: %j', (moves, played) => {
    const text = `Dialect: every move written\n${board}${moves}`;
    expect(movesText(movesPlayed(read(text).game))).toBe(played);
  });
});

describe('a board in rows', () => {
  it.each([
    ['under column numbers', `1  2  3  4  5  6  7  8\n${DEAL_1_ROWS}`],
    ['under column names', `C1 C2 C3 C4 C5 C6 C7 C8\n${DEAL_1_ROWS}`],
    ['over column numbers', `${DEAL_1_ROWS}1  2  3  4  5  6  7  8`],
    ['on one line', DEAL_1_ROWS.replaceAll('\n', ' ')],
  ])('may stand %s', (_, text) => {
    expect(read(text).deal).toEqual(DEAL_1);
  });

  it.each(['6S 9C -- 6H -- 2H -- --', '6S 9C    6H    2H'])('keeps the gaps of the last row %s', (row) => {
    const { columns } = read(DEAL_1_ROWS.replace('6S 9C 2H 6H', row)).deal.start;
    expect(cardsText(columns.map((cards) => cards.at(-1)!))).toBe('6S 9C 8D 6H 6C 2H 8C TC');
  });

  it('is asked about where spaces may be one gap that lines up, or three that do not', () => {
    const lastCards = ({ deal }: Reading) => cardsText(deal.start.columns.map((cards) => cards.at(-1)!));
    const readings = valueOf(importGame(DEAL_1_ROWS.replace('6S 9C 2H 6H', '6S    9C 2H 6H '), GAMES.freecell));
    expect(readings.map(lastCards)).toEqual(['6S 8S 8D QS 9C 2H 6H TC', '6S 8S 9C 2H 6H 3D 8C TC']);
  });

  it('is not eight columns for being eight rows tall', () => {
    const { columns } = read(DEAL_1_ROWS.replace('2H 6H', '2H\n   6H')).deal.start;
    expect(cardsText(columns[1]!)).toBe('2D KC KS 5C TD 8S 9C 6H');
  });

  it('is asked about when a stray line break makes it eight lines', () => {
    const readings = valueOf(importGame(DEAL_1_ROWS.replace(' JS', '\nJS'), GAMES.freecell));
    expect(readingTitles(readings)).toEqual([
      'Read as a new deal, row by row · FreeCell',
      'Read as 8 columns · FreeCell',
    ]);
    expect(readings[0]!.deal).toEqual(DEAL_1);
  });

  it('is not closed up because its game rules out every other reading', () => {
    const rows = DEAL_1_ROWS.match(/(?:\S+\s){6}/g)!
      .slice(0, 7)
      .map((row) => row.replaceAll('\n', ' '));
    const text = ['Game: freecell-6x4', ...rows, '8D QS  6C 3D 8C', 'TC 6S  9C 2H 6H'].join('\n');
    expect(treatment(text)).toBe('in doubt');
  });

  it('is in doubt when its gaps may have been closed up', () => {
    expect(treatment(`Freecells: 6H\n${DEAL_1_ROWS.replace(' 6H', '')}`)).toBe('in doubt');
  });
});

describe('a board in mid-game', () => {
  const expected = position('KS QH JS TH, TS KH, JH QS, JC QC / - KC / 9H TC KD 9S');

  it.each([
    ['as it is', ENDGAME],
    ['with short labels', ENDGAME.replace('Foundations', 'Founds').replace('Freecells', 'FC')],
    ['with Home as a label', ENDGAME.replace('Foundations', 'Home')],
    ['with both labels on one line', ENDGAME.replace('\nFreecells', '  Freecells')],
    ['with both on one line, the free cells first', ENDGAME.replace(/(.*)\n(.*)/, '$2 | $1')],
    ['with a word before each column', ENDGAME.replace(/^:/gm, 'cascade:')],
    ['with any word before each column', ENDGAME.replace(/^:/gm, 'Spalte:')],
    ['quoted twice in a mail', eachLine(ENDGAME, (line) => `> > ${line}`)],
    [
      'with its top row below the labels',
      ENDGAME.replace('Foundations: ', 'Foundations:\n').replace('Freecells: ', 'Free cells:\n'),
    ],
    ['with a column that was wrapped', ENDGAME.replace(' JS TH', '\nJS TH')],
    ['with a line break lost', ENDGAME.replace('TH\n', 'TH ')],
    ['with stars', ENDGAME.replace('- KC - -', '* KC')],
    ['with padding', ENDGAME.replace(' - KC - -', '      KC        ')],
    ['with trimmed padding', ENDGAME.replace(' - KC - -', '      KC')],
    ['with empty cells', ENDGAME.replace(' - KC - -', '\t\tKC\t\t')],
    ['with commas', ENDGAME.replaceAll(' ', ',')],
    ['in lower case, with 10', ENDGAME.replaceAll('T', '10').toLowerCase()],
    ['with top cards for foundations', ENDGAME.replace('H-9 C-T D-K S-9', '9♥ 10♣ K♦ 9♠')],
    ['with its top row last', ENDGAME.replace(/^(.*\n.*\n)([^]*)/, '$2$1')],
    ['with colons only on empty columns', ENDGAME.replace(/^: /gm, '')],
    ['with numbered columns', eachLine(ENDGAME, (line, number) => line.replace(/^:/, `${number - 2}:`))],
    [
      'with the word empty',
      eachLine(ENDGAME, (line, number) => line.replace(/^:$/, ': empty').replace(/^:/, `${number - 2}:`)),
    ],
    ['as Solvitaire’s JSON', JSON.stringify(SOLVITAIRE)],
    ['as Solvitaire’s JSON, indented', JSON.stringify(SOLVITAIRE, null, 2)],
    ['as a step of fc-solve’s', `Move a card from stack 6 to freecell 1\n\n${ENDGAME}\n\n====================\n`],
  ])('is read %s', (_, text) => {
    expect(read(text).deal.start).toEqual(expected);
  });

  it('has an empty column for a blank line or a dash', () => {
    const { columns } = read('Founds: H-9 C-T D-K S-9\nKS QH JS\n\nTS KH\nJH QS TH\n-\nJC\nQC\nKC\n').deal.start;
    expect(columns.map(cardsText)).toEqual(['KS QH JS', '', 'TS KH', 'JH QS TH', '', 'JC', 'QC', 'KC']);
  });

  it('does not take the move from cell C to a column for a label', () => {
    const text = `${ENDGAME.replace('- KC - -', '- - KC -')}c8 1h`;
    expect(movesText(movesPlayed(read(`Dialect: every move written\n${text}`).game))).toBe('C8 1F');
  });
});

describe('the table as it looks on screen', () => {
  const rows = 'KS  TS  JH  JC\nQH  KH  QS  QC\nJS\nTH';
  const rule = '-'.repeat(32);
  const aces = `JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S 2H QC KH 3H
2S KS 9D QD JS 6H 9C 3C
4C 5C TS QH 4H 6S 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS`;

  it.each([
    ['with bars', `..  KC  ..  .. || 9H  TC  KD  9S\n${rule}\n${rows}`],
    ['with a bar alone', `--  KC  --  -- | 9H  TC  KD  9S\n${rows}`],
    ['over a rule', `--  KC  --  --  9H  TC  KD  9S\n${rule}\n${rows}`],
    ['over a blank line', `[  ] [KC] [  ] [  ]  [9H] [TC] [KD] [9S]\n\n${rows.replaceAll('  ', '   ')}`],
    ['with the foundations on the left', `9H  TC  KD  9S || ..  KC  ..  ..\n${rule}\n${rows}`],
  ])('is read %s', (_, text) => {
    expect(read(text).deal).toEqual(read(ENDGAME).deal);
  });

  it('has its top row read as that, although the same cards would fill the columns', () => {
    const { cells, foundations } = read(`6C 3D 8C TC AC AS AH AD\n${rule}\n${aces}`.replaceAll(' ', '  ')).deal.start;
    expect([cardsText(cells as number[]), foundations]).toEqual(['6C 3D 8C TC', [1, 1, 1, 1]]);
    expect(treatment(`6C 3D 8C TC AC AS AH AD\n${rule}\n${aces}`)).toBe('in doubt');
  });

  it('is asked about where aces may be at home or in the free cells', () => {
    const text = `AC AS .. .. || AH AD .. ..\n${aces} 6C 3D 8C TC`;
    expect(labels(text)).toEqual([
      'Read as rows, 8 columns · FreeCell',
      'Read as rows, 8 columns · Free cells on the right · FreeCell',
    ]);
  });

  it('is in doubt once a forum has closed its gaps', () => {
    const forum = `Freecells: 6H 2H 8D 6C
${DEAL_1_ROWS.split('\n').slice(0, 4).join('\n')}
3S TD 4S TH 2C JH 7D
6D 8S QS 3D 8C TC
6S 9C
8H`;
    expect(treatment(forum)).toBe('in doubt');
  });

  it('is not eight columns for being seven rows below its free cells', () => {
    expect(treatment(`2H 6H\n${DEAL_1_ROWS.replace(' 2H 6H', '')}`)).toBe('in doubt');
  });
});

describe('a board that needs an assumption', () => {
  const seahaven = formatPosition(numberedDeal(GAMES.seahaven, 1).start);

  it.each([
    ['at once', 'in Freecell Solver’s format', ENDGAME],
    ['at once', 'of the game that it names', `${seahaven}Game: Seahaven Towers`],
    ['shown', 'of another game that it does not name', seahaven],
    ['shown', 'with more free cells', ENDGAME.replace('- -', '- - -')],
    ['shown', 'in rows with gaps', DEAL_1_ROWS.replace('2H 6H', '   2H 6H')],
    ['in doubt', 'with a column too many', `${ENDGAME}:`],
    ['in doubt', 'with a line break in the wrong place', DEAL_1_ROWS.replace(' 5H\n', '\n5H ')],
    [
      'in doubt',
      'of columns under a heading for rows',
      `1 2 3 4 5 6 7 8\n${DEAL_1_COLUMNS.replace(' TC', '').replace('6S', '6S TC')}`,
    ],
    ['in doubt', 'above moves in another notation', `${DEAL_1_ROWS}6S to the first free cell`],
  ])('is treated as "%s" %s', (expected, _, text) => {
    expect(treatment(text)).toBe(expected);
  });

  it('is first offered with the empty column that was left out', () => {
    const readings = valueOf(importGame(ENDGAME.replace(':\n', ''), GAMES.freecell));
    expect(readingTitles(readings)).toEqual([
      'Read as 7 columns and 1 empty one · FreeCell',
      'Read as 7 columns · FreeCell with 7 columns',
    ]);
    expect(readings[0]!.deal).toEqual(read(ENDGAME).deal);
  });

  it.each([
    ['two columns on one line', DEAL_1_COLUMNS.replace('\n', ' ')],
    ['a column on two lines', DEAL_1_COLUMNS.replace(' 4C', '\n4C')],
    ['every row wrapped', DEAL_1_ROWS.replace(/^((?:\S+ ){6}\S+) /gm, '$1\n')],
  ])('is first offered as the new deal that it was, with %s', (_, text) => {
    expect([treatment(text), valueOf(importGame(text, GAMES.freecell))[0]!.deal]).toEqual(['in doubt', DEAL_1]);
  });
});

describe('a faulty board', () => {
  it.each([
    [DEAL_1_COLUMNS.replace('7C ', ''), 1, '7♣ is missing'],
    [`${DEAL_1_ROWS.replace(' 7C', '')}3a 32`, 1, '7♣ is missing'],
    [DEAL_1_COLUMNS.replace('7C', '7H'), 7, '7♥ appears twice, also on line 6. 7♣ is missing'],
    [DEAL_1_ROWS.replace('7C', '7H'), 1, '7♥ appears twice. 7♣ is missing'],
    [`Foundations: H-A\n${DEAL_1_COLUMNS}`, 8, 'A♥ appears twice, also on line 1'],
    [DEAL_1_COLUMNS.replace('TS', '0S'), 3, '`0S` is not a card'],
    [ENDGAME.replace('KS', 'stray words here, four more KS'), 3, '`stray` is not a card'],
    [DEAL_1_COLUMNS.replace('JD', 'J'), 1, '`J` is not a card'],
    [`8 7 6 5 4 3 2 1\n${DEAL_1_ROWS}`, 1, 'The columns are out of order'],
    [`${ENDGAME}:\n:\n:`, 3, 'A game has 6 to 10 columns'],
    [`Game: Eight Off\n${ENDGAME}:`, 4, 'Eight Off has 8 columns, and this board has 9'],
    [`Foundations: H-K C-K D-K S-K\n${':\n'.repeat(8)}`, 2, 'This board is already finished'],
    [eachLine(DEAL_1_COLUMNS, (line, number) => `${9 - number}: ${line}`), 1, 'This line is labelled 8'],
    [ENDGAME.replace('H-9', 'H-X'), 1, '`H-X` is not a foundation'],
    [ENDGAME.replace('C-T', 'H-9'), 1, 'The ♥ foundation is given twice'],
    [ENDGAME.replace('KC', 'KX'), 2, '`KX` is not a card'],
    [ENDGAME.replace('- KC - -', '- - - - - - - - KC'), 3, 'A game has 0 to 8 free cells'],
    [`${ENDGAME}Game: freecell-8x1`, 3, 'This board needs 2 free cells, too many for FreeCell with 1 free cell'],
    [
      eachLine(DEAL_1_COLUMNS, (line, number) => `${number}: ${line.replaceAll(' ', '-')}`),
      1,
      '`JD-KD-2S-4C-3S-6D-6S` is not a card',
    ],
    [eachLine(DEAL_1_COLUMNS, (line, number) => `${number}: ${line.replace(/[CDHS]/g, 'P')}`), 1, '`JP` is not a card'],
    [ENDGAME.replace(': TS KH', 'see the picture\n: TS KH'), 4, '`see` is not a card'],
    [ENDGAME.replace('Freecells: - KC - -', 'parked b:KC'), 2, 'The cards in `parked b:KC` were not understood'],
    [ENDGAME + ENDGAME, 11, 'A second board'],
    [DEAL_1_ROWS + DEAL_1_ROWS, 8, 'A second board'],
    [`3a 32\n${DEAL_1_ROWS}`, 1, 'Moves belong below the board'],
  ])('is refused with its line and cause (%#)', (text, line, cause) => {
    expect(refusal(text).slice(0, cause.length)).toBe(cause);
    expect(/\(line (\d+)\)\.$/.exec(refusal(text))?.[1]).toBe(line?.toString());
  });
});
