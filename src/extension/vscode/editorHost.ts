import { type QuickPickItem, type QuickPickOptions, env, window } from 'vscode';
import type { LinkAddress } from '../../engine/formats/challengeLink';
import type { Rules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import { type Attempt, type DealtGame, type EndedAttempt, type Moment, hasEnded } from '../model/attempt';
import { type Records, dealFacts } from '../model/records';
import { resultLine } from '../model/resultLine';
import type { Store } from '../storage';
import { momentOf, nextRules } from '../table/state/context';
import type { Event } from '../table/events';
import { shownGame } from '../table/state/games';
import { modeGameToSave, traitsOf } from '../table/modes';
import { isProvedLost } from '../table/modes/play';
import { type ReviewSource, loadOpening } from '../table/modes/review';
import type { Table } from '../table/table';
import { confirm, confirmLoss, showNotice } from './dialogs';
import type { Host, PlayedGame } from './host';
import type { Panel } from './panel';

/** The table and its tab, as commands use them. */
export class EditorHost implements Host {
  constructor(
    readonly table: Table,
    readonly panel: Panel,
    readonly store: Store,
    private readonly extensionId: string,
  ) {}

  get preferences(): Preferences {
    return this.table.state.preferences;
  }

  get records(): Records {
    return this.store.records;
  }

  get rules(): Rules {
    return nextRules(this.table.state);
  }

  get moment(): Moment {
    return momentOf({ ...this.table.state, now: Date.now() });
  }

  get attempt(): Attempt | undefined {
    return this.table.state.currentGame?.attempt;
  }

  get shown(): Host['shown'] {
    const { activeMode } = this.table.state;
    const dealt = shownGame(this.table.state);
    const toSave = (activeMode && modeGameToSave(activeMode)) ?? dealt;
    return dealt && toSave && { dealt, toSave, playsItself: traitsOf(activeMode).playsItself === true };
  }

  get linkAddress(): LinkAddress {
    return { scheme: env.uriScheme, extensionId: this.extensionId };
  }

  get isLost(): boolean {
    const { currentGame } = this.table.state;
    return currentGame !== undefined && isProvedLost(currentGame);
  }

  /** Dispatches first. Showing an empty board would deal a game that the event then replaces. */
  show(event: Event): void {
    this.table.dispatch(event);
    this.panel.reveal();
  }

  /** As `show`, for an event that asks for a new game. It waits for any question about giving up. False if no new game began. */
  start(event: Event): Promise<boolean> {
    const started = this.table.start(event);
    this.panel.reveal();
    return started;
  }

  showRecords(page: 'scores' | 'statistics'): void {
    this.panel.reveal();
    this.table.dispatch({ type: 'page', page });
  }

  play(dealt: DealtGame): Promise<boolean> {
    return this.start({ type: 'playDeal', dealt });
  }

  review(game: PlayedGame): Promise<void> {
    return this.openReview({ kind: 'game', id: game.id, dealt: game });
  }

  /** A review that follows a file opens beside that file, which keeps the focus. */
  async openReview(source: ReviewSource): Promise<void> {
    this.table.dispatch({ type: 'open', kind: 'review', opening: await loadOpening(this.store, source) });
    if (source.kind === 'text' && source.follows) this.panel.revealBeside();
    else this.panel.reveal();
  }

  async lastFinished(): Promise<EndedAttempt | undefined> {
    // The latest game may not have been written to storage yet.
    const { attempt } = this;
    if (attempt && hasEnded(attempt)) return attempt;
    await this.store.settled();
    return (await this.store.games.latest(1))[0];
  }

  async resultLine(attempt: EndedAttempt): Promise<string> {
    const recorded = dealFacts(this.records, attempt.game.rules, attempt.deal.id).par?.moves;
    const par = this.preferences.par ? (recorded ?? (await this.store.par(attempt))?.line.length) : undefined;
    return resultLine(attempt, par, this.linkAddress);
  }

  tell(text: string): void {
    const { tab } = this.table.state;
    if (tab === 'visible' || tab === 'opening') this.table.dispatch({ type: 'say', text });
    else showNotice(text);
  }

  confirm(question: string, detail: string, button: string, stake?: 'game' | 'records'): Promise<boolean> {
    return this.prompt(() =>
      stake ? confirmLoss(question, detail, button, stake) : confirm(question, detail, button),
    );
  }

  pick<Item extends QuickPickItem>(items: readonly Item[], options: QuickPickOptions): Promise<Item | undefined> {
    return this.prompt(() => window.showQuickPick(items, options));
  }

  prompt<Answer>(show: () => Thenable<Answer>): Promise<Answer> {
    return this.panel.focusKeeper.prompt(show);
  }
}
