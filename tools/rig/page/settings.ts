import { emitterOf } from './events';
import { DEFAULT_SETTINGS } from './manifest';
import { type Values, stores } from './stores';

export function settingOf(name: string): unknown {
  return stores.settings[name] === undefined ? DEFAULT_SETTINGS[name] : stores.settings[name];
}

/** By their full names. Undefined removes one. */
export function changeSettings(changes: Values): void {
  Object.assign(stores.settings, changes);
  emitterOf('workspace.onDidChangeConfiguration').fire({
    affectsConfiguration: (section: string) =>
      Object.keys(changes).some((name) => `${name}.`.startsWith(`${section}.`)),
  });
}

export function getConfiguration(section?: string): object {
  const fullName = (name: string): string => (section ? `${section}.${name}` : name);
  return {
    get: (name: string, fallback?: unknown) => {
      const value = settingOf(fullName(name));
      return value === undefined ? fallback : value;
    },
    inspect: (name: string) => ({
      defaultValue: DEFAULT_SETTINGS[fullName(name)],
      globalValue: stores.settings[fullName(name)],
    }),
    update: async (name: string, value: unknown) => changeSettings({ [fullName(name)]: value }),
  };
}
