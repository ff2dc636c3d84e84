import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { downloadDesktop } from '../../../tools/editor/download';
import { file, folder, portOf, standIn } from './support';

const VERSION = '1.131.0';
const BUILD = `${process.platform}-${process.arch}`.replace('darwin-x64', 'darwin').replace(/^win32.*/, '$&-archive');

/** The real library, against a server of the test's own that answers in three steps as the real one does. */
async function download(answers, platform = 'linux', cachePath = folder()) {
  const { versions, archive, timeout } = { versions: (reply) => reply.end(`["${VERSION}"]`), ...answers };
  const server = createServer(({ url }, reply) => {
    if (url.startsWith('/api/')) versions(reply);
    else if (url === '/code.tar.gz') archive(reply);
    else reply.writeHead(302, { location: 'https://127.0.0.1/code.tar.gz' }).end();
  });
  const NODE_OPTIONS = `--import=${pathToFileURL(standIn('loopback')[1])}`;
  const env = { ...process.env, NODE_OPTIONS, STAND_IN_PORT: await portOf(server) };
  return downloadDesktop({ platform, env }, { cachePath, timeout });
}

function cached(program) {
  const cachePath = folder();
  const unpacked = join(cachePath, `vscode-${BUILD}-${VERSION}`);
  file(join(unpacked, 'is-complete'));
  return { cachePath, path: file(join(unpacked, program)) };
}

test.each([
  ['before the list of versions', { versions() {} }],
  ['within the archive', { archive: (reply) => reply.writeHead(200, { 'content-length': 1000 }).write('\x1f') }],
])('a stall %s ends in one sentence', async (_, answers) => {
  await expect(download({ ...answers, timeout: 1_000 })).rejects.toThrow(
    'VS Code could not be downloaded (the server stopped answering): check the network, or install it yourself.',
  );
});

test.each([
  ['a dropped connection', { versions: (reply) => reply.destroy() }, 'socket hang up'],
  ["a proxy's page", { versions: (reply) => reply.writeHead(403).end('<html>') }, 'Failed to get JSON'],
  ['a damaged archive', { archive: (reply) => reply.end('no archive') }, 'Failed to download and unzip'],
])('%s ends in one sentence', async (_, answers, cause) => {
  const sentence = new RegExp(`^VS Code could not be downloaded \\(${cause}.*\\): check the network.*$`);
  await expect(download(answers)).rejects.toThrow(sentence);
});

test.each([
  ['darwin', 'Visual Studio Code.app/Contents/MacOS/Code'],
  ['darwin', 'Visual Studio Code.app/Contents/MacOS/Electron'],
  ['win32', 'Code.exe'],
  ['linux', 'code'],
])('a download for %s is started by %s', async (platform, program) => {
  const { cachePath, path } = cached(program);
  expect(await download({}, platform, cachePath)).toBe(path);
});

test('a download without its program says what to delete', async () => {
  await expect(download({}, 'linux', cached('other').cachePath)).rejects.toThrow(/holds no program: delete .*1\.131/);
});
