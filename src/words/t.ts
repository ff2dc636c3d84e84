// Every text that a player reads passes here. A message is its own English text, in ICU MessageFormat.
import * as l10n from '@vscode/l10n';
import { IntlMessageFormat } from 'intl-messageformat';

export type Values = Readonly<Record<string, string | number | boolean>>;

let language = 'en';
const formats = new Map<string, IntlMessageFormat>();

/** `bundle` is `vscode.l10n.bundle`. Without one the words are English, so the plurals and numbers must be too. */
export function useLanguage(locale: string, bundle: l10n.l10nJsonFormat | undefined): void {
  language = bundle ? locale : 'en';
  l10n.config({ contents: bundle ?? {} });
  formats.clear();
}

/** For `Intl`, and the page's `lang`. */
export function currentLanguage(): string {
  return language;
}

export function t(message: string, values?: Values): string {
  // Loading Intl costs tens of milliseconds, which the first frame's plain messages need not wait for.
  const needsIntl = values !== undefined && /\{\w+,/.test(l10n.t(message));
  return needsIntl ? String(formatOf(message).format(values)) : l10n.t(message, { ...values });
}

/** A message whose values are elements, such as keys or cards, as a list of texts and those elements. */
export function rich<Part>(
  message: string,
  values: Readonly<Record<string, string | number | boolean | Part>>,
): (string | Part)[] {
  return [formatOf(message).format<Part>(values)].flat() as (string | Part)[];
}

/** Whole sentences as one text. Each but the last gets the full stop that a short notice goes without. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  const [first = '', ...rest] = parts.filter((part): part is string => Boolean(part));
  return rest.reduce((text, next) => t('{sentence}. {next}', { sentence: text.replace(/[.。]$/, ''), next }), first);
}

function formatOf(message: string): IntlMessageFormat {
  const format = formats.get(message) ?? new IntlMessageFormat(l10n.t(message), language, {}, { ignoreTag: true });
  formats.set(message, format);
  return format;
}
