// What a tab keeps in its own state, to open its review again after a reload.
import * as v from 'valibot';
import type { FollowedFile, ReviewDocument } from '../../model/review';
import { count, parseJson } from '../formats/fields';
import { loadReview, saveReview } from '../formats/savedReview';

export interface Bookmark {
  readonly document: ReviewDocument;
  readonly about: 'next' | 'last';
  readonly file?: FollowedFile;
}

const savedBookmark = v.object({
  document: v.unknown(),
  about: v.picklist(['next', 'last']),
  file: v.optional(v.object({ uri: v.string(), name: v.string(), reading: v.string(), fingerprint: count })),
});

export function formatBookmark({ document, about, file }: Bookmark): string {
  return JSON.stringify({ document: saveReview(document), about, file });
}

export function parseBookmark(text: string): Bookmark | undefined {
  const parsed = v.safeParse(savedBookmark, parseJson(text));
  const document = parsed.success ? loadReview(parsed.output.document).value : undefined;
  return parsed.success && document ? { ...parsed.output, document } : undefined;
}
