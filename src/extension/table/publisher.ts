import { dequal } from 'dequal';
import type { View } from '../../protocol';
import { type Patch, type Patches, patchBetween } from '../../protocol/patch';

export type Post = (parts: Partial<View>, patches: Patches) => void;

/** These grow with the game that a mode shows. */
const PATCHED_PARTS: readonly (keyof View)[] = ['panel', 'bookmark'];

/** Posts only what has changed in the view, so that settings, score tables and a review's moves travel once. */
export class Publisher {
  private published: Partial<View> = {};

  constructor(private readonly post: Post) {}

  /** For a board that has just loaded, and needs every part again. */
  forget(): void {
    this.published = {};
  }

  publish(view: View): void {
    const parts: Record<string, unknown> = {};
    const patches: Record<string, Patch> = {};
    for (const name of Object.keys(view) as (keyof View)[]) {
      const [old, part] = [this.published[name], view[name]];
      if (old && part && PATCHED_PARTS.includes(name)) {
        const patch = patchBetween(old, part);
        if (patch) patches[name] = patch;
      } else if (!dequal(old, part)) parts[name] = part;
    }
    this.published = view;
    if (Object.keys({ ...parts, ...patches }).length > 0) this.post(parts, patches);
  }
}
