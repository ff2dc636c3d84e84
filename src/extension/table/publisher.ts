import { dequal } from 'dequal';
import type { View } from '../../protocol';

/** Posts only the parts of the view that have changed, so that settings and score tables travel once. */
export class Publisher {
  private published: Partial<View> = {};

  constructor(private readonly post: (parts: Partial<View>) => void) {}

  /** For a board that has just loaded, and needs every part again. */
  forget(): void {
    this.published = {};
  }

  publish(view: View): void {
    const isNew = ([name, part]: [string, unknown]): boolean => !dequal(part, this.published[name as keyof View]);
    const parts = Object.entries(view).filter(isNew);
    this.published = view;
    if (parts.length > 0) this.post(Object.fromEntries(parts));
  }
}
