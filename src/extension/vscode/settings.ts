import { ConfigurationTarget, type Disposable, window, workspace } from 'vscode';
import type { Preferences } from '../../preferences';
import { SingleFlight } from '../storage/singleFlight';
import { readPreferences, sizeFault } from './readPreferences';

type Name = keyof Preferences;

/** The `freecell.*` settings. A change holds at once, while the settings file catches up. */
export class Settings {
  current: Preferences;
  private readonly unwritten = new Map<Name, unknown>();
  private readonly writer = new SingleFlight(() => this.write());
  private readonly watcher: Disposable;
  private toldFault?: string;

  constructor(private readonly onChange: (preferences: Preferences) => void) {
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
    const get = (name: Name): unknown => this.unwritten.get(name) ?? configuration.get(name);
    const fault = sizeFault(get);
    if (fault && fault !== this.toldFault)
      void window.showWarningMessage(`${fault}. Correct the setting; until then FreeCell uses the usual number.`);
    this.toldFault = fault;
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
      } catch (error) {
        void window.showWarningMessage(`FreeCell could not change the setting "${name}". ${error}`);
      }
      // Written or not, the file has the last word.
      if (this.unwritten.get(name) === value) this.unwritten.delete(name);
      this.refresh();
    }
  }
}
