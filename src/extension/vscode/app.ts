import {
  type ExtensionContext,
  type Uri,
  type WebviewPanel,
  type WebviewView,
  commands,
  env,
  l10n,
  window,
} from 'vscode';
import { COMMANDS, type Command } from '../../commands';
import { formatDealId } from '../../engine/deal';
import { describeGivingUp } from '../../words/counting';
import { t, useLanguage } from '../../words/t';
import { SolverClient } from '../analysis/client';
import type { StartWorker } from '../analysis/messages';
import { countingOf } from '../model/counting';
import { Store } from '../storage';
import type { StorePorts } from '../storage/ports';
import { BoardInput } from '../table/boardInput';
import { isOpen } from '../table/state/games';
import type { State } from '../table/state';
import { Table, type TablePorts } from '../table/table';
import { openLink } from './challengeLinks';
import { dealCommands } from './commands/deals';
import { playCommands } from './commands/play';
import { preferenceCommands } from './commands/preferences';
import { recordCommands } from './commands/records';
import { reviewCommands } from './commands/review';
import { transferCommands } from './commands/transfer';
import { updateDemoControls } from './demoControls';
import { showError } from './dialogs';
import { EditorHost } from './editorHost';
import type { Handlers } from './host';
import { languageCommands, startLanguage } from './language';
import { createLog } from './log';
import { Panel } from './panel';
import { Settings } from './settings';
import type { StatusItems } from './statusItems';
import { storePorts } from './storage';
import { isTabUri } from './tabs';

/** A command that gets this argument does nothing. */
const WARM_UP = Symbol('warm up');

/** Wires the table to VS Code. */
export class App {
  private readonly host: EditorHost;
  private readonly input: BoardInput;
  private readonly handlers: Handlers<Command>;

  static async load(context: ExtensionContext, startWorker: StartWorker, status: StatusItems): Promise<App> {
    useLanguage(env.language, l10n.bundle);
    const seed = Math.floor(Math.random() * 2 ** 48).toString(36);
    const log = createLog(context.subscriptions);
    const app = new App(context, startWorker, await storePorts(context, seed, log), log);
    app.host.table.watch((state) => showWaitingGame(status, state));
    app.host.table.watch((state) => updateDemoControls(status, state));
    await app.host.table.load();
    void app.host.table.until(({ tab }) => tab === 'visible').then(warmUpCommands);
    return app;
  }

  private constructor(
    context: ExtensionContext,
    startWorker: StartWorker,
    storage: StorePorts,
    log: TablePorts['log'],
  ) {
    const { subscriptions } = context;
    const settings = new Settings((preferences) => table.dispatch({ type: 'preferences', preferences }));
    const panel = new Panel(context, {
      intent: (intent) => void this.input.receive(intent),
      strayIntent: ({ type }) => {
        // The board waits for an answer to each move, and keeps a card in hand until it is told otherwise.
        if (type === 'typed' || type === 'card' || type === 'send') table.dispatch({ type: 'moveIgnored' });
        if (type === 'keyDone') panel.post({ type: 'keyTaken' });
      },
      tabChanged: (tab) => table.dispatch({ type: 'tab', tab }),
      workEnded: (work) => table.dispatch({ type: 'workEnded', work }),
    });
    const store = new Store(storage);
    const ports: TablePorts = {
      clock: storage.clock,
      log,
      store,
      solver: new SolverClient(startWorker, log),
      publish: (parts, patches) => panel.post({ type: 'view', parts, patches }),
      confirmGivingUp: (attempt) =>
        host.confirm(
          t('Give up deal {deal}?', { deal: formatDealId(attempt.deal.id) }),
          describeGivingUp(countingOf(attempt, table.state)),
          t('Give Up'),
          'game',
        ),
    };
    const table: Table = new Table(ports, storage.session, settings.current);
    const host: EditorHost = (this.host = new EditorHost(table, panel, store, context.extension.id));
    this.input = new BoardInput(table, {
      run: runCommand,
      post: (update) => panel.post(update),
      changeSettings: (changes) => settings.setAll(changes),
    });
    this.handlers = {
      showOrHide: (from) => panel.showOrHide(from),
      moveToView: () => panel.moveTo('view'),
      moveToTab: () => panel.moveTo('tab'),
      ...dealCommands(host),
      ...playCommands(host),
      ...reviewCommands(host),
      ...recordCommands(host),
      ...transferCommands(host),
      ...languageCommands(host),
      ...preferenceCommands(host, settings),
    };
    subscriptions.push(
      settings,
      startLanguage(host),
      window.onDidChangeWindowState(({ focused }) => focused && table.state.tab !== 'closed' && table.catchUp()),
    );
  }

  async run(command: Command, argument: unknown): Promise<void> {
    const { panel } = this.host;
    const isToggle = command === 'showOrHide';
    if (argument === WARM_UP || (panel.isHiding && !isToggle)) return;
    this.input.commandRan();
    // A quick tap on the demo's status item runs its command before the board has reported losing the focus.
    if (argument === 'ownDeals') await panel.focus.refresh();
    const isFromTab = isTabUri(argument);
    if (!isToggle) panel.focusKeeper.commandStarted(isFromTab);
    // VS Code has no event for what another window has stored.
    this.host.store.refresh();
    await this.handlers[command](isFromTab ? undefined : argument);
  }

  openLink(link: Uri): Promise<void> {
    this.host.store.refresh();
    return openLink(this.host, link);
  }

  restore(panel: WebviewPanel, state: unknown): Promise<void> {
    return this.host.panel.restore(panel, () => this.host.table.restore(state));
  }

  resolve(view: WebviewView, state: unknown): Promise<void> {
    return this.host.panel.resolve(view, () => this.host.table.restore(state));
  }

  replaceOrphan(): void {
    this.host.panel.replaceDeadTab();
  }
}

function runCommand(command: Command): Thenable<unknown> {
  return commands.executeCommand(`freecell.${command}`).then(undefined, (error: Error) => showError(error.message));
}

/**
 * VS Code delays the first run of each command by a round trip, so a move typed after Ctrl+Z could arrive before the
 * undo. Running each command once, to no effect, uses up that delay.
 */
function warmUpCommands(): void {
  for (const command of COMMANDS) void commands.executeCommand(`freecell.${command}`, WARM_UP);
}

function showWaitingGame(status: StatusItems, state: State): void {
  const attempt = state.currentGame?.attempt;
  const isOutOfSight = state.tab === 'closed' || state.tab === 'hidden';
  status.showWaiting(attempt && isOutOfSight && isOpen(state, attempt) ? formatDealId(attempt.deal.id) : undefined);
}
