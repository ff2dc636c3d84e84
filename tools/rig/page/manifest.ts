// What package.json contributes.
import packageJson from '../../../package.json';

interface Section {
  readonly properties: Record<string, { readonly default?: unknown }>;
}

interface Manifest {
  readonly name: string;
  readonly publisher: string;
  readonly browser: string;
  readonly l10n?: string;
  readonly contributes: {
    readonly commands: { command: string; title: string }[];
    readonly keybindings: { command: string; key: string; mac?: string; when?: string; args?: unknown }[];
    readonly configuration: Section | Section[];
  };
}

export const manifest = packageJson as unknown as Manifest;

export const DEFAULT_SETTINGS = Object.fromEntries(
  [manifest.contributes.configuration]
    .flat()
    .flatMap(({ properties }) => Object.entries(properties))
    .map(([name, setting]) => [name, setting.default]),
);

/** Each command's id, by its English title, without a remark in brackets. */
export async function commandsByTitle(): Promise<Map<string, string>> {
  const { commands } = manifest.contributes;
  const isTranslated = commands.some(({ title }) => title.startsWith('%'));
  const words = isTranslated ? await (await fetch('extension/package.nls.json')).json() : {};
  const english = (title: string): string => {
    const entry = words[title.slice(1, -1)];
    return entry?.message ?? entry ?? title;
  };
  return new Map(commands.map(({ command, title }) => [english(title).replace(/ \(.*/, ''), command]));
}
