import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/engine/shuffle';
import { Board } from '../../tools/editor/board';
import { EXTENSION_ID } from '../../tools/editor/extension';
import { writeGlobalState } from '../../tools/editor/globalState';
import stored from '../fixtures/stored-1.json';
import { WINNING_KEYS } from '../games';
import { TEST_SETTINGS, expect, test } from './fixtures';
import { demoSwitch, expectScreenToMatchHost, moveCount, standings, storedRecords } from './screen';

const [FIRST, SECOND] = [WINNING_KEYS['freecell 1'].split(' '), WINNING_KEYS['freecell 2'].split(' ')];

test('two windows finish games in turn and at once, and one plays while the other runs the demo', async ({
  freshWindow,
}) => {
  const first = new Board(await freshWindow());
  const second = new Board(await first.workbench.openAnother('other'));
  await first.deal(1);
  await second.deal(2);
  await first.type(FIRST.slice(0, -1).join(''));
  await second.type(SECOND.slice(0, -1).join(''));
  await Promise.all([first.type(FIRST.at(-1)), second.type(SECOND.at(-1))]);
  const won = (count) =>
    expect
      .poll(() => standings(first))
      .toMatchObject({ scores: [{ deal: '#2' }, { deal: '#1' }], statistics: { played: count, won: count } });
  await won(2);

  await demoSwitch(first).click();
  await second.deal(1);
  await second.type(FIRST.join(''));
  await won(3);
  await expect.poll(() => moveCount(first)).toBeGreaterThan(2);
  await first.deal(2);
  await first.type(SECOND.join(''));
  await won(4);

  await second.deal(617);
  await second.type('1A');
  await expect(second.part('moves')).toHaveText('1');
  await second.workbench.run('View: Close All Editors');
  await expect(second.workbench.statusBarItems.filter({ hasText: 'Resume #617' })).toBeVisible();
  await second.workbench.page.close();
  const empty = new Board(await first.workbench.openAnother(null));
  await empty.run('Resume Game');
  await expect(empty.part('deal')).toHaveText('#617');
  await expect(empty.part('moves')).toHaveText('1');
  await won(4);
});

test('two browser tabs on one folder each keep their moves and their game', async ({ freshWindow }) => {
  const first = new Board(await freshWindow());
  await first.deal(1);
  await first.type(FIRST.slice(0, 10).join(''));
  await expect(first.part('moves')).toHaveText('10');
  const second = new Board(await first.workbench.openAnother('main'));
  await second.run('Resume Game');
  await expect(second.part('moves')).toHaveText('10');

  await first.type(FIRST.slice(10, 40).join(''));
  await expect(first.part('moves')).toHaveText('40');
  await second.workbench.run('View: Close All Editors');
  await first.workbench.reload();
  // The tabs share their layout too, so the board may not come back by itself.
  await first.run('Resume Game');
  await expect(first.part('moves')).toHaveText('40');

  await second.run('Resume Game');
  await expect(second.part('moves')).toHaveText('40');
  await second.deal(5, { giveUp: true });
  await first.type(FIRST.slice(40).join(''));
  await expect.poll(async () => (await standings(first)).statistics).toMatchObject({ played: 1, won: 1 });
});

test("a game that another tab's has displaced is still there to resume", async ({ freshWindow }) => {
  const first = new Board(await freshWindow());
  const second = new Board(await first.workbench.openAnother('main'));
  for (const [board, deal] of [
    [first, 617],
    [second, 5],
  ] as const) {
    await board.deal(deal);
    await board.type('1A');
    await expect(board.part('moves')).toHaveText('1');
  }
  await first.workbench.page.close();
  await second.run('Resume Another Game…');
  await second.start(() => second.workbench.pick('#617'));
  await expect(second.part('deal')).toHaveText('#617');
  await expect(second.part('moves')).toHaveText('1');
});

test('the board comes back by itself after the extension host restarts', async ({ freshWindow }) => {
  const board = new Board(await freshWindow({ server: { settings: TEST_SETTINGS } }));
  await board.deal(1);
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await board.part('deal').evaluate((deal) => deal.setAttribute('data-old', ''));
  // In a browser no command restarts it, but the editor does when it ends. Its log names the process.
  const logs = join(board.workbench.server.profile.root, 'logs');
  const log = readdirSync(logs, { recursive: true }).find((path) => path.endsWith('remoteexthost.log'));
  process.kill(
    Number(/Extension host with pid (\d+) started/.exec(readFileSync(join(logs, log), 'utf8'))[1]),
    'SIGKILL',
  );
  await expect(board.workbench.webview.locator('[data-testid=deal]:not([data-old])')).toHaveText('#1');
  await board.type('2B');
  await expect(board.part('moves')).toHaveText('2');
  await expect(board.workbench.tabs).toHaveCount(1);
});

test('a toggle that cannot be written to a broken settings file does not outlast its repair', async ({
  board,
  workbench,
}) => {
  const { profile } = workbench.server;
  const settings = await workbench.readSettings();
  writeFileSync(profile.settingsFile, `${JSON.stringify(settings)} ]`);
  await board.run('Toggle Outlook');
  await expect(workbench.notifications.filter({ hasText: 'could not change the setting' })).toHaveCount(1);
  profile.writeSettings(settings);
  await workbench.changeSettings({ 'freecell.outlook': true });
  await board.run('Toggle Sound');
  await expect.poll(() => workbench.readSettings()).toMatchObject({ 'freecell.sound': true, 'freecell.outlook': true });
  await expect(board.part('outlook')).toBeVisible();
  await workbench.run('Notifications: Clear All Notifications');
});

