// Players keep these files: a failure here means that saved games would change or stop opening.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Deal, boardDeal, numberedDeal, riffledDeal } from '../../../src/engine/deal';
import { commentsIn } from '../../../src/engine/formats/comments';
import { formatBoard, formatGame, formatPosition, whyUnreadable } from '../../../src/engine/formats/exportGame';
import { type Game, childrenOf, goTo, newGame, play, positionOf, turnAt, withNote } from '../../../src/engine/game';
import { isWon } from '../../../src/engine/position';
import { GAMES, type GameName } from '../../../src/engine/rules';
import { action, anyGame, anyRules, legalActions, position, valueOf } from '../support';
import { CATALOGUE_MOVES, ENDGAME, read } from './samples';
import { runs } from '../../seed';

const endgame = boardDeal(position('KS QH JS TH, TS KH, JH QS, JC QC / - KC / 9H TC KD 9S'));

function played(name: GameName, deal: Deal, actions: readonly string[]): Game {
  return actions.reduce((game, text) => valueOf(play(game, action(text), 'safe')), newGame(GAMES[name], deal.start));
}

const AWKWARD = [
  '}',
  '{or ',
  '{note ',
  '\\',
  '\\n',
  '\n',
  '\r\n',
  ' ',
  '# ',
  '#617',
  'Game: 5',
  'KS QS TS',
  '[code]',
  '\u200d',
  '\u2028',
  '\ud800',
  '\0',
  '｝',
  '{here}',
  '"tableau piles":',
  'H-0 C-0 D-0 S-0',
];

/** A game without the order in which its turns were added. */
function treeOf(game: Game, node = 0): unknown {
  const { action, moves, automatic, note } = turnAt(game, node) ?? {};
  const children = childrenOf(game, node).map((child) => treeOf(game, child));
  children.sort((one, other) => JSON.stringify(one).localeCompare(JSON.stringify(other)));
  return { action, moves, automatic, note, isCursor: node === game.cursor, children };
}

describe('a copied board', () => {
  it('is in Freecell Solver’s format', () => {
    expect(formatBoard(GAMES.bakers, endgame.start)).toBe(`${ENDGAME}Game: Baker's Game\n`);
    expect(formatPosition(numberedDeal(GAMES.freecell, 1).start)).toMatch(
      /^Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n: JD KD /,
    );
  });

  it('reads back as the same position and game', () => {
    fc.assert(
      fc.property(anyGame, anyRules, ({ game }, setting) => {
        fc.pre(!isWon(positionOf(game)));
        const reading = read(formatBoard(game.rules, positionOf(game)), setting);
        expect([reading.deal, reading.game.rules]).toEqual([boardDeal(positionOf(game)), game.rules]);
      }),
      { numRuns: runs(50) },
    );
  });
});

