// The editor calls `run` inside its extension host.
import Mocha from 'mocha';
import { format } from 'node:util';

export async function run() {
  // Only console.log leaves the extension host, and it does not fill in a format there.
  Mocha.reporters.Base.consoleLog = (...parts) => console.log(format(...parts));
  const mocha = new Mocha({ timeout: 60_000, color: false, failZero: true, forbidOnly: true, forbidPending: true });
  // The suite is in this bundle, so Mocha has no file to load: this gives it `describe` and `it`.
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  await import('./suite');
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} of the extension-host tests failed.`);
}
