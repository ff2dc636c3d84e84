// Runs the tests that need a real editor. Arguments go to Playwright, and leave the extension-host suite out.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { findCodeServer } from './editor/findCodeServer';
import { runHostSuite } from './editor/hostSuite';
import { runScript } from './editor/runScript';

runScript(async () => {
  const playwrightArgs = process.argv.slice(2);
  if (playwrightArgs.length === 0) await runHostSuite({ needsDesktop: false });

  // A first install must not count against a test's time limit.
  findCodeServer();
  console.log('Running the Playwright tests of the installed .vsix in code-server.');
  const playwright = createRequire(resolve('package.json')).resolve('@playwright/test/cli');
  const args = [playwright, 'test', '--project=editor', ...playwrightArgs];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  process.exitCode = status ?? 1;
});
