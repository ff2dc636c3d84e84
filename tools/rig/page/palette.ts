// F1, for a person who plays in the rig.
import { THEMES, type Theme } from './themes';
import { runCommand } from './commands';
import { DEFAULT_SETTINGS, commandsByTitle } from './manifest';
import { setTheme } from './panel';
import { showInputBox, showQuickPick } from './pickers';
import { changeSettings, settingOf } from './settings';

export async function showPalette(): Promise<void> {
  const commands = [...(await commandsByTitle())].map(([label, id]) => ({ label, run: () => runCommand(id) }));
  const themes = Object.keys(THEMES).map((theme) => ({
    label: `Theme: ${theme}`,
    run: () => setTheme(theme as Theme),
  }));
  const settings = Object.keys(DEFAULT_SETTINGS).map((name) => ({ label: `Setting: ${name}`, run: () => edit(name) }));
  await (await showQuickPick([...commands, ...themes, ...settings]))?.run();
}

async function edit(name: string): Promise<void> {
  const text = await showInputBox({ prompt: name, value: JSON.stringify(settingOf(name)), validateInput: faultInJson });
  if (text !== undefined) changeSettings({ [name]: JSON.parse(text) });
}

function faultInJson(text: string): string | undefined {
  try {
    return void JSON.parse(text);
  } catch (error) {
    return String(error);
  }
}
