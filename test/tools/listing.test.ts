import { ReadmeProcessor } from '@vscode/vsce/out/package';
import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { listingFor } from '../../tools/build/listing.mjs';

const ANIMATION = 'docs/images/build.gif';

/** The page as vsce puts it into the package. */
async function packaged(changes: object) {
  const changed = { ...manifest, repository: undefined, ...changes };
  const contents = listingFor(readFileSync('media/listing.md', 'utf8'), changed);
  const file = await new ReadmeProcessor(changed).onFile({ path: 'extension/README.md', contents });
  return String(file.contents);
}

it('shows the animation from the repository, once there is one', async () => {
  const page = await packaged({ repository: 'https://github.com/example/freecell' });
  expect(page).toContain(`(https://github.com/example/freecell/raw/HEAD/${ANIMATION})`);
  expect(existsSync(ANIMATION)).toBe(true);
});

it('can be packaged without a repository', async () => {
  expect(await packaged({})).toMatch(/^# FreeCell\n\n\w/);
});
