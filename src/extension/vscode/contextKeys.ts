import { commands } from 'vscode';

/** The `freecell.*` keys that package.json's `when` clauses read. */
interface ContextKeys {
  readonly open: boolean;
  readonly inView: boolean;
  readonly boardFocused: boolean;
  readonly viewFocused: boolean;
  readonly viewClosing: 'anywhere' | 'secondarySideBar' | false;
  readonly demoRunning: boolean;
}

const known = new Map<keyof ContextKeys, { readonly value: unknown; readonly applied: Thenable<unknown> }>();

/** Resolves once the editor has the value. */
export function setContextKey<Key extends keyof ContextKeys>(key: Key, value: ContextKeys[Key]): Thenable<unknown> {
  if (known.get(key)?.value !== value)
    known.set(key, { value, applied: commands.executeCommand('setContext', `freecell.${key}`, value) });
  return known.get(key)!.applied;
}
