import { ConfigurationTarget, type Disposable, commands, window, workspace } from 'vscode';
import type { Preferences } from '../../preferences';
import { sentences, t } from '../../words/t';
import { SingleFlight } from '../storage/singleFlight';
import { readPreferences, sizeFault } from './readPreferences';

type Name = keyof Preferences;

/** The `freecell.*` settings. A change applies at once, even if it cannot be written to the settings file. */
export class Settings {
  current: Preferences;
  private readonly unwritten = new Map<Name, unknown>();
  private readonly writer = new SingleFlight(() => this.write());
  private readonly watcher: Disposable;
  private reportedFault?: string;
  private hasWriteFailed = false;

  constructor(private readonly onChange: (preferences: Preferences) => void) {
    this.current = this.read();
    this.watcher = workspace.onDidChangeConfiguration((event) => {
      if (this.hasWriteFailed) {
        // The file may have been fixed, so try again. A value that the player has set in it wins over an unwritten one.
        for (const name of this.unwritten.keys())
          if (event.affectsConfiguration(`freecell.${name}`)) this.unwritten.delete(name);
        this.writer.request();
      }
      if (event.affectsConfiguration('freecell')) this.refresh();
    });
  }

  set<Key extends Name>(name: Key, value: Preferences[Key]): void {
    this.unwritten.set(name, value);
    this.writer.request();
    this.refresh();
  }

  /** Skips settings that already have the value, so that no default is written into the file. */
  setAll(changes: Partial<Preferences>): void {
    for (const name of Object.keys(changes) as Name[])
      if (changes[name] !== this.current[name]) this.set(name, changes[name] as Preferences[Name]);
  }

  dispose(): void {
    this.watcher.dispose();
  }

  private read(): Preferences {
    const configuration = workspace.getConfiguration('freecell');
    const get = (name: Name): unknown => (this.unwritten.has(name) ? this.unwritten : configuration).get(name);
    const fault = sizeFault(get);
    if (fault && fault !== this.reportedFault)
      void window.showWarningMessage(
        sentences(fault, t('Correct the setting. Until then FreeCell uses the usual number.')),
      );
    this.reportedFault = fault;
    return readPreferences(get);
  }

  private refresh(): void {
    this.current = this.read();
    this.onChange(this.current);
  }

  private async write(): Promise<void> {
    for (const [name, value] of [...this.unwritten]) {
      const configuration = workspace.getConfiguration('freecell');
      // A user setting would have no effect under a workspace's.
      const inWorkspace = configuration.inspect(name)?.workspaceValue !== undefined;
      try {
        await configuration.update(
          name,
          value,
          inWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global,
        );
      } catch {
        if (!this.hasWriteFailed) void explainFailedWrite(inWorkspace);
        this.hasWriteFailed = true;
        return;
      }
      if (this.unwritten.get(name) === value) this.unwritten.delete(name);
      this.refresh();
    }
    this.hasWriteFailed = false;
  }
}

async function explainFailedWrite(inWorkspace: boolean): Promise<void> {
  const message = t(
    'FreeCell could not save your choice, so it holds in this window only. Check that settings.json has no errors or unsaved changes, and is not read-only.',
  );
  if (await window.showWarningMessage(message, t('Open settings.json')))
    await commands.executeCommand(`workbench.action.${inWorkspace ? 'openWorkspaceSettingsFile' : 'openSettingsJson'}`);
}
