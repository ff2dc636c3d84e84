import { type Game, type NodeId, graft } from '../../engine/game';
import type { DealtGame } from './attempt';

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
}

/** The text that a review follows. It owns the notes, so nothing of such a review is stored. */
export interface FollowedFile {
  readonly uri: string;
  readonly name: string;
  /** The label of the reading that the player chose, where the text has several. */
  readonly reading: string;
  /** Of the moves and notes that the text held when it was last read. */
  readonly fingerprint: number;
}

/** `document` with every branch and note of `other`, a document of the same game. Its own nodes keep their ids. */
export function mergeReviews(document: ReviewDocument, other: ReviewDocument): ReviewDocument {
  const { game, nodes } = graft(document.dealt.game, other.dealt.game);
  const notes = new Map(other.dealt.game.turns.map(({ note }, index) => [nodes[index + 1]!, note]));
  const turns: Game['turns'] = game.turns.map((turn, index) => {
    const note = bothNotes(turn.note, notes.get(index + 1));
    return note === turn.note ? turn : { ...turn, note };
  });
  // A turn that the player has made too is the player's.
  const added = other.solverNodes.map((node) => nodes[node]!).filter((node) => node > document.dealt.game.turns.length);
  return {
    ...document,
    dealt: { ...document.dealt, game: { ...game, turns } },
    solverNodes: [...document.solverNodes, ...added],
  };
}

/** Two windows may each have written on one move. */
function bothNotes(one = '', other = ''): string | undefined {
  if (one.includes(other)) return one || undefined;
  return other.includes(one) ? other : `${one} / ${other}`;
}
