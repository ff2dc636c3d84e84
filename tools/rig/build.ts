import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Builds `dist/` in a process of its own, so that a change to the build's own scripts counts too. */
export default async function buildExtension(): Promise<void> {
  await promisify(execFile)(process.execPath, ['esbuild.mjs']);
}
