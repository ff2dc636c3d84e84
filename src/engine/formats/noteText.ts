// `{note any text}`, on one line. A backslash lets it hold a brace, a line break or any other character.

/** The source of a pattern that also takes a note whose brace is missing. */
export const NOTE = String.raw`\{note:? [^\\}]*(?:\\.?[^\\}]*)*\}?`;

const NAMED_ESCAPES: Readonly<Record<string, string>> = { '\\': '\\\\', '}': '\\}', '\n': '\\n' };

export function isNote(text: string): boolean {
  return /^\{note:? /i.test(text);
}

export function writeNote(note: string): string {
  const escaped = note.replace(
    /[\\}\p{Cc}\p{Cs}\u2028\u2029]/gu,
    (sign) => NAMED_ESCAPES[sign] ?? `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `{note ${escaped}}`;
}

/** Nothing if the note is not closed. */
export function readNote(written: string): string | undefined {
  let backslashes = 0;
  while (written[written.length - 2 - backslashes] === '\\') backslashes++;
  if (!written.endsWith('}') || backslashes % 2 === 1) return undefined;
  return written.slice(written.indexOf(' ') + 1, -1).replace(/\\(?:[\\}n]|u[\da-f]{4})/g, (escape) => {
    if (escape[1] === 'u') return String.fromCharCode(parseInt(escape.slice(2), 16));
    return escape[1] === 'n' ? '\n' : escape[1]!;
  });
}
