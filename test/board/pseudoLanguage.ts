// A language with no Latin letter in it, so that any which shows has bypassed translation.
import { IntlMessageFormat } from 'intl-messageformat';
import { sourceMessages } from '../../tools/l10n/messages';

/** Its dates and lists, which come from `Intl`, have no Latin letter either. */
export const PSEUDO_LOCALE = 'el';

export function pseudoBundle(): Record<string, string> {
  return Object.fromEntries([...sourceMessages().keys()].map((message) => [message, inGreekLetters(message)]));
}

function inGreekLetters(message: string): string {
  const options = { ignoreTag: true, captureLocation: true };
  const spans = textSpans(new IntlMessageFormat(message, 'en', {}, options).getAst());
  return message.replace(/[a-z]/gi, (letter, at) =>
    spans.some(({ start, end }) => start.offset <= at && at < end.offset)
      ? String.fromCharCode(0x3b1 + (parseInt(letter, 36) % 25))
      : letter,
  );
}

/** Where a message has plain text, which is type 0, and not syntax. */
function textSpans(elements) {
  return elements.flatMap(({ type, location, options = {} }) =>
    type === 0 ? location : Object.values(options).flatMap(({ value }) => textSpans(value)),
  );
}
