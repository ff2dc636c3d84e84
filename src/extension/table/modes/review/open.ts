// The ways into a review: a game, a file's contents, a text that keeps changing, or a reload.
import { type Game, type NodeId, turnAt } from '../../../../engine/game';
import { encodePosition } from '../../../../engine/positionCode';
import { hashText } from '../../../../engine/shuffle';
import { NO_FINDINGS } from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';
import type { Par } from '../../../model/par';
import { type FollowedFile, type ReviewDocument, mergeReviews } from '../../../model/review';
import type { Store } from '../../../storage';
import { type Bookmark, parseBookmark } from '../../../storage/reviews';
import type { Context, Step } from '../mode';
import { type Review, lineKey, showing, visit } from './state';

/** The played line ends at the game's cursor. */
export type ReviewSource =
  /** An attempt, or a stored review, with whatever is stored under its id. It opens at its worst move. */
  | { readonly kind: 'game'; readonly id: string; readonly dealt: DealtGame }
  /** It opens as exactly what the text holds, at the position that the text reaches. */
  | { readonly kind: 'text'; readonly dealt: DealtGame; readonly follows?: Omit<FollowedFile, 'fingerprint'> }
  | ({ readonly kind: 'reload' } & Bookmark);

export type ReviewOpening = ReviewSource & { readonly par?: Par; readonly stored?: ReviewDocument };

/** Adds what the store has for a review. */
export async function loadOpening(store: Store, source: ReviewSource): Promise<ReviewOpening> {
  const { id, dealt } = source.kind === 'reload' ? source.document : { id: undefined, ...source };
  const [par, stored] = await Promise.all([store.par(dealt), id === undefined ? undefined : store.reviews.open(id)]);
  return { ...source, par, stored };
}

/** Nothing if the bookmark cannot be read. */
export async function reloadOpening(store: Store, text: string): Promise<ReviewOpening | undefined> {
  const bookmark = parseBookmark(text);
  return bookmark && loadOpening(store, { kind: 'reload', ...bookmark });
}

export function openReview(opening: ReviewOpening, { seed }: Context): Step<Review> {
  const { par, stored } = opening;
  switch (opening.kind) {
    case 'game': {
      const own = newDocument(opening.id, opening.dealt);
      return { state: { ...newReview(stored ? mergeReviews(own, stored) : own), par, awaits: 'worstMove' } };
    }
    case 'text': {
      const { dealt, follows } = opening;
      const file = follows && { ...follows, fingerprint: fingerprintOf(dealt.game) };
      return { state: { ...newReview(newDocument(`text-${seed}`, dealt)), par, file } };
    }
    case 'reload': {
      const { document, about, file } = opening;
      // The tab's copy may be a few keys behind the files, so it gives only the place and the branches.
      const current = stored ? mergeReviews(withoutNotes(document), stored) : document;
      return { state: { ...newReview(current), par, about, file } };
    }
  }
}

/** What was tried on the board lasts while only the text's cursor moves. An edit leaves the text's own tree. */
export function followText(review: Review, dealt: DealtGame, node: NodeId | undefined): Review {
  const { file } = review;
  if (!file) return review;
  const fingerprint = fingerprintOf(dealt.game);
  const isEdited = fingerprint !== file.fingerprint;
  const next = { ...(isEdited ? reread(review, dealt) : review), file: { ...file, fingerprint }, fileFault: undefined };
  return node === undefined ? next : showing(next, visit(next, turnAt(dealt.game, node) ? node : 0), 'last');
}

/** What the solver has found holds for as long as the text starts from the same board. */
function reread(review: Review, dealt: DealtGame): Review {
  const fresh = newReview(newDocument(review.id, dealt));
  const old = review.dealt.game;
  if (startKey(old) !== startKey(dealt.game)) return fresh;
  const { par, findings, hasShownSolver } = review;
  const isSameLine = lineKey(old, review.played) === lineKey(dealt.game, dealt.game.cursor);
  return { ...fresh, par, findings, hasShownSolver, progress: isSameLine ? review.progress : 0 };
}

function newDocument(id: string, { deal, daily, game }: DealtGame): ReviewDocument {
  return { id, dealt: { deal, daily, game: { ...game, tip: game.cursor } }, played: game.cursor, solverNodes: [] };
}

function newReview(document: ReviewDocument): Review {
  return {
    ...document,
    about: 'last',
    findings: NO_FINDINGS,
    losses: new Map(),
    fatals: new Map(),
    progress: 0,
    hasFailed: false,
    hasShownSolver: false,
  };
}

function withoutNotes(document: ReviewDocument): ReviewDocument {
  const { game } = document.dealt;
  const turns = game.turns.map((turn) => ({ ...turn, note: undefined }));
  return { ...document, dealt: { ...document.dealt, game: { ...game, turns } } };
}

function fingerprintOf(game: Game): number {
  const turns = game.turns.map(({ parent, moves, automatic, note }) => [parent, moves, automatic, note]);
  return hashText(JSON.stringify([startKey(game), game.cursor, turns]));
}

function startKey({ rules, start }: Game): string {
  return `${rules.name} ${encodePosition(start)}`;
}
