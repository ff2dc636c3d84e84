// Several commands need a build, and one may run beside another, so a build that would change nothing is left out.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'src',
  'tools',
  'l10n',
  'media/listing.md',
  'esbuild.mjs',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'LICENSE',
];
/** The build writes these. */
const KERNEL = join('src', 'engine', 'solver', 'binary.js');
const PRODUCTS = ['dist', KERNEL];
const LAST_BUILD = '.cache/last-build';

/** Runs `build`, unless the sources and all that it wrote are as they were after the last one. */
export async function unlessBuilt(build) {
  // Taken first, so that a source that changes during the build is built the next time.
  const sources = fingerprint(SOURCES.flatMap(filesAt).filter((file) => file !== KERNEL));
  const state = () => `${sources} ${fingerprint(PRODUCTS.flatMap(filesAt))}`;
  if (existsSync(LAST_BUILD) && readFileSync(LAST_BUILD, 'utf8') === state()) return;
  await build();
  mkdirSync('.cache', { recursive: true });
  writeFileSync(LAST_BUILD, state());
}

function filesAt(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function fingerprint(files) {
  return files.reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash('sha1')).digest('hex');
}
