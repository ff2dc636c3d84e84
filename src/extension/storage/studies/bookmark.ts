// What a tab keeps in its own state, to open its review again after a reload.
import * as v from 'valibot';
import type { FollowedFile, StudyDocument } from '../../model/study';
import { count, parseJson } from '../formats/fields';
import { loadStudy, saveStudy } from './savedStudy';

export interface Bookmark {
  readonly document: StudyDocument;
  readonly about: 'next' | 'last';
  readonly file?: FollowedFile;
}

const savedBookmark = v.object({
  document: v.unknown(),
  about: v.picklist(['next', 'last']),
  file: v.optional(v.object({ uri: v.string(), name: v.string(), reading: v.string(), fingerprint: count })),
});

export function formatBookmark({ document, about, file }: Bookmark): string {
  return JSON.stringify({ document: saveStudy(document), about, file });
}

export function parseBookmark(text: string): Bookmark | undefined {
  const parsed = v.safeParse(savedBookmark, parseJson(text));
  const document = parsed.success ? loadStudy(parsed.output.document).value : undefined;
  return parsed.success && document ? { ...parsed.output, document } : undefined;
}
