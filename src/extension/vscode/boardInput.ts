import { commands } from 'vscode';
import { parseRules } from '../../engine/rules';
import type { Intent } from '../../protocol';
import { playDeal } from './commands/deals';
import { showError } from './dialogs';
import type { EditorHost } from './editorHost';

/** Turns the board's intents into events and commands. */
export class BoardInput {
  /** A key that names a pile reaches the editor's keybindings too, and is theirs if they run a command for it. */
  private pileKey?: 'down' | 'taken';

  constructor(private readonly host: EditorHost) {}

  commandRan(): void {
    if (this.pileKey === 'down') this.pileKey = 'taken';
  }

  receive(intent: Intent): unknown {
    const { table, panel } = this.host;
    switch (intent.type) {
      case 'keyDown':
        return (this.pileKey = 'down');
      case 'keyDone':
        if (this.pileKey === 'taken') panel.post({ type: 'keyTaken' });
        return (this.pileKey = undefined);
      case 'typed':
      case 'card':
      case 'send':
        return table.dispatch(this.pileKey === 'taken' ? { type: 'moveIgnored' } : { type: 'move', intent });
      case 'ready':
      case 'focus':
        return table.dispatch(intent);
      case 'back':
      case 'playOn':
        return table.dispatch({ type: intent.type });
      case 'closePage':
        return table.dispatch({ type: 'page' });
      case 'study':
        return table.dispatch({ type: 'inStudy', event: intent });
      case 'backToWork':
      case 'dismissWork':
      case 'declineLessons':
      case 'choose':
        return undefined;
      case 'escape':
        return this.escape();
      case 'command':
        return run(intent.command);
      case 'deal':
      case 'daily': {
        const rules = parseRules(intent.game);
        if (!rules.ok) return undefined;
        if (intent.type === 'deal') return playDeal(this.host, intent.deal, rules.value);
        return table.dispatch({ type: 'wish', wish: { kind: 'daily', rules: rules.value, date: intent.date } });
      }
    }
  }

  /** The last steps of Esc: stop a search or the demo, go back to the player's game, then quit. */
  private escape(): unknown {
    const { table } = this.host;
    const { mode, wish, own } = table.state;
    if (wish && own) return table.dispatch({ type: 'givingUp', agreed: false });
    if (mode.kind === 'play') return run('quit');
    return table.dispatch(
      mode.kind === 'demo' && !mode.stopped ? { type: 'toggleDemo', ownDeals: false } : { type: 'back' },
    );
  }
}

function run(command: string): Thenable<unknown> {
  return commands.executeCommand(`freecell.${command}`).then(undefined, (error: Error) => showError(error.message));
}
