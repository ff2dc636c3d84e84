// The keys that package.json gives to commands. The player may have changed them, and no API tells.
import type { Command } from '../commands';
import { t } from '../words/t';

const IS_MAC = navigator.userAgent.includes('Mac');
const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

/** The plain arrows of the demo are left out. */
const BINDINGS = KEYBINDINGS.filter(({ when }) => !when?.includes('demoRunning')).map(({ command, key, mac }) => ({
  command: command.replace('freecell.', ''),
  keys: ((IS_MAC && mac) || key)
    .split('+')
    .map((part) => ARROWS[part] ?? part.charAt(0).toUpperCase() + part.slice(1))
    .join('+'),
}));

/** The first of a command's keys: `Shift+T`, `Ctrl+Z` */
export function defaultKeys(command: Command): string | undefined {
  return BINDINGS.find((binding) => binding.command === command)?.keys;
}

export function isDefaultKey(keys: string): boolean {
  return BINDINGS.some((binding) => binding.keys === keys);
}

/** A tooltip. */
export function withDefaultKeys(label: string, command: Command | undefined): string {
  const keys = command && defaultKeys(command);
  return keys ? t('{label} (default key: {keys})', { label, keys }) : label;
}
