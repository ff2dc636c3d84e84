import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const SOURCES = fileURLToPath(new URL('../../src/engine/solver/kernel/', import.meta.url));
const OUTPUT = new URL('../../src/engine/solver/binary.js', import.meta.url);
/** The kernel allocates nothing and checks no index. */
const FLAGS = ['-O3', '--runtime', 'stub', '--noAssert', '--use', 'abort='];

/** Compiles the solver's searches into a module that every bundler, test runner and host can import. */
export async function buildKernel() {
  const hash = createHash('sha1');
  for (const file of [SCRIPT, ...readdirSync(SOURCES).map((name) => SOURCES + name)]) hash.update(readFileSync(file));
  const stamp = `// Compiled from sources with the hash ${hash.digest('hex')}\n`;
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(stamp)) return;
  writeFileSync(OUTPUT, `${stamp}export const BINARY = new Uint8Array([${await compile()}]);\n`);
}

async function compile() {
  const { main } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await main(['index.ts', '--baseDir', SOURCES, '--outFile', 'kernel.wasm', ...FLAGS], {
    // TypeScript allows no decorator on a function, so the sources write this one as a comment.
    readFile: (name) =>
      existsSync(SOURCES + name) ? readFileSync(SOURCES + name, 'utf8').replaceAll('// @inline', '@inline') : null,
    writeFile: (name, contents) => void (name.endsWith('.wasm') && (binary = contents)),
  });
  if (error) throw new Error(`The solver's kernel does not compile:\n${stderr}`);
  return binary;
}
