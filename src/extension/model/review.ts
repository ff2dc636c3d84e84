import { type Game, type NodeId, graft, withNote } from '../../engine/game';
import type { DealtGame } from './attempt';

/**
 * How often each author has edited one note (a version vector). A text replaces another only if it was written with all
 * of the other's edits behind it. So copies can be merged in any order, with no clock, and an older text never returns.
 */
type NoteEdits = Readonly<Record<string, number>>;

/** What a review adds to a game, with that game. It is all that is stored of a review. */
export interface ReviewDocument {
  /** The id of the attempt under review, or one of its own for a game from a file. */
  readonly id: string;
  /** The tree with its notes and branches. */
  readonly dealt: DealtGame;
  /** The end of the line that was played. */
  readonly played: NodeId;
  /** The turns that came from the solver. */
  readonly solverNodes: readonly NodeId[];
  /** By node. A note that came with the game and was never edited has no entry, and a deleted note keeps its entry. */
  readonly noteEdits?: Readonly<Record<NodeId, NoteEdits>>;
}

interface Note {
  readonly text?: string;
  readonly edits?: NoteEdits;
}

/** An empty text deletes the note. `author` is a random word that stays the same for as long as the review is open. */
export function writeNote(document: ReviewDocument, node: NodeId, text: string, author: string): ReviewDocument {
  const edits = document.noteEdits?.[node];
  return {
    ...document,
    dealt: { ...document.dealt, game: withNote(document.dealt.game, node, text) },
    noteEdits: { ...document.noteEdits, [node]: { ...edits, [author]: (edits?.[author] ?? 0) + 1 } },
  };
}

/** `document` with every branch and note of `other`, a document of the same game. Its own nodes keep their ids. */
export function mergeReviews(document: ReviewDocument, other: ReviewDocument): ReviewDocument {
  const { game, nodes } = graft(document.dealt.game, other.dealt.game);
  const turns: Game['turns'][number][] = [...game.turns];
  const noteEdits = { ...document.noteEdits };
  for (const [otherNode, node] of [...nodes.entries()].slice(1)) {
    const { text, edits } = mergeNotes(noteAt(document, node), noteAt(other, otherNode));
    if (text !== turns[node - 1]!.note) turns[node - 1] = { ...turns[node - 1]!, note: text };
    if (edits) noteEdits[node] = edits;
  }
  // A turn that the player has made too is the player's.
  const added = other.solverNodes.map((node) => nodes[node]!).filter((node) => node > document.dealt.game.turns.length);
  return {
    ...document,
    dealt: { ...document.dealt, game: { ...game, turns } },
    solverNodes: [...document.solverNodes, ...added],
    noteEdits: Object.keys(noteEdits).length > 0 ? noteEdits : undefined,
  };
}

/** Merges a backup's copy. A note of the backup that has no edits on record never changes one that is written here. */
export function restoreReview(own: ReviewDocument, backup: ReviewDocument): ReviewDocument {
  const { game } = backup.dealt;
  const { nodes } = graft(own.dealt.game, game);
  const turns = game.turns.map((turn, index) =>
    !backup.noteEdits?.[index + 1] && noteAt(own, nodes[index + 1]!).text ? { ...turn, note: undefined } : turn,
  );
  return mergeReviews(own, { ...backup, dealt: { ...backup.dealt, game: { ...game, turns } } });
}

function noteAt({ dealt, noteEdits }: ReviewDocument, node: NodeId): Note {
  return { text: dealt.game.turns[node - 1]?.note, edits: noteEdits?.[node] };
}

function mergeNotes(one: Note, other: Note): Note {
  const isAhead = (first: Note, second: Note): boolean =>
    Object.entries(first.edits ?? {}).some(([author, count]) => count > (second.edits?.[author] ?? 0));
  if (isAhead(one, other) !== isAhead(other, one)) return isAhead(one, other) ? one : other;
  // Two windows have each written on one move without seeing the other's text, so both texts are kept.
  const edits = one.edits && { ...one.edits };
  if (edits)
    for (const [author, count] of Object.entries(other.edits ?? {}))
      edits[author] = Math.max(count, edits[author] ?? 0);
  return { text: bothTexts(one.text, other.text), edits };
}

function bothTexts(one = '', other = ''): string | undefined {
  if (one.includes(other)) return one || undefined;
  return other.includes(one) ? other : [one, other].sort().join(' / ');
}
