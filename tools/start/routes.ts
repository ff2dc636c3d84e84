import { type Machine, findInstalled, hasDisplay } from '../editor/desktop';

/** A way to play. It resolves with the exit status, or rejects with the cause and what to do. */
type Route = () => Promise<number>;

export interface Editors {
  download(): Promise<string>;
  desktop(program: string): Promise<number>;
  browser(): Promise<number>;
}

/** Tries each installed VS Code, then a downloaded one, then code-server, and says why each one failed. */
export async function play(machine: Machine, editors: Editors): Promise<number> {
  for (const route of hasDisplay(machine) ? desktopRoutes(machine, editors) : []) {
    try {
      return await route();
    } catch (error) {
      console.error(`${(error as Error).message}\nTrying another way.`);
    }
  }
  return editors.browser();
}

function desktopRoutes(machine: Machine, { desktop, download }: Editors): Route[] {
  return [...findInstalled(machine).map((program) => () => desktop(program)), async () => desktop(await download())];
}
