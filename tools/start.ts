// Opens the game in an editor with a profile of its own. Arguments go to desktop VS Code.
import { THIS_MACHINE } from './editor/desktop';
import { downloadDesktop } from './editor/download';
import { VSIX } from './editor/extension';
import { findCodeServer } from './editor/findCodeServer';
import { Profile } from './editor/profile';
import { runScript } from './editor/runScript';
import { playInBrowser } from './start/browser';
import { playOnDesktop } from './start/desktop';
import { play } from './start/routes';

const onDesktop = { args: process.argv.slice(2), isRoot: process.getuid?.() === 0, platform: process.platform };
const inBrowser = { extensions: [VSIX], port: process.env.FREECELL_PORT };

runScript(async () => {
  process.exitCode = await play(THIS_MACHINE, {
    download: () => downloadDesktop(THIS_MACHINE),
    desktop: (program) => playOnDesktop([program], new Profile('.cache/play'), onDesktop),
    browser: () => playInBrowser(findCodeServer(), new Profile('.cache/serve'), inBrowser),
  });
});
