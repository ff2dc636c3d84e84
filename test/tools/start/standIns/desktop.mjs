// Stands in for desktop VS Code: node desktop.mjs BEHAVIOUR REPORT [the editor's arguments]
import { realpathSync, writeFileSync } from 'node:fs';

const [behaviour, report, ...args] = process.argv.slice(2);
const userData = args[args.indexOf('--user-data-dir') + 1];
writeFileSync(report, JSON.stringify({ args, env: process.env, userData, realUserData: realpathSync(userData) }));

const COMPLAINTS = {
  sandbox:
    '[1:FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found, but is not configured correctly.',
  library: 'code: error while loading shared libraries: libnss3.so',
};
if (behaviour in COMPLAINTS) {
  console.error(COMPLAINTS[behaviour]);
  process.exitCode = 127;
}
