// Checks Node's version, then runs `npm ci` unless node_modules already holds what the lockfile asks for. Nothing may
// be installed yet and Node may be old, so this file uses only Node's own modules, by their old names.
import { spawnSync } from 'child_process';
import { existsSync, readFileSync } from 'fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** For a range such as `^20.19.0` or `>=24.0.0`. */
function allowsThisNode(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [leastMajor, leastMinor] = range.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.includes('>=');
}

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  // Optional packages include the binaries for every other platform.
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

const needed = readJson('package.json').engines.node;
if (!needed.split('||').some(allowsThisNode))
  fail(`This is Node ${process.versions.node}, and the tools need ${needed}: install one from https://nodejs.org.`);

const dependencies = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
// On Windows npm is a batch file, which only a shell can start.
if (
  !dependencies.every(isInstalled) &&
  spawnSync('npm ci --include=dev', { shell: true, stdio: 'inherit' }).status !== 0
)
  fail('The dependencies could not be installed: mend what npm reports above, often the network, and try again.');
