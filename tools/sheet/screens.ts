// Every screen of the board, reached by commands and keys alone, so in any language.
import manifest from '../../package.json' with { type: 'json' };
import { LOSING_KEYS, STUCK_KEYS, WINNING_KEYS } from '../../test/games';
import type { RigBoard } from '../rig/board';

/** It starts in a new profile, with the game closed. */
type Screen = (board: RigBoard) => Promise<unknown>;

const WIN = WINNING_KEYS['freecell 1'];
/** Cards lie in the free cells and on the foundations after these. */
const OPENING = WIN.split(' ').slice(0, 11).join(' ');

/** Deal 1 with a line break missing, so that it has to be previewed. */
const DOUBTFUL_BOARD = `JD KD 2S 4C 3S 6D 6S 2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC`;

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
  import: inTurn(after(''), (board) => board.paste(DOUBTFUL_BOARD)),
  lesson: after('', 'learnToPlay'),
  puzzle: after('', ['playPuzzle', 1]),
  practice: after('', 'practice'),
  'puzzle-solved': inTurn(after('', ['playPuzzle', 7]), (board) => board.type('1A 81 8D 8F 8F')),
  'puzzle-failed': inTurn(after('', ['playPuzzle', 7]), (board) => board.type('8A 8D 8F 8F')),
  'puzzle-hint': after('', ['playPuzzle', 1], 'hint'),
};
