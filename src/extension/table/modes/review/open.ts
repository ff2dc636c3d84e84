// The ways into a review: a game, a file's contents, a text that keeps changing, or a reload.
import { dequal } from 'dequal';
import memoizeOne from 'memoize-one';
import { formatDealId } from '../../../../engine/deal';
import { type Game, type NodeId, movesPlayed, pathTo, turnAt } from '../../../../engine/game';
import { encodePosition } from '../../../../engine/positionCode';
import { hashText } from '../../../../engine/shuffle';
import { BUDGETS } from '../../../../engine/solver/budgets';
import { t } from '../../../../words/t';
import { NO_FINDINGS, NO_STORY, answerOf, takenBackEnds, withFinding } from '../../../analysis/review';
import { type DealtGame, isUnderWay } from '../../../model/attempt';
import { showsDealOf } from '../../../model/counting';
import type { Par } from '../../../model/par';
import { type ReviewDocument, mergeReviews } from '../../../model/review';
import type { Store } from '../../../storage';
import { type Context, type Step, say } from '../mode';
import { type Bookmark, atPlace, parseBookmark } from './bookmark';
import { type FollowedFile, type Review, gameOf, showing, visit } from './state';

export type ReviewSource =
  /** An attempt, or a stored review. The played line ends at the game's tip, so moves that were undone belong to it. */
  | {
      readonly kind: 'game';
      readonly id: string;
      readonly dealt: DealtGame;
      /** The player has been told that this review makes a game of theirs assisted, if it does. */
      readonly mayAssist?: boolean;
    }
  /** The played line ends at the game's cursor. The review opens there, or at `shown`. */
  | {
      readonly kind: 'text';
      readonly dealt: DealtGame;
      readonly shown?: NodeId;
      readonly follows?: Omit<FollowedFile, 'fingerprint'>;
    }
  | ({ readonly kind: 'reload' } & Bookmark);

export type ReviewOpening = ReviewSource & { readonly par?: Par; readonly stored?: ReviewDocument };

/** Adds what the store has for a review. */
export async function loadOpening(store: Store, source: ReviewSource): Promise<ReviewOpening> {
  const { id, dealt } = documentIn(source);
  const isFollowed = source.kind === 'reload' ? source.file : source.kind === 'text' && source.follows;
  const [par, stored] = await Promise.all([store.par(dealt), isFollowed ? undefined : store.reviews.open(id)]);
  return { ...source, par, stored };
}

/** Nothing if the bookmark cannot be read. */
export async function reloadOpening(store: Store, text: string): Promise<ReviewOpening | undefined> {
  const bookmark = parseBookmark(text);
  return bookmark && loadOpening(store, { kind: 'reload', ...bookmark });
}

export function openReview(opening: ReviewOpening, context: Context): Step<Review> {
  const { par, stored } = opening;
  const own = documentIn(opening);
  const document = stored ? mergeReviews(own, stored) : own;
  const fresh = { ...newReview(document, context), ...knownPar(document, par) };
  switch (opening.kind) {
    case 'game': {
      const isAgreed = opening.mayAssist || opening.id === context.ownGame?.attempt.id;
      const takenBack = takenBackEnds(own.dealt.game);
      return { state: { ...fresh, takenBack, awaits: 'mainMoment', halt: isAgreed ? undefined : fresh.halt } };
    }
    case 'text': {
      const { dealt, shown = document.played, follows } = opening;
      const file = follows && { ...follows, fingerprint: fingerprintOf(dealt.game) };
      const review = { ...fresh, file };
      const state = showing(review, visit(review, shown), 'last');
      return stored ? say(state, t('The notes and moves that you added last time are here too.')) : { state };
    }
    case 'reload': {
      const { place, takenBack, about, measure, file } = opening;
      return { state: { ...fresh, document: atPlace(document, place), takenBack, about, measure, file } };
    }
  }
}

/** Moves tried on the board are kept while only the text's cursor moves. An edit replaces them with the text's tree. */
export function followText(review: Review, dealt: DealtGame, node: NodeId | undefined, context: Context): Review {
  const { file } = review;
  if (!file) return review;
  const fingerprint = fingerprintOf(dealt.game);
  const read = fingerprint === file.fingerprint ? review : reread(review, dealt, context);
  const next = { ...read, file: { ...file, fingerprint }, fileFault: undefined };
  return node === undefined ? next : showing(next, visit(next, turnAt(dealt.game, node) ? node : 0), 'last');
}

/** Keeps as much of the solver's work as the edit has left true. */
function reread(review: Review, dealt: DealtGame, context: Context): Review {
  const { document, measure, par, findings, story, isStoryComplete, costProgress } = review;
  const [old, game] = [gameOf(review), dealt.game];
  const fresh = { ...newReview(newDocument(document.id, dealt, game.cursor), context), measure };
  if (startKey(old) !== startKey(game)) return fresh;
  const lineOf = (tree: Game, end: NodeId): unknown => [pathTo(tree, end), movesPlayed(tree, end)];
  const isSameLine = dequal(lineOf(old, document.played), lineOf(game, game.cursor));
  return { ...fresh, par, findings, ...(isSameLine && { story, isStoryComplete, costProgress }) };
}

/** The analysis waits where it would make one of the player's games assisted, unless they have asked for just that. */
function haltFor(dealt: DealtGame, { ownGame, waitingGames }: Context): Review['halt'] {
  const clean = [...(ownGame ? [ownGame.attempt] : []), ...waitingGames].filter((game) => !game.assisted);
  return clean.some((attempt) => isUnderWay(attempt) && showsDealOf(dealt, attempt)) ? 'wouldAssist' : undefined;
}

/** The id comes from the content, so that opening a text again continues its review and does not add another. */
export function textReviewId({ deal, game }: DealtGame): string {
  return `text-${hashText(formatDealId(deal.id))}-${fingerprintOf(game)}`;
}

function documentIn(source: ReviewSource): ReviewDocument {
  if (source.kind === 'reload') return source.document;
  const { game } = source.dealt;
  if (source.kind === 'game') return newDocument(source.id, source.dealt, game.tip);
  return newDocument(textReviewId(source.dealt), source.dealt, game.cursor);
}

function newDocument(id: string, { deal, daily, game }: DealtGame, played: NodeId): ReviewDocument {
  return { id, dealt: { deal, daily, game: { ...game, cursor: played, tip: played } }, played, solverNodes: [] };
}

function newReview(document: ReviewDocument, context: Context): Review {
  return {
    document,
    opened: document,
    author: context.seed,
    takenBack: [],
    about: 'last',
    measure: 'chances',
    halt: haltFor(document.dealt, context),
    story: NO_STORY,
    isStoryComplete: false,
    assessments: new Map(),
    losses: new Map(),
    findings: NO_FINDINGS,
    costProgress: 0,
  };
}

/** So that the solver's line from the deal is par's. */
function knownPar({ dealt }: ReviewDocument, par: Par | undefined): Pick<Review, 'par' | 'findings'> | undefined {
  const finding = par && { answer: answerOf(par), budget: BUDGETS.par };
  return finding && { par, findings: withFinding(NO_FINDINGS, dealt.game.start, finding) };
}

/** Cached, since every move of the text's cursor sends the same game again. */
const fingerprintOf = memoizeOne((game: Game): number => {
  const turns = game.turns.map(({ parent, moves, automatic, note }) => [parent, moves, automatic, note]);
  return hashText(JSON.stringify([startKey(game), game.cursor, turns]));
});

function startKey({ rules, start }: Game): string {
  return `${rules.name} ${encodePosition(start)}`;
}
