// The Marketplace shows only images that it can fetch from the repository, and vsce refuses a page with any other.
import { readFile, writeFile } from 'node:fs/promises';

/** The page, without its images for as long as the manifest names no repository. */
export function listingFor(page, { repository }) {
  return repository ? page : page.replace(/^!\[.*\]\(.*\)\n+/gm, '');
}

export async function writeListing(file) {
  const manifest = JSON.parse(await readFile('package.json', 'utf8'));
  await writeFile(file, listingFor(await readFile('media/listing.md', 'utf8'), manifest));
}