/** Each leaves the tab in the middle of something, and returns the player's move count. */
const ACTIVITIES = {
  async drag(board: Board) {
    await board.type('1A');
    await board.carry('9C', board.slot('B'));
    return 1;
  },
  async 'autoplay and its animation'(board: Board) {
    await board.type('6A 6B');
    await expect(board.part('moves')).toHaveText('5');
    return 5;
  },
  async demo(board: Board) {
    await board.press('1', 'A', 'Shift+P');
    await expect.poll(() => moveCount(board)).toBeGreaterThan(1);
    return 1;
  },
};

const INTERRUPTIONS = {
  async hiding({ workbench }: Board) {
    await workbench.run('File: New Untitled Text File');
    await workbench.page.locator('.monaco-editor.focused').waitFor();
    await workbench.run('View: Revert and Close Editor');
  },
  closing: ({ workbench }: Board) => workbench.run('View: Close All Editors'),
  async splitting({ workbench }: Board) {
    await workbench.run('View: Split Editor Right');
    await workbench.run('View: Move Editor into Next Group');
    await workbench.run('View: Join All Editor Groups');
  },
  reloading: ({ workbench }: Board) => workbench.reload(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} loses nothing during a drag, autoplay, the demo or a win`, async ({ board, workbench }) => {
    test.slow();
    const resume = async (moves: number) => {
      await interrupt(board);
      await workbench.page.mouse.move(0, 400);
      await workbench.page.mouse.up();
      await board.run('Resume Game');
      await expect(board.part('moves')).toHaveText(String(moves));
      await expect(workbench.tabs).toHaveCount(1);
      await expectScreenToMatchHost(board);
    };
    await board.run('Reset Statistics');
    await workbench.pressDialogButton('Reset');
    await board.type(FIRST.join(''));
    await board.part('win').waitFor();
    await resume(FIRST.length);
    await workbench.changeSettings({ 'freecell.autoplay': 'safe' });
    for (const [index, begin] of Object.values(ACTIVITIES).entries()) {
      await board.deal(1, { giveUp: index > 0 });
      await resume(await begin(board));
    }
    await expect.poll(async () => (await standings(board)).statistics).toMatchObject({ played: 3, won: 1 });
  });
}

test('after 10,000 random keys, clicks, undos and commands the screen is the position', async ({
  board,
  workbench,
}) => {
  test.setTimeout(1_200_000);
  const { keyboard, mouse } = workbench.page;
  const random = seededRandom(1995);
  const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
  const table = (await workbench.webview.getByRole('application').boundingBox())!;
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
  await workbench.changeSettings({ 'freecell.autoplay': 'safe' });
  for (let round = 0; round < 10; round++) {
    await board.type('');
    for (let input = 0; input < 1000; input++) {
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
    if (round % 3 === 1) await board.press('Shift+P', '1', '2', 'Control+z', 'Shift+P');
    await board.run('Resume Game');
    await expectScreenToMatchHost(board);
    if (round % 2 === 0) await board.start(() => board.run('New Game'), { giveUp: 'ifAsked' });
    else await board.run('Restart Deal');
  }
  expect(mostMoves).toBeGreaterThan(0);
});

test('malformed messages and settings out of range do no harm', async ({ board, workbench }) => {
  await workbench.changeSettings({
    'freecell.demoDelay': -3,
    'freecell.game': 'spider',
    'freecell.display': 7,
    'freecell.legend': true,
  });
  const bad = [
    null,
    'x',
    { type: 'typed', from: '1', to: 'Z' },
    { type: 'command', command: 'constructor' },
    { type: 'card', card: 99, from: '1', to: 'A' },
  ];
  const sound = { type: 'typed', from: '2', to: 'B', selected: 1 };
  // The function through which the editor's frame passes on what a webview posts.
  const frame = (await workbench.webviewFrame()).parentFrame()!;
  await frame.evaluate(
    (messages) => messages.forEach((message) => window.__vscode_post_message__('onmessage', { message })),
    [...bad, sound],
  );
  await expect(board.card('9C')).toHaveAttribute('data-pile', 'B');
  await expect(board.part('moves')).toHaveText('1');
  await board.deal(2, { giveUp: true });
  await expect(board.part('demo-delay')).toHaveText('0.5 s');
  await expect(workbench.webview.getByRole('heading', { level: 1 })).toHaveText('FreeCell');
  await expect(workbench.notifications).toHaveCount(0);
});

test('damaged records are set aside in a file', async ({ freshWindow }) => {
  const workbench = await freshWindow({ server: { settings: TEST_SETTINGS } });
  const board = new Board(workbench);
  const damaged = { ...stored.globalState.records, deals: 17, sharedMatch: undefined };
  await writeGlobalState(workbench.page, { records: damaged });
  await board.deal(1);
  await expect(workbench.notifications).toHaveText([/stored data was damaged/]);
  await expect(board.part('deal')).toHaveText('#1');
  const folder = join(workbench.server.profile.root, 'User/globalStorage', EXTENSION_ID);
  const copies = readdirSync(folder).filter((name) => name.startsWith('damaged'));
  expect(copies.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')))).toEqual([damaged]);
  await expect.poll(() => standings(board)).toMatchObject({ scores: [{ score: 14_125 }, {}, {}], classic: '1' });
});

test('the records of a newer version are left alone', async ({ freshWindow }) => {
  const workbench = await freshWindow();
  const board = new Board(workbench);
  const newer = { version: 3, scores: 'in a form to come' };
  await writeGlobalState(workbench.page, { records: newer });
  await board.deal(2);
  await expect(workbench.notifications.filter({ hasText: 'newer version' })).toHaveCount(1);
  await board.type(SECOND.join(''));
  await expect(board.part('win')).toBeVisible();
  expect(await storedRecords(board)).toEqual(newer);
});
