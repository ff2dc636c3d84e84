import { createVSIX } from '@vscode/vsce';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import bundle from '../../l10n/bundle.l10n.de.json';
import words from '../../package.nls.de.json';
import { Board } from '../../tools/editor/board';
import { VSIX } from '../../tools/editor/extension';
import { TEST_SETTINGS, expect, test } from './fixtures';

/** A pack that makes German the display language and translates none of the editor, so its English titles still work. */
async function packLanguage(cwd: string) {
  const translations = [{ id: 'vscode', path: './main.i18n.json' }];
  const manifest = {
    name: 'language-pack-de',
    publisher: 'test',
    version: '1.0.0',
    engines: { vscode: '*' },
    files: ['*.json'],
    contributes: { localizations: [{ languageId: 'de', languageName: 'German', translations }] },
  };
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(cwd, 'main.i18n.json'), JSON.stringify({ version: '1.0.0', contents: {} }));
  const packagePath = `${cwd}.vsix`;
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}

test('with a language pack, the commands, the board, the settings and the walkthrough are translated', async ({
  freshWindow,
}, { outputDir }) => {
  const extensions = [VSIX, await packLanguage(join(outputDir, 'pack'))];
  const workbench = await freshWindow({ server: { extensions, locale: 'de', settings: TEST_SETTINGS } });
  const { page } = workbench;
  const board = new Board(workbench);
  await expect(page.getByRole('button', { name: bundle['Show or hide FreeCell'] })).toBeVisible();

  await workbench.run('View: Close Primary Side Bar');
  await workbench.run('Welcome: Open Walkthrough...');
  await workbench.pick(words['walkthrough.title']);
  const step = page.locator('.getting-started-step[data-step-id$="#beside"]');
  await step.getByText(words['walkthrough.beside.title']).click();
  const [, heading] = /^# (.+)/.exec(readFileSync('media/walkthrough/beside.nls.de.md', 'utf8'));
  await expect(workbench.webview.getByRole('heading', { name: heading })).toBeVisible();

  await board.run(words['command.newGame']);
  await expect(board.button(bundle.Undo)).toBeVisible();
  await board.run(words['command.openSettings']);
  await expect(page.locator('.settings-editor')).toContainText(words['setting.difficulty']);
});
