import { seededRandom } from '../../src/engine/shuffle';
import type { RigBoard } from '../../tools/rig/board';
import { WINNING_KEYS } from '../games';
import { ACTIVITIES } from './activities';
import { expect, test } from './fixtures';
import { expectScreenToMatchHost, moveCount } from './screen';
import { standingsIn } from './standings';

const INTERRUPTIONS = {
  hiding: (board: RigBoard) => board.setVisible(false),
  closing: (board: RigBoard) => board.close(),
  reloading: (board: RigBoard) => board.reload(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} loses nothing during a win, a drag, autoplay or the demo`, async ({ board }) => {
    const resume = async (moves: number) => {
      await interrupt(board);
      await board.page.mouse.move(0, 400);
      await board.page.mouse.up();
      await board.run('resumeGame');
      await board.settled();
      expect(await moveCount(board)).toBe(moves);
      await expectScreenToMatchHost(board);
    };
    await board.deal(2);
    await board.type(WINNING_KEYS['freecell 2']);
    await board.part('win').waitFor();
    await resume(75);
    await board.changeSettings({ autoplay: 'safe', animation: 'fast' });
    for (const [index, begin] of Object.values(ACTIVITIES).entries()) {
      await board.deal(1, { giveUp: index > 0 });
      await resume(await begin(board));
    }
    await expect
      .poll(async () => standingsIn((await board.stores()).globalState).statistics)
      .toMatchObject({ played: 3, won: 1 });
  });
}

test('after 2,000 random keys, clicks, undos and commands the screen is the position', async ({ board }) => {
  const { keyboard, mouse } = board.page;
  const random = seededRandom(1995);
  const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
  const table = (await board.webview.locator('#table').boundingBox())!;
  const anywhere = () => [table.x + random() * table.width, table.y + random() * table.height] as const;
  const keys = [
    ...'12345678abcdf12345678abcdf',
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'Enter',
    'Backspace',
  ];
  const commands = ['Control+z', 'Control+z', 'Control+z', 'Control+z', 'Control+y', 'Shift+T'];
  let mostMoves = 0;
  await board.changeSettings({ autoplay: 'safe' });
  for (let round = 0; round < 4; round++) {
    for (let input = 0; input < 500; input++) {
      const roll = random();
      if (roll < 0.78) await keyboard.press(oneOf(keys));
      else if (roll < 0.93) await keyboard.press(oneOf(commands));
      else if (roll < 0.985) await mouse.click(...anywhere(), { button: oneOf(['left', 'left', 'right']) });
      else if (roll < 0.998) {
        await mouse.move(...anywhere());
        await mouse.down();
        await mouse.move(...anywhere());
        await mouse.up();
      } else await keyboard.press(oneOf(['Shift+K', 'Shift+O']));
    }
    mostMoves = Math.max(mostMoves, await moveCount(board));
    if (round === 1) await board.press('Shift+P', '1', '2', 'Control+z', 'Shift+P');
    await board.run('Resume Game');
    await board.settled();
    await expectScreenToMatchHost(board);
    await board.run(round % 2 === 0 ? 'newGame' : 'restartDeal');
    await board.settled();
    if (await board.dialog.isVisible()) await board.answer('Give Up');
  }
  expect(mostMoves).toBeGreaterThan(0);
});

test('malformed messages and settings out of range do no harm', async ({ board }) => {
  await board.changeSettings({ demoDelay: -3, game: 'spider', display: 7, legend: true });
  const bad = [
    null,
    'x',
    { type: 'typed', from: '1', to: 'Z' },
    { type: 'command', command: 'constructor' },
    { type: 'card', card: 99, from: '1', to: 'A' },
  ];
  const sound = { type: 'typed', from: '2', to: 'B', selected: 1 };
  const frame = await board.frame();
  await frame.evaluate((messages) => messages.forEach(window.acquireVsCodeApi().postMessage), [...bad, sound]);
  await board.settled();
  await expect(board.card('9C')).toHaveAttribute('data-pile', 'B');
  await expect(board.part('moves')).toHaveText('1');
  await board.deal(2, { giveUp: true });
  await expect(board.part('demo-delay')).toHaveText('0.5 s');
  await expect(board.webview.getByRole('heading', { level: 1 })).toHaveText('FreeCell');
  await expect(board.notifications).toHaveCount(0);
});
