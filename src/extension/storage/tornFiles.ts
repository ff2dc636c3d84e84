import { parseJson } from './formats/fields';
import type { StorePorts } from './ports';

/** A file that is still cut short after this long is not one that another window is writing. */
const TORN_MILLISECONDS = 10_000;

/** What a file's text holds. One that a failed write has cut short holds nothing, and is removed if it stays so. */
export function parseOrDiscard({ files, clock }: StorePorts, path: string, text: string | undefined): unknown {
  const removeIfTorn = async (): Promise<void> => {
    if (parseJson(await files.read(path)) === undefined) await files.remove(path);
  };
  const stored = parseJson(text);
  if (text !== undefined && stored === undefined)
    clock.after(TORN_MILLISECONDS, () => void removeIfTorn().catch(() => undefined));
  return stored;
}
