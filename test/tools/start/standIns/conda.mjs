// Stands in for an installer that loses the network half-way.
import { mkdirSync } from 'node:fs';

mkdirSync(process.argv[process.argv.indexOf('--prefix') + 1]);
process.exitCode = 1;
