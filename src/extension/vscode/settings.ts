import { ConfigurationTarget, type Disposable, window, workspace } from 'vscode';
import type { Preferences } from '../../preferences';
import { readPreferences } from '../readPreferences';
import { SingleFlight } from '../singleFlight';

type Name = keyof Preferences;

/** The `freecell.*` settings. A change holds at once, while the settings file catches up. */
export class Settings {
  current: Preferences;
  private readonly unwritten = new Map<Name, unknown>();
  private readonly writer = new SingleFlight(() => this.write());
  private readonly watcher: Disposable;

  constructor(private readonly onChange: () => void) {
    this.current = this.read();
    this.watcher = workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('freecell')) this.refresh();
    });
  }

  set<Key extends Name>(name: Key, value: Preferences[Key]): void {
    this.unwritten.set(name, value);
    this.writer.request();
    this.refresh();
  }

  dispose(): void {
    this.watcher.dispose();
  }

  private read(): Preferences {
    const configuration = workspace.getConfiguration('freecell');
    return readPreferences((name) => this.unwritten.get(name) ?? configuration.get(name));
  }

  private refresh(): void {
    this.current = this.read();
    this.onChange();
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
        if (this.unwritten.get(name) === value) this.unwritten.delete(name);
        // The file may have been edited meanwhile.
        this.refresh();
      } catch (error) {
        void window.showWarningMessage(`FreeCell could not save "${name}", so it holds in this window only. ${error}`);
      }
    }
  }
}
