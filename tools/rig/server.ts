import { build } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

/** The files that the .vsix holds too. Nothing else of the checkout is served. */
const EXTENSION_FILE = /^\/extension\/((dist|media|l10n)\/[\w./-]+|package[\w.-]*\.json)$/;
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

export interface RigServer {
  readonly url: string;
  /** Makes every open page load again. */
  reloadPages(): Promise<void>;
  stop(): Promise<void>;
}

/** Serves the rig's page and the built extension on loopback. */
export async function startRigServer(port = 0): Promise<RigServer> {
  let script = await bundlePage();
  const listeners = new Set<ServerResponse>();

  function contentOf(path: string): Promise<string | Buffer | undefined> {
    if (path === '/page.js') return Promise.resolve(script);
    const isOwn = path === '/index.html' || path === '/page.css';
    const file = isOwn ? `tools/rig/page${path}` : EXTENSION_FILE.exec(path)?.[1];
    return file ? readFile(file).catch(() => undefined) : Promise.resolve(undefined);
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    if (pathname === '/changes') {
      listeners.add(response.on('close', () => listeners.delete(response)));
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    }
    const path = pathname === '/' ? '/index.html' : pathname;
    const content = await contentOf(path);
    response.writeHead(content === undefined ? 404 : 200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' });
    response.end(content);
  });
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async reloadPages() {
      script = await bundlePage();
      for (const listener of listeners) listener.write('data: reload\n\n');
    },
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

async function bundlePage(): Promise<string> {
  const { outputFiles } = await build({ entryPoints: ['tools/rig/page/main.ts'], bundle: true, write: false });
  return outputFiles[0]!.text;
}
