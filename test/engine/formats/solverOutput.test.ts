// The forms in which Freecell Solver 5.0.0 prints a solution.
import { describe, expect, it } from 'vitest';
import { movesPlayed, positionOf } from '../../../src/engine/game';
import { isWon } from '../../../src/engine/position';
import { cardsText, movesText } from '../support';
import { ENDGAME, SOLVER_OUTPUT, read, refusal } from './samples';

const BANNER = '-=-=-=-=-=-=-=-=-=-=-=-\n\n';
const RULER = '\n\n====================\n\n';
const SENTENCES = ['Move 2 cards from stack 0 to stack 4', 'Move a card from freecell 1 to freecell 0'];

const MOVED = ENDGAME.replace('QH JS TH', 'QH').replace(':\n', ': JS TH\n');
const PARSEABLE = [ENDGAME, MOVED, MOVED.replace('- KC', 'KC -')].map((board) =>
  board.replace(/(?<=Freecells:.*) (\S+)/g, (_, held) => held.replace('-', '').padStart(4)),
);

const display = (cells: string, rows: string) =>
  `${cells.padEnd(24)}H-9 C-10 D-K S-9\n--- --- --- --- \n\n\n${' -- '.repeat(8)}\n${rows}`;
const AFTER_RUN = ' KS 10S  JH  JC  JS\n QH  KH  QS  QC 10H';
const DISPLAYED = [
  display('     KC', ' KS 10S  JH  JC\n QH  KH  QS  QC\n JS\n10H'),
  display('     KC', AFTER_RUN),
  display(' KC', AFTER_RUN),
];

const withMoves = (boards: string[], moves: string[]) =>
  BANNER + boards.map((board, step) => (step > 0 ? `${moves[step - 1]}\n\n${board}` : board)).join(RULER);

describe('fc-solve’s output', () => {
  it.each([
    ['by default', BANNER + DISPLAYED.join(RULER)],
    ['below the board that it was given', ENDGAME + BANNER + DISPLAYED.join(RULER)],
    ['with -sam', withMoves(DISPLAYED, SENTENCES)],
    ['with -sam -p -t', withMoves(PARSEABLE, SENTENCES)],
    ['with -sam -p -t -sn', withMoves(PARSEABLE, ['15', 'ba'])],
    ['with -m', ENDGAME + BANNER + SENTENCES.join(RULER)],
  ])('is read %s', (_, text) => {
    const { deal, game } = read(text);
    expect(deal).toEqual(read(ENDGAME).deal);
    expect(positionOf(game)).toEqual(read(PARSEABLE[2]!).deal.start);
    expect(game.turns.map(({ action }) => action.count)).toEqual([2, 1]);
  });

  it('is refused where a step is missing', () => {
    expect(refusal(DISPLAYED[0] + RULER + DISPLAYED[2])).toMatch(/^This board does not follow/);
  });

  it('wins with -sn, which leaves out the size of a run to an empty column', () => {
    const { game } = read(`24\n${SOLVER_OUTPUT.replace('v3', '')}`);
    expect(isWon(positionOf(game))).toBe(true);
    expect(game).toEqual(read(`24\n${SOLVER_OUTPUT}`).game);
  });

  it('has its own letters for the last three of eight cells', () => {
    const { game } = read(`Game: Eight Off\nDeal: 1\n${BANNER}1f 2g 3k`);
    expect(movesText(movesPlayed(game))).toBe('1G 2I 3J');
  });

  it('writes the tenth column as 10', () => {
    const { game } = read('Game: freecell-10x4\nDialect: fc-solve\nDeal: 1\n10a');
    expect(cardsText([positionOf(game).cells[0]!])).toBe('9C');
  });
});
