// Commands, context keys and the default keybindings.
import { Disposable } from './events';
import { manifest } from './manifest';
import { notify } from './notifications';
import { settingOf } from './settings';

type Handler = (...args: never[]) => unknown;

export const IS_MAC = navigator.userAgent.includes('Mac');
const KEY_NAMES: Readonly<Record<string, string>> = { Equal: '=', Minus: '-', Comma: ',', Period: '.', Slash: '/' };

export const contextKeys = new Map<string, unknown>([['isMac', IS_MAC]]);
/** The editor's own commands that the extension has run. They do nothing here. */
export const editorCommands: string[] = [];
const handlers = new Map<string, Handler>([
  ['setContext', (key: string, value: unknown) => void contextKeys.set(key, value)],
]);

export function registerCommand(id: string, handler: Handler): Disposable {
  handlers.set(id, handler);
  return new Disposable(() => handlers.delete(id));
}

export async function executeCommand(id: string, ...args: unknown[]): Promise<unknown> {
  const handler = handlers.get(id);
  if (handler) return handler(...(args as never[]));
  if (id.startsWith(`${manifest.name}.`) && !id.endsWith('.focus')) throw new Error(`command '${id}' not found`);
  return void editorCommands.push(id);
}

/** As a player does, who sees a failure as a notification. */
export function runCommand(id: string, ...args: unknown[]): void {
  executeCommand(id, ...args).catch((error: Error) => {
    void notify(error.message);
    reportError(error);
  });
}

/** The last binding that fits wins, as in the editor. */
export function pressKey(event: KeyboardEvent): void {
  const pressed = keysOf(event).sort().join();
  const binding = [...manifest.contributes.keybindings]
    .reverse()
    .find(({ key, mac, when }) => ((IS_MAC && mac) || key).split('+').sort().join() === pressed && holds(when));
  if (binding) runCommand(binding.command, binding.args);
}

function keysOf({ code, ctrlKey, shiftKey, altKey, metaKey }: KeyboardEvent): string[] {
  const key = KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').toLowerCase();
  return [ctrlKey && 'ctrl', shiftKey && 'shift', altKey && 'alt', metaKey && 'cmd', key].filter(
    (name) => name !== false,
  );
}

/** A `when` clause of VS Code 1.74, which has no brackets. */
function holds(when = 'true'): boolean {
  return when.split('||').some((option) => option.split('&&').every((term) => isTrue(term.trim())));
}

function isTrue(term: string): boolean {
  const [, not, key, operator, literal] = /^(!?)([\w.]+)(?: ([=!]=) '?([^']*)'?)?$/.exec(term) ?? [];
  if (!key) throw new Error(`The rig cannot read "${term}" in a when clause`);
  const value = key.startsWith('config.') ? settingOf(key.slice('config.'.length)) : contextKeys.get(key);
  if (operator) return (String(value) === literal) === (operator === '==');
  return Boolean(key === 'true' || value) !== Boolean(not);
}
