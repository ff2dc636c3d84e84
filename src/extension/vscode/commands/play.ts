import { commands } from 'vscode';
import { t } from '../../../words/t';
import { COMMAND_EVENTS } from '../../table/commands';
import type { EditorHost } from '../editorHost';
import type { Handlers } from '../host';
import { provePar } from './provePar';

type EventCommand = keyof typeof COMMAND_EVENTS;

export function playCommands(host: EditorHost): Handlers<EventCommand | 'provePar' | 'quit' | 'openSettings'> {
  let isAskingToQuit = false;
  const dispatching = Object.entries(COMMAND_EVENTS).map(([command, eventFor]) => [
    command,
    (argument: unknown) => host.start(eventFor(argument)),
  ]);
  return {
    ...(Object.fromEntries(dispatching) as Handlers<EventCommand>),
    provePar: () => provePar(host),
    async quit() {
      if (isAskingToQuit) return;
      isAskingToQuit = true;
      const detail = t('Your game is kept: Resume Game brings it back.');
      const agreed = await host.confirm(t('Quit FreeCell?'), detail, t('Quit'));
      isAskingToQuit = false;
      if (agreed) await host.panel.close();
    },
    openSettings: () => commands.executeCommand('workbench.action.openSettings', 'freecell.'),
  };
}
