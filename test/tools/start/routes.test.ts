import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findInstalled } from '../../../tools/editor/desktop';
import { Profile } from '../../../tools/editor/profile';
import { playOnDesktop } from '../../../tools/start/desktop';
import { play } from '../../../tools/start/routes';
import { file, machine, printed, script, standIn } from './support';

const MAC_APP = 'Visual Studio Code.app/Contents';

describe('an installed VS Code is found', () => {
  test.each([
    ['darwin', `Applications/${MAC_APP}/MacOS/Code`],
    ['darwin', `home/Applications/${MAC_APP}/MacOS/Electron`],
    ['win32', 'Local/Programs/Microsoft VS Code/Code.exe'],
    ['win32', 'Program Files/Microsoft VS Code/Code.exe'],
    ['linux', 'usr/share/code/code'],
    ['linux', 'snap/code/current/usr/share/code/code'],
  ])('on %s at %s', (platform, path) => {
    const here = machine(platform);
    expect(findInstalled(here)).toEqual([]);
    const program = file(join(here.root, path));
    expect(findInstalled(here)).toEqual([program]);
  });

  test.each([
    ['darwin', `Downloads/Code 2.app/Contents/Resources/app/bin`, `Downloads/Code 2.app/Contents/MacOS/Code`],
    ['win32', 'My Tools/bin', 'My Tools/Code.exe'],
    ['linux', 'usr/share/code/bin', 'usr/share/code/code'],
  ])('on %s by its script, once, and only with a program beside it', (platform, bin, path) => {
    const here = machine(platform);
    here.env.PATH = join(here.root, bin);
    file(join(here.env.PATH, script('code')));
    expect(findInstalled(here)).toEqual([]);
    const program = file(join(here.root, path));
    expect(findInstalled(here)).toEqual([program]);
  });
});

describe('the routes', () => {
  async function start({ installed, downloaded, display = ':0' }) {
    const here = machine('linux', { DISPLAY: display });
    const output = printed();
    const tried = [];
    if (installed) file(join(here.root, 'usr/share/code/code'));
    const status = await play(here, {
      download: async () => (downloaded ? 'downloaded' : Promise.reject(new Error('No network.'))),
      desktop(program) {
        const [route, behaviour] = program === 'downloaded' ? [program, downloaded] : ['installed', installed];
        tried.push(route);
        const command = standIn('desktop', behaviour, join(here.root, 'report'));
        return playOnDesktop(command, new Profile(join(here.root, 'play')), { args: [], isRoot: false });
      },
      browser: async () => (tried.push('browser'), 0),
    });
    expect(status).toBe(0);
    return { tried, output: output() };
  }

  test.each([
    [{ installed: 'opens', downloaded: 'opens' }, ['installed'], /Opening FreeCell/],
    [{ downloaded: 'opens' }, ['downloaded'], /Opening FreeCell/],
    [{ installed: 'library', downloaded: 'opens' }, ['installed', 'downloaded'], /libnss3.*\nTrying another way/],
    [{ installed: 'sandbox', downloaded: 'sandbox' }, ['installed', 'downloaded', 'browser'], /its sandbox/],
    [{}, ['browser'], /No network.\nTrying another way/],
    [{ installed: 'opens', display: '' }, ['browser'], /^$/],
  ])('with %o are %o', async (situation, tried, output) => {
    expect(await start(situation)).toEqual({ tried, output: expect.stringMatching(output) });
  });
});
