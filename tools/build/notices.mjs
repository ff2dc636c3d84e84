// The licences of all that the .vsix holds and this project did not write.
import { readFile, readdir, writeFile } from 'node:fs/promises';

const RULE = `\n\n${'='.repeat(80)}\n\n`;

/** What is shipped without passing through a bundle, or needs more said than its package does. */
const REMARKS = {
  'node_modules/@heruka_urgyen/react-playing-cards':
    'The court figures, which Adrian Kennard drew and put in the public domain (CC0), cropped and recoloured.',
  'node_modules/@vscode/codicons': "The board's icons, by Microsoft.",
  'node_modules/assemblyscript': 'Parts of its standard library, which are compiled into the solver.',
};

/** These name a licence but publish no copy of it. */
const MIT_HOLDERS = { '@vscode/l10n': 'Microsoft Corporation' };

/** `inputs` are the paths that esbuild's metafiles list. */
export async function writeNotices(file, inputs) {
  const bundled = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = await Promise.all([...bundled, ...Object.keys(REMARKS)].filter(isFirst).map(noticeOf));
  const heading = 'FreeCell for VS Code includes the following works, each under its own licence.';
  await writeFile(file, `${[heading, ...notices.sort().filter(isFirst)].join(RULE)}\n`);
}

function isFirst(value, index, all) {
  return all.indexOf(value) === index;
}

async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, 'utf8')));
  if (name in MIT_HOLDERS) texts.push(await mitLicence(MIT_HOLDERS[name]));
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file: see tools/build/notices.mjs.`);
  const parts = [`${name} ${version} (${license})`, REMARKS[`node_modules/${name}`], ...texts];
  return parts
    .filter(Boolean)
    .map((part) => part.trim())
    .join('\n\n');
}

async function mitLicence(holder) {
  return (await readFile('LICENSE', 'utf8')).replace(/^Copyright .*/m, `Copyright (c) ${holder}`);
}
