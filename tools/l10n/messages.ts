// The English messages, read from the source that uses them.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** The functions whose first argument is a message. `l10n.t` is the editor's own, used at start-up. */
const TRANSLATORS = ['t', 'rich', 'l10n.t'];
/** It passes messages on, so its calls have no literal. */
const TRANSLATOR_FILE = join('src', 'words', 't.ts');

/** Each message, with the first file that uses it. */
export function sourceMessages(): Map<string, string> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const messages = new Map<string, string>();
  for (const file of files.map((name) => join('src', name)).sort())
    for (const message of messagesIn(file, readFileSync(file, 'utf8')))
      if (!messages.has(message)) messages.set(message, file);
  return messages;
}

/** Throws at a message that is not one literal, since nobody could translate it. */
export function messagesIn(file: string, text: string): string[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const messages: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && TRANSLATORS.includes(node.expression.getText(source))) {
      const [message] = node.arguments;
      if (message && ts.isStringLiteralLike(message)) messages.push(message.text);
      else if (file !== TRANSLATOR_FILE) throw new Error(`${file}: ${node.getText(source)} needs one string literal`);
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return messages;
}
