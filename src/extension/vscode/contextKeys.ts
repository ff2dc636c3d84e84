import { commands } from 'vscode';

/** The `freecell.*` keys that package.json's `when` clauses read. */
type ContextKey = 'open' | 'inView' | 'boardFocused' | 'viewFocused' | 'viewClosing' | 'demoRunning';

const known = new Map<ContextKey, { readonly value: boolean; readonly applied: Thenable<unknown> }>();

/** Resolves once VS Code has the value. */
export function setContextKey(key: ContextKey, value: boolean): Thenable<unknown> {
  if (known.get(key)?.value !== value)
    known.set(key, { value, applied: commands.executeCommand('setContext', `freecell.${key}`, value) });
  return known.get(key)!.applied;
}
