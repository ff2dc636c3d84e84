// Lists what the given languages lack, or every language. A language that has no files yet lacks everything.
import { languages } from './check';
import { languageFaults } from './languageFaults';
import { sourceMessages } from './messages';

const messages = [...sourceMessages().keys()];
const asked = process.argv.slice(2);
for (const language of asked.length > 0 ? asked : languages()) {
  const faults = languageFaults(language, messages);
  console.log([`${language}: ${faults.length} faults`, ...faults].join('\n'));
  if (faults.length > 0) process.exitCode = 1;
}
