import type { Command } from '../../commands';
import { parseRules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import type { Choice, Intent, Update } from '../../protocol';
import { gameNamed } from '../model/namedDeal';
import { settingsFor } from '../model/settings';
import type { Event } from './events';
import { parseModeIntent } from './modes';
import { hasQuestions } from './modes/play';
import { setAsideFor } from './state/games';
import type { Table } from './table';

/** The editor's services that the board's intents need. */
export interface InputPorts {
  run(command: Command): unknown;
  post(update: Update): void;
  changeSettings(settings: Partial<Preferences>): void;
}

/** Turns the board's intents into events and commands. */
export class BoardInput {
  /** A pile's key also reaches the editor's keybindings. If they run a command for it, the key is `taken` and no move. */
  private pileKey?: 'down' | 'taken';

  constructor(
    private readonly table: Table,
    private readonly ports: InputPorts,
  ) {}

  commandRan(): void {
    if (this.pileKey === 'down') this.pileKey = 'taken';
  }

  receive(intent: Intent): unknown {
    const { table, ports } = this;
    switch (intent.type) {
      case 'keyDown':
        return (this.pileKey = 'down');
      case 'keyDone':
        if (this.pileKey === 'taken') ports.post({ type: 'keyTaken' });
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
      case 'declineLessons':
        return table.dispatch({ type: intent.type });
      case 'closePage':
        return table.dispatch({ type: 'page' });
      case 'inMode': {
        const event = parseModeIntent(intent);
        return event && table.dispatch(event);
      }
      case 'escape':
        return this.escape();
      case 'command':
        return ports.run(intent.command);
      case 'backToWork':
      case 'dismissWork':
        return table.dispatch({ type: 'workEnded' });
      case 'deal':
        return this.choose(intent.game, { kind: 'deal', deal: intent.deal });
      case 'daily':
        return this.choose(intent.game, { kind: 'daily' }, intent.date);
      case 'choose':
        return this.choose(intent.game, intent.choice);
    }
  }

  private async choose(game: string, choice: Choice, date?: string): Promise<void> {
    const { table } = this;
    const parsed = parseRules(game);
    if (!parsed.ok) return;
    const rules = parsed.value;
    if (choice.kind === 'daily') return table.dispatch({ type: 'dailyDeal', rules, date });
    if (choice.kind === 'deal') {
      const named = gameNamed(table.state.records, rules, choice.deal);
      return table.dispatch(named.ok ? { type: 'playDeal', dealt: named.value } : { type: 'say', text: named.error });
    }
    const { difficulty } = choice;
    const strict = choice.kind === 'strict';
    if (await table.start({ type: 'shuffle', rules, difficulty, strict }))
      this.ports.changeSettings({ difficulty, ...settingsFor(rules) });
  }

  /** The last steps of Esc: stop a search, leave the mode in front, go back to a game set aside, then quit. */
  private escape(): unknown {
    const event = this.stepOfEscape();
    return event ? this.table.dispatch(event) : this.ports.run('quit');
  }

  private stepOfEscape(): Event | undefined {
    const { state } = this.table;
    const { request, activeMode, currentGame } = state;
    if (request && currentGame) return { type: 'givingUp', agreed: false };
    if (activeMode || (currentGame && hasQuestions(currentGame))) return { type: 'escape' };
    return setAsideFor(state, currentGame?.attempt) && { type: 'back' };
  }
}
