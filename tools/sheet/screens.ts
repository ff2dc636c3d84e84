// Every screen of the board, reached by commands and keys alone, so in any language.
import manifest from '../../package.json' with { type: 'json' };
import { LOSING_KEYS, STUCK_KEYS, WINNING_KEYS } from '../../test/games';
import type { RigBoard } from '../rig/board';

/** It starts in a new profile, with the game closed. */
type Screen = (board: RigBoard) => Promise<unknown>;

const WIN = WINNING_KEYS['freecell 1'];
/** Cards lie in the free cells and on the foundations after these. */
const OPENING = WIN.split(' ').slice(0, 11).join(' ');

/** A column is missing, so Paste Game shows this board before it takes it. */
const DOUBTFUL_BOARD = `Founds: H-2 C-A D-A S-A
FC: - KH 9H 9C
7S 6C 6S 3H QS 7H 5D
KD 8H QD 5H 5C TD QH
TC JH 4S 3D 3S JC 7D
TS 2C 2D KS
7C JS 4D KC 9D 9S
8D 2S 4C JD 4H 3C
6H QC 8S 8C TH 6D 5S`;

/** Deals a game, types its moves, and runs each command once the solver has answered the one before. */
function after(keys: string, ...commands: (string | [string, unknown])[]): Screen {
  return async (board) => {
    await board.deal(1);
    await board.type(keys);
    for (const command of commands) {
      await board.settled();
      await (typeof command === 'string' ? board.run(command) : board.run(...command));
    }
  };
}

function inTurn(...steps: Screen[]): Screen {
  return async (board) => {
    for (const step of steps) {
      await step(board);
      await board.settled();
    }
  };
}

const playing = inTurn(after(OPENING), async (board) => {
  const { snapshot } = await board.view();
  await board.show({ snapshot: { ...snapshot!, isNewcomer: false, offersLessons: false } });
});

/** A finding takes dozens of games to earn, so this one is made up. */
async function showFinding(board: RigBoard): Promise<void> {
  const { page } = await board.view();
  if (page?.kind !== 'records') throw new Error('The records are not on show.');
  const history = [...'11011101101001000100'].map((digit) => digit === '1');
  const trend = { direction: 'better', games: 10, before: 7, lately: 3 } as const;
  const finding = { cause: 'lastCell', times: 6, outOf: 9, among: 'losses', history, trend } as const;
  await board.show({ page: { ...page, records: { ...page.records, finding } } });
}

export const SCREENS: Readonly<Record<string, Screen>> = {
  newcomer: after(''),
  playing,
  refusal: after(`${OPENING} 12`),
  hint: after(OPENING, 'hint', 'hint'),
  keys: after(OPENING, 'toggleLegend'),
  details: inTurn(playing, (board) => board.part('deal').click()),
  work: inTurn(playing, (board) => board.show({ work: { name: 'npm: build', outcome: 'failed' } })),
  stuck: after(STUCK_KEYS),
  lost: after(LOSING_KEYS, 'canIWin'),
  retry: after(LOSING_KEYS, 'backToWinnable'),
  win: after(WIN),
  challenge: async (board) => {
    await board.openLink(`vscode://${manifest.publisher}.${manifest.name}/challenge/freecell/2/91moves-187s`);
    await board.type(WINNING_KEYS['freecell 2']);
  },
  strict: after('', 'strictGame'),
  seahaven: inTurn((board) => board.changeSettings({ game: 'seahaven' }), after('')),
  demo: inTurn((board) => board.changeSettings({ demoDelay: 9.9 }), after('', 'toggleDemo')),
  choose: after('', 'chooseGame'),
  custom: inTurn(after('', 'chooseGame'), (board) => board.webview.locator('summary').click()),
  instructions: after('', 'showInstructions'),
  records: after(WIN, 'showHighScores'),
  finding: inTurn(after(WIN, 'showStatistics'), showFinding),
  review: after(WIN, 'reviewGame'),
  'review-loss': after(LOSING_KEYS, 'canIWin', 'reviewGame'),
  mistakes: after(LOSING_KEYS, 'canIWin', 'learnFromMistakes'),
  preview: inTurn(after(''), (board) => board.paste(DOUBTFUL_BOARD)),
  lesson: after('', 'learnToPlay'),
  puzzle: after('', ['playPuzzle', 1]),
  practice: after('', 'practice'),
  'puzzle-solved': inTurn(after('', ['playPuzzle', 7]), (board) => board.type('1A 81 8D 8F 8F')),
  'puzzle-failed': inTurn(after('', ['playPuzzle', 7]), (board) => board.type('8A 8D 8F 8F')),
  'puzzle-hint': after('', ['playPuzzle', 1], 'hint'),
};
