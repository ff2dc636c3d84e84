// What a tab keeps in its own state, to open its review again after a reload.
import memoizeOne from 'memoize-one';
import * as v from 'valibot';
import { goTo } from '../../../../engine/game';
import type { ReviewDocument } from '../../../model/review';
import { loadReview, saveReview } from '../../../storage/formats/savedReview';
import { type Review, gameOf } from './state';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const savedBookmark = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    document: v.unknown(),
    takenBack: v.optional(v.array(count), []),
    file: v.optional(v.object({ uri: v.string(), name: v.string(), reading: v.string(), fingerprint: count })),
    measure: v.optional(v.picklist(['chances', 'par']), 'chances'),
    about: v.picklist(['next', 'last']),
    place: v.optional(v.object({ cursor: count, tip: count })),
  }),
);

export type Bookmark = Omit<v.InferOutput<typeof savedBookmark>, 'document'> & { readonly document: ReviewDocument };

/** The bookmark has its own `place`, so a step along a line need not write the game again. */
const formatDocument = memoizeOne(
  (document: ReviewDocument) => JSON.stringify(saveReview(document)),
  ([one], [other]) =>
    one.id === other.id && one.played === other.played && one.dealt.game.turns === other.dealt.game.turns,
);

/** The game comes first and the place last, since only the end of a text that has changed is posted to the tab. */
export function formatBookmark(review: Review): string {
  const { takenBack, file, measure, about } = review;
  const { cursor, tip } = gameOf(review);
  const rest = JSON.stringify({ takenBack, file, measure, about, place: { cursor, tip } });
  // The moves that are tried on a followed text are stored nowhere else.
  return `{"document":${formatDocument(file ? review.document : review.opened)},${rest.slice(1)}`;
}

export function parseBookmark(text: string): Bookmark | undefined {
  const parsed = v.safeParse(savedBookmark, text);
  const document = parsed.success ? loadReview(parsed.output.document).value : undefined;
  if (!parsed.success || !document) return undefined;
  const takenBack = parsed.output.takenBack.filter((node) => node <= document.dealt.game.turns.length);
  return { ...parsed.output, document, takenBack };
}

/** The document at the bookmark's place, unless that is on a branch whose write has failed. */
export function atPlace(document: ReviewDocument, place: Bookmark['place']): ReviewDocument {
  const { game } = document.dealt;
  if (!place || Math.max(place.cursor, place.tip) > game.turns.length) return document;
  return { ...document, dealt: { ...document.dealt, game: goTo({ ...game, tip: place.tip }, place.cursor) } };
}
