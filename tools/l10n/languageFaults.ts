import { readFileSync, readdirSync } from 'node:fs';
import { type Texts, faultsIn, linksOf, placeholdersOf, readTexts } from './check';

const WALKTHROUGH = 'media/walkthrough';

/** All that is missing, unused or changed in a language's messages, manifest and walkthrough. */
export function languageFaults(language: string, messages: Iterable<string>): string[] {
  const english = Object.fromEntries([...messages].map((message) => [message, message]));
  return [
    ...faultsIn(english, readTexts(`l10n/bundle.l10n.${language}.json`), placeholdersOf),
    ...faultsIn(readTexts('package.nls.json'), readTexts(`package.nls.${language}.json`), linksOf),
    ...faultsIn(walkthroughPages('.md'), walkthroughPages(`.nls.${language}.md`), linksOf),
  ];
}

/** The editor looks beside `play.md` for `play.nls.de.md`. */
function walkthroughPages(ending: string): Texts {
  const pages = readdirSync(WALKTHROUGH).flatMap((file) => {
    const name = file.split('.')[0]!;
    return file === name + ending ? [[`${WALKTHROUGH}/${name}`, readFileSync(`${WALKTHROUGH}/${file}`, 'utf8')]] : [];
  });
  return Object.fromEntries(pages) as Texts;
}
