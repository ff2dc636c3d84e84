import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCodeServer, type CodeServer, type CodeServerOptions } from './codeServer';
import { EXTENSION_ID, VSIX } from './extension';
import { type Keybinding, Profile, type Settings } from './profile';

/** code-server does not watch settings.json, but reads it again whenever a command changes a setting. */
const REREAD_SETTINGS: Keybinding = { key: 'pausebreak', command: 'editor.action.toggleMinimap' };

export interface TestServerOptions extends Pick<CodeServerOptions, 'command' | 'isBare' | 'locale' | 'env'> {
  settings?: Settings;
  keybindings?: Keybinding[];
  /** Runs the extension's `browser` entry in the web extension host, as vscode.dev does. */
  webHost?: boolean;
  /** The .vsix files to install: the game's by default. */
  extensions?: string[];
}

export interface TestServer extends CodeServer {
  /** The user settings that the server started with. */
  initialSettings: Settings;
}

/** A code-server with no password and a throwaway profile, which `stop` deletes. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { command, extensions = [VSIX], isBare, locale, env } = options;
  const profile = new Profile(mkdtempSync(join(tmpdir(), 'freecell-')));
  const initialSettings = {
    ...(options.webHost && { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } }),
    ...options.settings,
  };
  profile.writeSettings(initialSettings);
  profile.writeKeybindings([...(options.keybindings ?? []), REREAD_SETTINGS]);
  if (locale) profile.addLanguagePack(locale);
  const server = await startCodeServer(profile, { command, extensions, isBare, locale, env });
  const stop = async (): Promise<void> => {
    await server.stop();
    rmSync(profile.root, { recursive: true, maxRetries: 5 });
  };
  return { ...server, initialSettings, stop };
}
