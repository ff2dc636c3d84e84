// Plays a short journey on each real platform that installs on Debian. Arguments name the journeys to run.
import { mkdirSync, writeFileSync } from 'node:fs';
import { condaCodeServer } from '../editor/findCodeServer';
import { runScript } from '../editor/runScript';
import { type TestServer, type TestServerOptions, startTestServer } from '../editor/testServer';
import { playByEar } from './blindGame';
import { type BrowserWindow, openChromium, openFirefox, openWebKit } from './browsers';
import { Desktop } from './desktop';
import { playGame } from './game';
import { AZERTY, RUSSIAN, playInLayout } from './layouts';
import { Orca } from './orca';
import { PALETTE_KEY, Player } from './player';

/** The oldest on conda-forge, which is VS Code 1.80. */
const OLDEST_CODE_SERVER = '4.16.1';
const SCREENSHOTS = '.cache/platforms';

/** Opens an editor in a browser, on the journey's desktop. */
type Open = (browser: (desktop: Desktop) => Promise<BrowserWindow>, options?: TestServerOptions) => Promise<Player>;
type Journey = (open: Open, desktop: Desktop) => Promise<void>;

const inLayout =
  (layout: typeof RUSSIAN): Journey =>
  async (open, desktop) => {
    await desktop.run('setxkbmap', layout.name);
    await playInLayout(await open(openChromium), layout);
  };

const JOURNEYS: Readonly<Record<string, Journey>> = {
  oldest: async (open) => playGame(await open(openChromium, { command: condaCodeServer(OLDEST_CODE_SERVER) })),
  firefox: async (open) => playGame(await open(openFirefox, { webHost: true })),
  webkit: async (open) => playGame(await open(openWebKit, { webHost: true })),
  russian: inLayout(RUSSIAN),
  azerty: inLayout(AZERTY),
  async orca(open, desktop) {
    const orca = new Orca(desktop);
    await orca.start();
    await playByEar(await open(openChromium, { settings: { 'editor.accessibilitySupport': 'on' } }), orca);
  },
};

runScript(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(JOURNEYS);
  const unknown = names.find((name) => !Object.hasOwn(JOURNEYS, name));
  if (unknown) throw new Error(`There is no journey "${unknown}". Choose from: ${Object.keys(JOURNEYS).join(', ')}.`);
  mkdirSync(SCREENSHOTS, { recursive: true });
  const failed: string[] = [];
  for (const name of names) {
    await travel(name).then(
      () => console.log(`${name}: passed`),
      (error: Error) => {
        failed.push(name);
        console.error(`${name}: FAILED\n${error.stack}`);
      },
    );
  }
  console.log(`The last screen of each is in ${SCREENSHOTS}.`);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
});

async function travel(name: string): Promise<void> {
  const desktop = new Desktop();
  let server: TestServer | undefined;
  let browser: BrowserWindow | undefined;
  const open: Open = async (openBrowser, options = {}) => {
    browser = await openBrowser(desktop);
    console.log(`${name}: in ${browser.title}`);
    server = await startTestServer({
      ...options,
      keybindings: [PALETTE_KEY],
      settings: { 'freecell.autoplay': 'off', ...options.settings },
    });
    await browser.goto(`${server.url}?${new URLSearchParams({ folder: server.profile.workspace('main') })}`);
    const player = new Player(desktop, browser);
    await player.sitDown();
    return player;
  };
  try {
    await desktop.open();
    await JOURNEYS[name]!(open, desktop);
  } finally {
    await browser?.screenshot().then((image) => writeFileSync(`${SCREENSHOTS}/${name}.png`, image), console.error);
    await server?.stop();
    desktop.stop();
  }
}
