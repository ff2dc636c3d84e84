// The keys that package.json gives to commands. The player may have changed them, and no API tells.
import type { Command } from '../commands';

const IS_MAC = navigator.userAgent.includes('Mac');
const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

/** The plain arrows of the demo are left out. */
const BINDINGS = KEYBINDINGS.filter(({ when }) => !when.includes('demoRunning')).map(
  ({ command, title, key, mac }) => ({
    command: command.replace('freecell.', '') as Command,
    title,
    keys: ((IS_MAC && mac) || key)
      .split('+')
      .map((part) => ARROWS[part] ?? part.charAt(0).toUpperCase() + part.slice(1))
      .join('+'),
  }),
);

/** Each command that has a key, with the first of its keys. */
export const DEFAULT_KEYS = BINDINGS.filter(
  (binding) => BINDINGS.find(({ command }) => command === binding.command) === binding,
);

/** `Shift+T`, `Ctrl+Z` */
export function defaultKeys(command: Command): string | undefined {
  return DEFAULT_KEYS.find((binding) => binding.command === command)?.keys;
}

export function isDefaultKey(keys: string): boolean {
  return BINDINGS.some((binding) => binding.keys === keys);
}

/** A tooltip. */
export function withDefaultKeys(text: string, command: Command | undefined): string {
  const keys = command && defaultKeys(command);
  return keys ? `${text} (default key: ${keys})` : text;
}
