import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** User settings by their full names. */
export type Settings = Record<string, unknown>;

/** An entry of keybindings.json. */
export interface Keybinding {
  key: string;
  command: string;
  when?: string;
  args?: unknown;
}

const QUIET_WORKBENCH: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'remote.autoForwardPorts': false,
};

/** An editor's settings, state, extensions and workspaces, all in one folder, apart from the user's own. */
export class Profile {
  readonly root: string;
  /** The arguments that make desktop VS Code or code-server use this profile. */
  readonly args: string[];
  readonly settingsFile: string;
  private readonly keybindingsFile: string;

  constructor(root: string) {
    this.root = resolve(root);
    this.args = ['--user-data-dir', this.root, '--extensions-dir', this.folder('extensions')];
    this.settingsFile = join(this.folder('User'), 'settings.json');
    this.keybindingsFile = join(this.folder('User'), 'keybindings.json');
    if (!existsSync(this.settingsFile)) this.writeSettings({});
  }

  /** The path of an empty folder to open, the same for the same name. */
  workspace(name: string): string {
    return this.folder(join('workspaces', name));
  }

  writeSettings(settings: Settings): void {
    writeFileSync(this.settingsFile, JSON.stringify({ ...QUIET_WORKBENCH, ...settings }, null, 2));
  }

  writeKeybindings(keybindings: Keybinding[]): void {
    writeFileSync(this.keybindingsFile, JSON.stringify(keybindings, null, 2));
  }

  /** Registers a language pack that translates none of the editor's own words, so its English titles still work. */
  addLanguagePack(locale: string): void {
    const vscode = join(this.folder('language-pack'), 'main.i18n.json');
    writeFileSync(vscode, JSON.stringify({ version: '1.0.0', contents: {} }));
    const extensions = [{ extensionIdentifier: { id: 'test.language-pack' }, version: '1.0.0' }];
    const pack = { hash: 'test', extensions, translations: { vscode } };
    writeFileSync(join(this.root, 'languagepacks.json'), JSON.stringify({ [locale]: pack }));
  }

  folder(name: string): string {
    const path = join(this.root, name);
    mkdirSync(path, { recursive: true });
    return path;
  }
}
