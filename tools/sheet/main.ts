// Makes a contact sheet of the board's screens, to judge them by eye. Each filter takes a list:
//   npm run sheet -- --screens win,loss --sizes tab,300x300 --themes dark --languages en --out DIR
import type { Browser } from '@playwright/test';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { keepNames, launchBrowser } from '../editor/browser';
import { RigBoard, withFullNames } from '../rig/board';
import buildExtension from '../rig/build';
import { THEMES, type Theme } from '../rig/page/themes';
import { startRigServer } from '../rig/server';
import { SCREENS } from './screens';
import { type Shot, sheetPage } from './sheetPage';

const SIZES: Readonly<Record<string, string>> = {
  sidebar: '300x700',
  tab: '470x710',
  panel: '930x230',
  window: '1280x720',
};
const SETTINGS = withFullNames({ autoplay: 'off', startupShow: false, animation: 'off' });
const SHEET_WIDTH = 1960;

const { values } = parseArgs({
  options: {
    screens: { type: 'string', default: Object.keys(SCREENS).join() },
    sizes: { type: 'string', default: Object.keys(SIZES).join() },
    themes: { type: 'string', default: 'dark,light' },
    languages: { type: 'string', default: 'en,de' },
    out: { type: 'string', default: '.cache/sheet' },
  },
});
const screens = chosenFrom(Object.keys(SCREENS), values.screens);
const themes = chosenFrom(Object.keys(THEMES) as Theme[], values.themes);
const sizes = values.sizes.split(',').map(parseSize);
const folder = resolve(values.out);

void main();

async function main(): Promise<void> {
  await Promise.all([buildExtension(), mkdir(folder, { recursive: true })]);
  const server = await startRigServer();
  const browser = await launchBrowser();
  try {
    const shots: Shot[] = [];
    for (const screen of screens)
      for (const language of values.languages.split(','))
        // One broken screen should not cost the pictures of all the others.
        shots.push(
          ...(await photograph(browser, server.url, screen, language).catch((error) => report(screen, error))),
        );
    await writeFile(join(folder, 'index.html'), sheetPage(shots));
    const page = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await page.screenshot({ path: join(folder, 'sheet.png'), fullPage: true, timeout: 0 });
    console.log(
      `${shots.length} pictures: ${join(folder, 'sheet.png')}, and at full size through index.html beside it`,
    );
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Reaches a screen once, in a new profile, and takes its picture in every size and theme. */
async function photograph(browser: Browser, url: string, screen: string, language: string): Promise<Shot[]> {
  const context = await browser.newContext({ viewport: sizes[0] });
  await keepNames(context);
  const board = await RigBoard.open(await context.newPage(), url, { settings: SETTINGS, language });
  await SCREENS[screen]!(board);
  await board.settled();
  const shots: Shot[] = [];
  for (const theme of themes)
    for (const { width, height } of sizes) {
      const file = `${screen}-${width}x${height}-${theme}-${language}.png`;
      await board.screenshot(join(folder, file), { width, height, theme });
      shots.push({ file, width, height });
    }
  await context.close();
  return shots;
}

function report(screen: string, error: unknown): [] {
  console.error(`The screen "${screen}" could not be reached.`, error);
  process.exitCode = 1;
  return [];
}

function chosenFrom<Name extends string>(known: readonly Name[], list: string): Name[] {
  const names = list.split(',') as Name[];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${known.join(', ')}.`);
  return names;
}

function parseSize(size: string): { width: number; height: number } {
  const match = /^(\d+)x(\d+)$/.exec(SIZES[size] ?? size);
  if (!match) throw new Error(`A size is one of ${Object.keys(SIZES).join(', ')}, or pixels such as 300x300.`);
  return { width: Number(match[1]), height: Number(match[2]) };
}
