import { commands } from 'vscode';

/** The `freecell.*` keys that package.json's `when` clauses read. */
type ContextKey = 'open' | 'boardFocused' | 'demoRunning';

const known = new Map<ContextKey, boolean>();

export function setContextKey(key: ContextKey, value: boolean): void {
  if (known.get(key) === value) return;
  known.set(key, value);
  void commands.executeCommand('setContext', `freecell.${key}`, value);
}
