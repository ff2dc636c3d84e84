import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK } from '../../../src/engine/card';
import { numberedDeal } from '../../../src/engine/deal';
import { describeFault } from '../../../src/words/faults';
import { describeSkipped, readingTitles } from '../../../src/words/readings';
import { formatPosition } from '../../../src/engine/formats/exportGame';
import { formatLink } from '../../../src/engine/formats/challengeLink';
import { finish } from '../../../src/engine/steps';
import { importGame, importSteps, nodeAt } from '../../../src/engine/formats/importGame';
import { MAX_TEXT_BYTES } from '../../../src/engine/formats/size';
import { moveCount, movesPlayed, positionOf } from '../../../src/engine/game';
import { isWon } from '../../../src/engine/position';
import { GAMES } from '../../../src/engine/rules';
import { allCards, anyRules, cardsText, errorOf, movesText, valueOf } from '../support';
import { CATALOGUE_MOVES, DEAL_1_ROWS, ENDGAME, SOLVER_OUTPUT, labels, read, refusal } from './samples';
import { runs } from '../../seed';

const { freecell } = GAMES;

describe('a whole solution', () => {
  it.each([
    ['from a catalogue', `7851: ${CATALOGUE_MOVES}`, 'implied'],
    ['in capitals, a move a line', `#7851\n${CATALOGUE_MOVES.toUpperCase().replaceAll(' ', '\n')}`, 'implied'],
    [
      'from a catalogue, below its board',
      formatPosition(numberedDeal(freecell, 7851).start) + CATALOGUE_MOVES,
      'implied',
    ],
    ['from fc-solve', `24\n${SOLVER_OUTPUT}`, 'written'],
    ['from fc-solve, below its board', formatPosition(numberedDeal(freecell, 24).start) + SOLVER_OUTPUT, 'written'],
    ['with F for the foundation', `24\n${SOLVER_OUTPUT.replace(/\b(\w)h\b/g, '$1F')}`, 'written'],
  ])('wins %s', (_, text, dialect) => {
    const reading = read(text);
    expect(isWon(positionOf(reading.game))).toBe(true);
    expect(reading.dialect).toBe(dialect);
  });

  it('has a turn for each written move', () => {
    const { game } = read(`7851: ${CATALOGUE_MOVES}`);
    expect([game.turns.length, game.cursor]).toEqual([35, 35]);
  });
});

describe('the two dialects', () => {
  const column5 = (text: string): string => cardsText(read(text).game.turns[0]!.after.columns[4]!);
  /** Nothing here is safe to send home, before or after the run moves. */
  const board = ENDGAME.replace('H-9', 'H-8').replace('TS KH', '9H TS KH');

  it('differ on a bare move to an empty column', () => {
    expect(column5(`Dialect: every move written\n${board}15`)).toBe('TH');
    expect(column5(`Dialect: safe moves implied\n${board}15`)).toBe('KS QH JS TH');
    expect(column5(`${board}15v3`)).toBe('QH JS TH');
  });

  it('take the longest run that has room, in a catalogue', () => {
    const tight = 'Founds: H-8 C-8 D-K S-9\nFC: KC QC JC\nKS QH JS TH\n9H KH\nJH\nQS\n:\nTS\n9C\nTC\n';
    expect(column5(`Dialect: safe moves implied\n${tight}15`)).toBe('JS TH');
  });

  it('read a count in hexadecimal', () => {
    const long = `Game: Baker's Game\nFounds: H-K C-K D-K S-2\n: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n${':\n'.repeat(7)}`;
    expect(column5(`Dialect: every move written\n${long}15va`)).toBe('QS JS TS 9S 8S 7S 6S 5S 4S 3S');
  });

  it('are both offered when both play and end differently', () => {
    const readings = valueOf(importGame('1: 6a 6b', freecell));
    expect(readings.map(({ game }) => movesText(movesPlayed(game)))).toEqual(['6A 6B', '6A 6B 6F 6F BF']);
    expect(readingTitles(readings)).toEqual([
      'Read as deal #1 · FreeCell · Every move written, as by fc-solve',
      'Read as deal #1 · FreeCell · Safe moves implied, as in published catalogues',
    ]);
  });

  it.each([
    ['only one plays', '1: 6a 6b 6h', 3],
    ['both end alike', '1: 3a 32', 2],
    ['the text names one', 'Dialect: safe moves implied\n1: 6a 6b', 5],
    ['fc-solve has signed it', '1: 6a 6b\nThis game is solveable.', 2],
    ['one alone wins', `Founds: H-K C-K D-K S-J\n: QS KS\n${':\n'.repeat(7)}1a`, 3],
  ])('need no question when %s', (_, text, count) => {
    expect(moveCount(read(text).game)).toBe(count);
  });

  it('imply nothing before the first move', () => {
    // A♠ lies exposed in this deal.
    expect(movesText(movesPlayed(read('Dialect: safe moves implied\n24: 4h').game))).toBe('4F');
  });
});