describe('a saved game', () => {
  it.each([
    [
      'a numbered deal',
      numberedDeal(GAMES.freecell, 1),
      'freecell',
      ['3A', '32', '7B', '6C', '6D'],
      'Game: FreeCell\nDeal: #1\nDialect: every move written\nMoves:\n3a 32 7b 6c 6d (6h 6h dh)\n',
    ],
    [
      'an untouched riffled deal',
      riffledDeal(GAMES.bakers, 1995),
      'bakers',
      [],
      "Game: Baker's Game\nDeal: R00001YB\nDialect: every move written\nMoves:\n",
    ],
    [
      'a board',
      endgame,
      'freecell',
      ['15x3', '26'],
      `Game: FreeCell\nDeal: B3NV6HST\n${ENDGAME}Dialect: every move written\nMoves:\n15v3 (5h) 26 (2h 5h)\n`,
    ],
  ] as const)('of %s keeps its text', (_, deal, variant, actions, text) => {
    const game = played(variant, deal, actions);
    expect(formatGame(deal, game)).toBe(text);
    expect(read(text)).toMatchObject({ deal, game });
  });

  it('holds a won catalogue game, turn for turn', () => {
    const { deal, game } = read(`7851: ${CATALOGUE_MOVES}`);
    expect(read(formatGame(deal, game)).game).toEqual(game);
  });

  it('writes branches, undone moves and notes', () => {
    const text =
      'Game: FreeCell\nDeal: #1\nDialect: every move written\nMoves:\n3a {note Frees the 8♦ {soon\\}\\nor not}\n  {or 4a 4b\n    {or 5b}}\n32\n  {then 7b}\n';
    const { deal, game } = read(text);
    expect(game.turns.map(({ parent }) => parent)).toEqual([0, 0, 2, 2, 1, 5]);
    expect([game.cursor, game.tip, game.turns[0]!.note]).toEqual([5, 6, 'Frees the 8♦ {soon}\nor not']);
    expect(formatGame(deal, game)).toBe(text);
  });

  const BRANCHED = 'Game: FreeCell\nDeal: #1\nDialect: every move written\nMoves:\n3a\n  {or 4a {here}\n  4b}\n32\n';

  it('marks the position on a branch that it was copied at', () => {
    const { deal, game, shown } = read(BRANCHED);
    expect([shown, game.cursor]).toEqual([2, 4]);
    expect(formatGame(deal, game, { shown })).toBe(BRANCHED);
  });

  it('keeps the comments of the file that it replaces, each after its move', () => {
    const old =
      '# 2026 notes\nGame: FreeCell\nDeal: #1 # easy\nDialect: every move written\nMoves:\n# the opening\n3a {note # no comment} # first\n{or 4a # worse\n}\n32\n# stuck\n';
    const { deal, game } = read('1: 3a {note # no comment} {or 4a} 32 7b');
    const text = formatGame(deal, game, { comments: commentsIn(old, read(old), game) });
    expect(text).toBe(
      '# 2026 notes\n# easy\nGame: FreeCell\nDeal: #1\nDialect: every move written\nMoves:\n# the opening\n3a {note # no comment} # first\n  {or 4a # worse\n  }\n32\n# stuck\n7b\n',
    );
    expect(read(text)).toMatchObject({ game, skipped: [] });
    expect(formatGame(deal, game, { comments: commentsIn(text, read(text), game) })).toBe(text);
  });

  const anyNote = fc
    .array(fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...AWKWARD)), {
      minLength: 1,
      maxLength: 6,
    })
    .map((pieces) => pieces.join(''));
  const anyEdits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.option(anyNote)), { maxLength: 15 });

  it('reads back whole, whatever the setting', () => {
    fc.assert(
      fc.property(anyGame, anyEdits, fc.nat(), anyRules, ({ deal, game }, edits, cursor, setting) => {
        fc.pre(!isWon(deal.start));
        for (const [node, choice, note] of edits) {
          game = goTo(game, node % (game.turns.length + 1));
          const actions = legalActions(game.rules, positionOf(game), 1 + (choice % 3));
          if (actions.length > 0) game = valueOf(play(game, actions[choice % actions.length]!, 'safe'));
          game = withNote(game, game.cursor, note ?? '');
        }
        game = goTo(game, cursor % (game.turns.length + 1));
        const reading = read(formatGame(deal, game), setting);
        expect([reading.deal, reading.game.rules]).toEqual([deal, game.rules]);
        expect(treeOf(reading.game)).toEqual(treeOf(game));
      }),
      { numRuns: runs(80) },
    );
  });

  it('reads back at the limit of moves, nested as deep as it can be, and is refused beyond it', () => {
    const { deal, game } = read(
      `Dialect: every move written\n1: 1a ${'ab {or ac cd {or ca '.repeat(4999)}ab ba ab${'}'.repeat(9998)}`,
    );
    const text = formatGame(deal, game);
    expect([game.turns.length, whyUnreadable(game, text)]).toEqual([20_000, undefined]);
    expect(read(text).game.turns.map(({ parent }) => parent)).toEqual(game.turns.map(({ parent }) => parent));
    const longer = valueOf(play(game, action('2C'), 'off'));
    expect(whyUnreadable(longer, formatGame(deal, longer))).toBe('too-many-moves');
  });

  it('reads back with a note of nearly 1 MB, and is refused with a longer one', () => {
    const { deal, game } = read('1: 3a');
    const [long, longer] = [520_000, 530_000].map((length) => withNote(game, 1, '}'.repeat(length)));
    expect(read(formatGame(deal, long!)).game).toEqual(long);
    expect(whyUnreadable(longer!, formatGame(deal, longer!))).toBe('too-long');
  });
});
