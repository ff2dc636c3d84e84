// Runs the extension-host suite alone. With --desktop, code-server may not take the place of desktop VS Code.
import { parseArgs } from 'node:util';
import { runHostSuite } from './editor/hostSuite';
import { runScript } from './editor/runScript';

runScript(async () => {
  const { values } = parseArgs({ options: { desktop: { type: 'boolean', default: false } } });
  await runHostSuite({ needsDesktop: values.desktop });
});
