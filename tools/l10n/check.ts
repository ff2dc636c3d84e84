// Compares a language's files with the English.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';

export type Texts = Readonly<Record<string, string>>;
type Elements = ReturnType<IntlMessageFormat['getAst']>;

export function languages(): string[] {
  return readdirSync('l10n').flatMap((file) => /^bundle\.l10n\.(.+)\.json$/.exec(file)?.[1] ?? []);
}

export function readTexts(file: string): Texts {
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Texts) : {};
}

/** `marksOf` gives what a translation must keep of its English text. */
export function faultsIn(english: Texts, translated: Texts, marksOf: (text: string) => string[]): string[] {
  const unused = Object.keys(translated).filter((key) => !(key in english));
  const faults = Object.entries(english).flatMap(([key, text]) => {
    const translation = translated[key];
    if (!translation) return `Missing: ${key}`;
    try {
      const wanted = marksOf(text).join(' ');
      const found = marksOf(translation).join(' ');
      return found === wanted ? [] : `Has "${found}" in place of "${wanted}": ${key}`;
    } catch (error) {
      return `Malformed (${(error as Error).message}): ${key}`;
    }
  });
  return [...faults, ...unused.map((key) => `Unused: ${key}`)];
}

/** A message's named values, and the cases that it selects by. Each language has plural cases of its own. */
export function placeholdersOf(message: string): string[] {
  return sortedSet(placeholdersIn(new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst()));
}

/** The commands and settings that a text of the manifest links to, and what it quotes as code. */
export function linksOf(text: string): string[] {
  return sortedSet(text.match(/\(command:[^)]*\)|`[^`]*`/g) ?? []);
}

function placeholdersIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    // Type 0 is plain text.
    if (!('value' in element) || (element.type as number) === 0) return [];
    if (!('options' in element)) return element.value;
    const cases = 'pluralType' in element ? [] : Object.keys(element.options).map((name) => `${element.value}=${name}`);
    return [element.value, ...cases, ...Object.values(element.options).flatMap(({ value }) => placeholdersIn(value))];
  });
}

function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort();
}
