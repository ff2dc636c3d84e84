import { expect } from '@playwright/test';
import { WINNING_KEYS } from '../../test/games';
import type { Orca } from './orca';
import type { Player } from './player';

const WINNING_MOVES = WINNING_KEYS['freecell 1'].toLowerCase().split(' ');

/** Surveys the table, moves and wins by ear. It prints all that Orca says, and fails on a silence or a flood. */
export async function playByEar(player: Player, orca: Orca): Promise<void> {
  const { desktop } = player;
  const faults: string[] = [];
  let heard = '';
  async function listen(step: string, awaited: RegExp, mostWords: number): Promise<void> {
    const lines = await orca.hear(awaited);
    heard = lines.join(' ');
    console.log(`  ${step}: ${lines.join(' | ')}`);
    if (!awaited.test(heard)) faults.push(`${step}: ${awaited} was not said`);
    if (heard.split(' ').length > mostWords) faults.push(`${step}: more than ${mostWords} words`);
  }
  async function press(step: string, keys: string, awaited: RegExp, mostWords = 30): Promise<void> {
    await desktop.press(...keys.split(' '));
    await listen(`${step} (${keys})`, awaited, mostWords);
  }

  await orca.hear(/./);
  await player.deal(1);
  await listen('A new deal', /deal #?\s?1/i, 150);
  // In its browse mode Orca keeps the keys, and nothing that follows would tell any more.
  expect(faults).toEqual([]);
  await press(
    'The whole table',
    'shift+r',
    /column 1: 6 of spades.*column 8: 10 of clubs.*free cells.*foundations/i,
    100,
  );
  await press('The cursor', 'Down', /6 of spades/i);
  await press('The next pile', 'Right', /9 of clubs/i);
  await press('Its cards', 'r', /2 of diamonds.*9 of clubs/i, 40);
  await press('Picking up', 'Return', /picked up 9 of clubs/i);
  await press('To the top row', 'Up', /free cell/i);
  await press('Putting down', 'Return', /9 of clubs to free cell/i);
  await press('Undo', 'ctrl+z', /9 of clubs/i);
  await press('A first key', '1', /6 of spades/i, 45);
  await press('A second key', 'a', /6 of spades to free cell A/i);
  await press('A refusal', '2 3', /9 of clubs needs/i);
  await press('The same refusal', '2 3', /9 of clubs needs/i);
  await press('A hint', 'shift+t', /ace of clubs/i, 45);
  await press('The instructions', 'shift+i', /Instructions/, 60);
  // Inside the editor, which is an application, a reader asks for browse mode. Orca sometimes offers it unasked.
  if (!heard.includes('Browse mode')) await press('Asking for browse mode', 'Insert+a', /Browse mode/);
  await press('Reading them', 'Down Down', /cards|foundation|lesson/i, 80);
  await press('Closing them', 'Escape', /card table/i, 40);
  await press('Undo', 'ctrl+z', /6 of spades/i);
  await press('Four sound moves', '3 b 5 d 5 2 3 c', /8 of diamonds to free cell C/i, 100);
  await press('A fatal move', '4 a', /6 of hearts to free cell A/i);
  await player.run('Can I Still Win?');
  await listen('The loss', /ace of diamonds.*can never go home/i, 120);
  await player.boardHasKeys();
  await desktop.press(...Array(5).fill('ctrl+z'));
  await player.seesPart('moves').toBe('0');
  // Orca passes each key on, and falls behind a machine that types.
  await desktop.run('xdotool', 'type', '--delay', 250, WINNING_MOVES.slice(0, -1).join(''));
  await player.seesPart('moves').toBe('87');
  await orca.hear(/./);
  await press('The winning move', '8 f', /You won/i, 80);
  await player.run('Review Game');
  await listen('The review', /move|won/i, 120);
  await press('Its first move', 'Home', /Move 1: \w+ of \w+ to/i, 60);
  await press('Its next move', 'Right', /Move 2: \w+ of \w+ to/i, 60);
  await player.run('Learn to Play');
  await listen('A lesson', /Bring \w+ of hearts home/i, 150);
  await press('A move in it', '1 f', /foundation|not next/i, 80);
  expect(faults).toEqual([]);
}
