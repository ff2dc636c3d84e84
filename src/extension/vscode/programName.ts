const WORD = /(?:"[^"]*"|'[^']*'|\\\s|[^\s"';&|])+|[;&|]+/g;
const ASSIGNMENT = /^(\w+|\$env:\w+)=/i;
/** These only start the program that follows. */
const LAUNCHERS = ['sudo', 'time', 'env', 'nice', 'nohup'];
/** These only prepare for the next command. */
const PRELUDES = ['cd', 'clear', 'cls', 'export', 'set', 'source', '.'];

/** The program that a command line runs. The rest may hold secrets, so wherever that is in doubt there is no name. */
export function programName(commandLine: string): string | undefined {
  let isInPrelude = false;
  for (const { 0: word, index } of commandLine.matchAll(WORD)) {
    const before = commandLine.slice(0, index);
    // Past a substitution or an escaped quote, only a shell can tell where a word starts.
    if (/[`({]|\\["';&|]|\$'|<</.test(before) || hasOpenQuote(before)) return undefined;
    if (/^[;&|]/.test(word)) isInPrelude = false;
    else if (PRELUDES.includes(word)) isInPrelude = true;
    else if (!isInPrelude && !ASSIGNMENT.test(word) && !LAUNCHERS.includes(word)) return fileName(word);
  }
  return undefined;
}

function hasOpenQuote(text: string): boolean {
  return /["']/.test(text.replace(/"[^"]*"|'[^']*'/g, ''));
}

function fileName(word: string): string | undefined {
  const name = word.replace(/["']/g, '').replace(/^.*[/\\]/, '');
  return /^[\p{L}\d_][\p{L}\d_.+-]{0,39}$/u.test(name) && !/=|:\/\//.test(word) ? name : undefined;
}
