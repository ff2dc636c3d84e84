// Where the game's tab goes among the editor's groups.

/** The editor's grid of groups, as `vscode.getEditorLayout` gives it. */
export interface Layout {
  readonly orientation?: number;
  readonly size?: number;
  readonly groups?: readonly Layout[];
}

/** Where the player last had the tab. */
export interface Spot {
  /** From 1. */
  readonly column: number;
  /** It had a group to itself, which closed when it left. */
  readonly isAlone: boolean;
  /** The grid that this group was part of. */
  readonly layout?: Layout;
}

/** What a group shows. A `page` is one of the editor's own, such as a walkthrough, which needs its whole width. */
export type GroupContent = 'code' | 'page' | 'nothing';

/** The column for the tab. One past the last is a new group. */
export function columnFor(spot: Spot | undefined, groups: readonly GroupContent[]): number {
  const next = groups.length + 1;
  if (groups.length === 1 && groups[0] !== 'code') return 1;
  if (spot && !spot.isAlone) return Math.min(spot.column, next);
  const empty = groups.lastIndexOf('nothing');
  return empty >= 0 ? empty + 1 : next;
}

export function countGroups({ groups }: Layout): number {
  return groups ? groups.reduce((count, group) => count + countGroups(group), 0) : 1;
}
