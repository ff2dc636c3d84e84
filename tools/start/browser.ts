import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { startCodeServer } from '../editor/codeServer';
import type { Command } from '../editor/command';
import type { Profile } from '../editor/profile';
import { WORKSPACE, gameEnvironment } from './game';

// The browser keeps code-server's scores by origin, so a busy port is not swapped for another.
const USUAL_PORT = '8617';

export interface BrowserOptions {
  readonly extensions: string[];
  /** The value of FREECELL_PORT. */
  readonly port?: string;
}

/** Serves the game until this process is stopped, and rejects if the server stops first. */
export async function playInBrowser(command: Command, profile: Profile, options: BrowserOptions): Promise<never> {
  const port = await freePort(options.port || USUAL_PORT);
  const password = randomBytes(12).toString('hex');
  const env = gameEnvironment(profile);
  const server = await startCodeServer(profile, { command, extensions: options.extensions, password, port, env });
  console.log(`
FreeCell is ready in code-server. Press Ctrl+C to stop.

  Address:  ${server.url}?folder=${encodeURIComponent(profile.workspace(WORKSPACE)).replaceAll('%2F', '/')}
  Password: ${password}
`);
  throw new Error(`code-server stopped with ${await server.ended}: run \`npm start\` again.`);
}

async function freePort(text: string): Promise<number> {
  const port = Number(text);
  if (!/^\s*\d+\s*$/.test(text) || port > 65_535)
    throw new Error(`FREECELL_PORT is "${text}", which is no port: set it to a number from 1024 to 65535.`);
  const probe = createServer().listen(port, '127.0.0.1');
  await once(probe, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use, perhaps by another \`npm start\`: stop that, or set FREECELL_PORT to another port.`
        : `Port ${port} cannot be opened (${code}): set FREECELL_PORT to another, from 1024 to 65535.`,
    );
  });
  await once(probe.close(), 'close');
  return port;
}