describe('the game', () => {
  it.each([
    ['617', 'bakers', 'bakers'],
    ["Game: Baker's Game\n617", 'freecell', 'bakers'],
    ['Seahaven Towers #617', 'freecell', 'seahaven'],
    ['Game: freecell-8x2\n617', 'bakers', 'freecell-8x2'],
    [DEAL_1_ROWS, 'bakers', 'bakers'],
    [`Game: bakers-9x4\n${ENDGAME}:`, 'freecell', 'bakers-9x4'],
    [formatPosition(numberedDeal(GAMES.eightoff, 1).start), 'freecell', 'eightoff'],
    [formatPosition(numberedDeal(GAMES.seahaven, 1).start), 'freecell', 'seahaven'],
    ['game: bakers\n617', 'freecell', 'bakers'],
    ['Baker’s Game #617', 'freecell', 'bakers'],
    [`Brain Jam (a FreeCell cousin)\n${DEAL_1_ROWS}`, 'freecell', 'bakers'],
    ['Game: FreeCell\n617', 'bakers', 'freecell'],
    [`7851: ${CATALOGUE_MOVES}`, 'bakers', 'freecell'],
  ] as const)('is the one named, else the setting, else the one that is won (%#)', (text, setting, variant) => {
    expect(read(text, GAMES[setting]).game.rules.name).toBe(variant);
  });

  it('is not changed for a few moves that happen to fit the other', () => {
    expect(refusal('1: 28')).toContain(
      "That is move 1, `28`. If this is Baker's Game, add the line `Game: Baker's Game` (line 1)",
    );
  });

  it('is asked about where the board’s shape leaves it open', () => {
    expect(labels(ENDGAME.replace('- -', '- - - - - -'))).toEqual([
      'Read as 8 columns · FreeCell with 8 free cells',
      "Read as 8 columns · Baker's Game with 8 free cells",
      'Read as 8 columns · Eight Off',
    ]);
    expect(labels(DEAL_1_ROWS, GAMES.seahaven)).toEqual([
      'Read as rows, 8 columns · FreeCell',
      "Read as rows, 8 columns · Baker's Game",
    ]);
  });

  it('is never changed once named', () => {
    const [fault] = errorOf(importGame(`Game: Baker's Game\n7851: ${CATALOGUE_MOVES}`, freecell));
    expect(fault).toMatchObject({ refusal: { code: 'no-fit', building: 'suit' }, legalIn: undefined });
  });
});

describe('an illegal move', () => {
  it.each([
    ['1: 3a\n32\n\n7h', 'not-next', 'move 3, `7h` (line 4)'],
    ['1: h1', 'from-foundation', 'move 1, `h1` (line 1)'],
    ['1: 3a (4h)', 'not-next', 'move 2, `4h` (line 1)'],
    [`${ENDGAME}15v5`, 'too-few-cards', 'move 1, `15v5` (line 11)'],
    [`7851: ${CATALOGUE_MOVES.replace('4d 56', '4d 4d')}`, 'cell-taken', 'move 35, `4d` (line 1)'],
  ])('is named with its line and cause (%#)', (text, code, message) => {
    expect(errorOf(importGame(text, freecell))[0]).toMatchObject({ refusal: { code } });
    expect(refusal(text)).toContain(message);
  });
});

