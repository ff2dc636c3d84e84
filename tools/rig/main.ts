// Serves the game in a plain browser page, which loads again whenever a source changes.
import { watch } from 'node:fs';
import { parseArgs } from 'node:util';
import { runScript } from '../editor/runScript';
import buildExtension from './build';
import { startRigServer } from './server';

const SOURCES = ['src', 'media', 'tools/build', 'tools/rig/page', 'package.json'];
/** One save can touch several files. */
const GATHERING_MILLISECONDS = 100;

runScript(async () => {
  const { values } = parseArgs({ options: { port: { type: 'string', default: '0' } } });
  await buildExtension();
  const server = await startRigServer(Number(values.port));
  let builds = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const rebuild = (): void => {
    builds = builds
      .then(buildExtension)
      .then(server.reloadPages)
      .catch(({ message }: Error) => console.error(message));
  };
  for (const source of SOURCES) {
    watch(source, { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(rebuild, GATHERING_MILLISECONDS);
    });
  }
  console.log(`The game is at ${server.url}?live\nF1 lists the commands, the themes and the settings. Ctrl+C stops.`);
});
