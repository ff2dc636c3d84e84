// The `#` comments of a saved game, so that saving over its file keeps them.
import { type Game, type NodeId, graft } from '../game';
import type { Comment } from './exportGame';
import { type Reading, nodeAt } from './importGame';
import { NOTE } from './moveText';

/** A comment runs to the end of its line. A `#` inside a note starts none, and neither does that of `Deal: #617`. */
const NOTE_OR_COMMENT = new RegExp(String.raw`${NOTE}|(#.*)`, 'gi');
const DEAL_SIGN = /^([^#]*)#(?=\s*(?:\d|[RB]))/;

/**
 * Each comment of `text`, placed after the move of `saved` that it followed. `reading` is how the text was read.
 * Without one, all the comments go to the top.
 */
export function commentsIn(text: string, reading: Reading | undefined, saved: Game): Comment[] {
  const nodes = reading && graft(saved, reading.game).nodes;
  const savedNode = (node: NodeId): NodeId =>
    nodes![node]! <= saved.turns.length ? nodes![node]! : savedNode(reading!.game.turns[node - 1]!.parent);
  const dealPlace = reading?.places[0];
  return text.split(/\r\n|[\r\n]/).flatMap((raw, line) => {
    const namesDeal = /^\s*deal\s*:/i.test(raw) || (line === dealPlace?.line && raw.indexOf('#') <= dealPlace.column);
    const match = [...(namesDeal ? raw.replace(DEAL_SIGN, '$1 ') : raw).matchAll(NOTE_OR_COMMENT)].find(
      (each) => each[1],
    );
    if (!match) return [];
    const isAtTop = !dealPlace || line <= dealPlace.line;
    const after = isAtTop ? undefined : savedNode(nodeAt(reading, line, match.index));
    return [{ text: match[0].trimEnd(), after, isOnOwnLine: raw.slice(0, match.index).trim() === '' }];
  });
}