describe('what is skipped', () => {
  it.each([
    ['1\n3b 5d\nNext play 52 and you get stuck', ['Next play 52 and you get stuck']],
    ['Hello all\n1\n3b 5d\nWhat now?\n3c', ['Hello all', 'What now?']],
    [`Game #617\n${DEAL_1_ROWS}Thanks`, ['Game #617', 'Thanks']],
    ['Game: FreeCell\nDeal: #1\nDialect: every move written\nMoves:\n3a\nSent from my phone', ['Sent from my phone']],
    [`Baker's Game\n# hard\n\`\`\`text\n1 2 3 4 5 6 7 8\n-----\n${DEAL_1_ROWS}\`\`\``, []],
    [`24\n${SOLVER_OUTPUT}`, []],
  ])('is listed (%#)', (text, lines) => {
    expect(read(text).skipped.map(({ text }) => text)).toEqual(lines);
  });

  it('is named by its first lines', () => {
    expect(describeSkipped(read('Dear all\n617\nThanks\n\nPat\nSent from my phone').skipped)).toBe(
      'Skipped line 1: `Dear all`. Skipped line 3: `Thanks`. Skipped line 5: `Pat`. Skipped 1 more line.',
    );
  });
});

describe('a friend’s result', () => {
  const line = 'FreeCell daily 2026-12-25 (#617): won in 91 moves (par 84), 14,109 points, 3:07';
  const link = 'vscode://freecell-vscode.freecell/challenge/freecell/617/91moves-187s';
  const ofBoard = 'FreeCell B3NV6HST: won in 12 moves, 14,188 points, 0:20';

  it.each([
    line,
    link,
    `${line}, first try, no undos or help ${link}`,
    `Pat 09:41\nI lost #12, but ${line.replace('in 91', 'in\n91')}, so beat that!\n${link.slice(0, -3)}`,
  ])('is a challenge in any game: %j', (text) => {
    expect(read(text, GAMES.seahaven)).toMatchObject({
      deal: numberedDeal(freecell, 617),
      game: { rules: freecell, turns: [] },
      challenge: { target: { moves: 91, milliseconds: 187_000 } },
    });
  });

  it('is asked about where a message holds two', () => {
    expect(labels(`${line}\nFreeCell #5: given up after 3 moves, -3 points, 0:09`)).toEqual([
      '#617, won in 91 moves and 3:07 · FreeCell',
      '#5, not won · FreeCell',
    ]);
  });

  it('on an imported board needs the cards, from its link or from the records', () => {
    const { deal } = read(ENDGAME);
    const target = { moves: 12, milliseconds: 20_000 };
    const withLink = `${ofBoard} ${formatLink({ scheme: 'vscode', extensionId: 'a.b' }, { rules: freecell, deal, target })}`;
    const known = valueOf(finish(importSteps(ofBoard, { fallback: freecell, findDeal: () => deal })));
    expect(refusal(ofBoard)).toMatch(/^This names an imported board/);
    expect([read(withLink), ...known]).toMatchObject([
      { deal, challenge: { target } },
      { deal, challenge: { target } },
    ]);
  });

  it.each([
    [link.slice(0, -3), 'This link is damaged'],
    [line.replace('91', '9'), 'This result claims a win in fewer moves'],
  ])('is refused when it is damaged: %s', (text, cause) => {
    expect(refusal(text)).toContain(cause);
  });
});

