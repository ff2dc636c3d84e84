import { randomUUID } from 'node:crypto';
import type { Profile } from '../editor/profile';

export const WORKSPACE = 'FreeCell';

/** What makes an editor open the game, with nothing over it. */
export function gameEnvironment(profile: Profile): NodeJS.ProcessEnv {
  return {
    FREECELL_OPEN: '1',
    FREECELL_START: randomUUID(),
    // The workspace is inside this checkout, whose repository the editor would offer to open.
    GIT_CEILING_DIRECTORIES: profile.root,
  };
}
