import { once } from 'node:events';
import { type Options, type Range, USAGE, parseOptions } from './options';
import { formatSolvedDeal, solveDeal } from './solveDeal';

const USAGE_ERROR = 2;
/** A write for each line would cost a twentieth of the time of deciding a deal. */
const BATCH_MILLISECONDS = 20;

async function printLines(ranges: readonly Range[], lineFor: (number: number) => string): Promise<number> {
  for (const { first, last } of ranges) {
    for (let number = first; number <= last;) {
      const end = Date.now() + BATCH_MILLISECONDS;
      let batch = '';
      while (number <= last && Date.now() < end) batch += `${lineFor(number++)}\n`;
      if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    }
  }
  return 0;
}

async function main(args: string[]): Promise<number> {
  let options: Options;
  try {
    options = parseOptions(args);
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return USAGE_ERROR;
  }
  // Solving deals is timed as a whole process, so it does not load the other commands' code.
  switch (options.command) {
    case 'help':
      console.log(USAGE);
      return 0;
    case 'show':
      return (await import('./show')).show(options.path, options.rules);
    case 'explain':
      return (await import('./explain')).explain(options.path, options.rules);
    case 'puzzles':
      return printLines(options.numbers, (await import('./puzzles')).puzzleLine);
    case 'solve':
      return printLines(options.deals, (deal) => formatSolvedDeal(solveDeal(deal, options)));
  }
}

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});
void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
