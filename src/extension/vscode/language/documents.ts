import type { TextDocument } from 'vscode';
import type { Readings } from '../../../engine/formats/importGame';
import type { Host } from '../host';
import { readInSlices } from '../readings';

const known = new WeakMap<TextDocument, { readonly key: string; readonly readings: Promise<Readings | undefined> }>();

export function isGameText({ languageId }: TextDocument): boolean {
  return languageId === 'freecell';
}

/** Each version is read once, for the underlines and the board alike. Nothing if a later one has come meanwhile. */
export async function readDocument(host: Host, document: TextDocument): Promise<Readings | undefined> {
  const { version } = document;
  const key = `${version} ${host.rules.name}`;
  const isCurrent = (): boolean => document.version === version && !document.isClosed;
  if (known.get(document)?.key !== key)
    known.set(document, { key, readings: readInSlices(host, document.getText(), isCurrent) });
  const readings = await known.get(document)!.readings;
  return isCurrent() ? readings : undefined;
}