describe('places', () => {
  const underlined = (text: string) =>
    errorOf(importGame(text, freecell)).map(({ place }) =>
      text.split('\n')[place!.line]!.substr(place!.column, place!.length),
    );

  it.each([
    [`Dialect: mine\n${DEAL_1_ROWS.replace('KC', 'KX').replace('8S', '8H')}3a zz 3y`, ['mine', 'KX', '8H', 'zz', '3y']],
    ['\ufeff[code]1: 3a\u200b 4h', ['4h']],
    ['1: 3a {or 1h 2h} 32 {or 7h} 8h 8h', ['1h', '7h', '8h']],
    ['1: {note early} {or 3a} 3a', ['{note early}', '{or']],
    ['1: 3a {or 4a {note open\n{32}', ['{note open', '{32']],
    ['1: 3a {or 4a', ['{or']],
    ['1: 5b 13 2d zz 1h', ['zz', '13']],
  ])('mark every fault of %j', (text, words) => {
    expect(underlined(text)).toEqual(words);
  });

  it('give the node under the text cursor', () => {
    const reading = read('Deal: #1\n3a {or 4a 4b}\n32');
    const nodes = [
      [0, 0],
      [1, 0],
      [1, 3],
      [1, 8],
      [1, 12],
      [2, 2],
    ].map(([line, column]) => nodeAt(reading, line!, column!));
    expect(nodes.map((node) => movesText(movesPlayed(reading.game, node)))).toEqual([
      '',
      '3A',
      '3A',
      '4A',
      '4A 4B',
      '3A 32',
    ]);
  });
});

describe('long text', () => {
  const shuttle = `1: 1a ${'ab ba '.repeat(9999)}ab`;

  it('may hold 20,000 moves and no more', () => {
    expect(moveCount(read(shuttle).game)).toBe(20_000);
    expect(refusal(`${shuttle} ba`)).toMatch(/^A game has at most 20,000 moves/);
  });

  it('may hold 200,000 words and no more, on one line too', () => {
    expect(read(`617${' -'.repeat(199_999)}`).deal.id.value).toBe(617);
    expect(refusal(`617${' -'.repeat(200_000)}`)).toMatch(/^The text has over 200,000 words/);
  });

  it('may be 1 MB in UTF-8 and no more', () => {
    expect(read('617'.padEnd(MAX_TEXT_BYTES)).deal.id.value).toBe(617);
    expect(refusal('617'.padEnd(MAX_TEXT_BYTES + 1))).toContain('over 1 MB');
    expect(refusal(`617 # ${'♠'.repeat(MAX_TEXT_BYTES / 3)}`)).toContain('over 1 MB');
  });

  it.each([' ', '1', ',111', '"', ':', '(', 'KS ', 'Game ', 'a\n', '{or ', '{note '])(
    'of "%s" over and over gets a short answer',
    (piece) => {
      expect(refusal(`${piece.repeat(50_000 / piece.length)}x`).length).toBeLessThan(200);
    },
  );
});

describe('any text', () => {
  const samples = fc.constantFrom<string>(
    DEAL_1_ROWS,
    `${ENDGAME}15v3 (5h)`,
    `24\n${SOLVER_OUTPUT}`,
    `7851: ${CATALOGUE_MOVES}`,
  );
  const piece = fc.oneof(
    fc.constantFrom('\n', ' ', ':', '#', '(', ')', '-', ',', '1', '10', 'v2', 'KS', '4h', 'c8', 'FC:', 'Founds:'),
    fc.constantFrom(
      '{or ',
      '{then ',
      '{note ',
      '}',
      '--',
      '\t',
      'Game:',
      'Deal:',
      'Moves:',
      'Dialect:',
      'Row 1',
      'Column 2:',
      'B0F3XW2M',
      '1 2 3 4 5 6 7 8',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const damaged = fc
    .tuple(samples, fc.array(fc.tuple(fc.nat(400), fc.nat(5), piece), { maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), sample),
    );
  const jumbled = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));

  it('gives a whole deck or a reason, and never throws', () => {
    fc.assert(
      fc.property(fc.oneof(damaged, jumbled), anyRules, (text, rules) => {
        const result = importGame(text, rules);
        if (result.ok) for (const { game } of result.value) expect(allCards(positionOf(game))).toEqual(DECK);
        else expect(describeFault(result.error[0]!)).toMatch(/\(line \d+\)\.$|^The text/);
      }),
      { numRuns: runs(800) },
    );
  });
});
