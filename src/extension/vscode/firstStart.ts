import { type ExtensionContext, commands, env, l10n, window } from 'vscode';
import { boardTabs } from './tabs';

const LAST_START = 'lastStart';

/** Opens the game once for each `npm start` or F5, and offers the walkthrough the first time. */
export function openOnFirstStart(context: ExtensionContext): void {
  // `npm start` gives each start an id, so that a reload does not count as a new start. F5 has only the session's id.
  void open(context, process.env.FREECELL_START ?? env.sessionId);
}

async function open({ workspaceState, extension }: ExtensionContext, start: string): Promise<void> {
  const lastStart = workspaceState.get<string>(LAST_START);
  if (lastStart === start) return;
  await workspaceState.update(LAST_START, start);
  // A restored tab stays where the player put it.
  if (boardTabs().length === 0) await commands.executeCommand('freecell.resumeGame');
  if (lastStart === undefined) await offerTour(`${extension.id}#getStarted`);
}

async function offerTour(walkthrough: string): Promise<void> {
  // VS Code reads walkthroughs only when one is first used, and opens its own if ours is not read yet. This command
  // makes it read them now. It changes nothing on a first start, and it may fail while they are being read.
  commands.executeCommand('welcome.markStepIncomplete', `${walkthrough}#play`).then(undefined, () => undefined);
  const offer = l10n.t('New to FreeCell? There is a five-minute tour.');
  if (!(await window.showInformationMessage(offer, l10n.t('Get Started')))) return;
  // VS Code draws a walkthrough's pages only where it is over 950 pixels wide.
  await commands.executeCommand('workbench.action.closeSidebar');
  await commands.executeCommand('workbench.action.openWalkthrough', walkthrough);
}
