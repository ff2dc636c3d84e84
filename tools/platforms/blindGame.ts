import { expect } from '@playwright/test';
import { WINNING_KEYS } from '../../test/games';
import type { Orca } from './orca';
import type { Player } from './player';

const WINNING_MOVES = WINNING_KEYS['freecell 1'].toLowerCase().split(' ');

/** Surveys the table, moves and wins by ear. It prints all that Orca says, and fails on a silence or a flood. */
export async function playByEar(player: Player, orca: Orca): Promise<void> {
  const { desktop } = player;
  const faults: string[] = [];
  async function listen(step: string, awaited: RegExp, mostWords: number): Promise<void> {
    const lines = await orca.hear(awaited);
    const heard = lines.join(' ');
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
  await press('The whole table', 'shift+r', /column 1.*jack of diamonds.*column 8.*10 of clubs/i, 260);
  await press('The cursor', 'Down', /6 of spades/i);
  await press('The next pile', 'Right', /9 of clubs/i);
  await press('Its cards', 'r', /2 of diamonds.*9 of clubs/i, 40);
  await press('Picking up', 'Return', /free cell/i);
  await press('To the top row', 'Up', /free cell/i);
  await press('Putting down', 'Return', /9 of clubs to free cell/i);
  await press('Undo', 'ctrl+z', /9 of clubs/i);
  await press('A first key', '1', /6 of spades/i);
  await press('A second key', 'a', /6 of spades to free cell A/i);
  await press('A refusal', '2 3', /9 of clubs needs/i);
  await press('The same refusal', '2 3', /9 of clubs needs/i);
  await press('A hint', 'shift+t', /of (clubs|diamonds|hearts|spades)|column/i, 45);
  await press('The instructions', 'shift+i', /Instructions/, 60);
  await press('Closing them', 'Escape', /./, 60);
  await press('Undo', 'ctrl+z', /6 of spades/i);
  await press('A losing line', '3 b 5 d 5 2 3 c 4 a', /lost|cannot be won/i, 150);
  await press('Back to the start', 'ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z', /./, 100);
  await desktop.type(WINNING_MOVES.slice(0, -1).join(''));
  await player.seesPart('moves').toBe('87');
  await orca.hear(/./);
  await press('The winning move', '8 f', /You won/i, 80);
  expect(faults).toEqual([]);
}
