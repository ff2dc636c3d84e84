import { type Options, type SolveOptions, USAGE, parseOptions } from './options';
import { show } from './show';
import { formatSolvedDeal, solveDeal } from './solveDeal';

const USAGE_ERROR = 2;

async function solveDeals(options: SolveOptions): Promise<number> {
  for (const { first, last } of options.deals) {
    for (let deal = first; deal <= last; deal++) {
      const hasRoom = process.stdout.write(`${formatSolvedDeal(solveDeal(deal, options))}\n`);
      if (!hasRoom) await new Promise((resolve) => process.stdout.once('drain', resolve));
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
  switch (options.command) {
    case 'help':
      console.log(USAGE);
      return 0;
    case 'show':
      return show(options.path, options.rules);
    case 'solve':
      return solveDeals(options);
  }
}

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});
void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
