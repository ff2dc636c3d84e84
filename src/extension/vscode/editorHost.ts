import { type QuickPickItem, type QuickPickOptions, window } from 'vscode';
import { positionOf } from '../../engine/game';
import type { Rules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import { verdictIn } from '../analysis/book';
import { type Attempt, type DealtGame, type EndedAttempt, type Moment, hasEnded } from '../model/attempt';
import { type Records, dealFacts } from '../model/records';
import { resultLine } from '../model/resultLine';
import type { KeptGames } from '../storage/records';
import type { Event } from '../table/events';
import { momentOf, nextRules, shownGame, sittings } from '../table/queries';
import { type TextPlace, studyToSave } from '../table/study';
import type { Table } from '../table/table';
import { confirm, showNotice } from './dialogs';
import type { Host } from './host';
import type { Panel } from './panel';

/** The table and its tab, as commands use them. */
export class EditorHost implements Host {
  private followed?: { readonly text: string; readonly serial: number };

  constructor(
    readonly table: Table,
    readonly panel: Panel,
    readonly kept: KeptGames,
  ) {}

  get preferences(): Preferences {
    return this.table.state.preferences;
  }

  get records(): Records {
    return this.table.state.records;
  }

  get rules(): Rules {
    return nextRules(this.table.state);
  }

  get moment(): Moment {
    return momentOf({ ...this.table.state, now: Date.now() });
  }

  get attempt(): Attempt | undefined {
    return this.table.state.own?.attempt;
  }

  get shown(): Host['shown'] {
    const [{ mode }, dealt] = [this.table.state, shownGame(this.table.state)];
    return dealt && { kind: mode.kind, dealt, toSave: mode.kind === 'study' ? studyToSave(mode.study) : dealt };
  }

  get isLost(): boolean {
    const { own } = this.table.state;
    return own !== undefined && verdictIn(own.coaching.book, positionOf(own.attempt.game)) === 'unwinnable';
  }

  /** The event goes first, so that a bare table does not deal a game only to replace it. */
  show(event: Event): void {
    this.table.dispatch(event);
    this.panel.reveal();
  }

  /** Shows an event that asks for a game, and waits for the outcome. False if no new game began. */
  async start(event: Event): Promise<boolean> {
    const before = this.attempt?.id;
    this.show(event);
    const { own } = await this.table.until(({ wish }) => !wish);
    return own?.attempt.id !== before;
  }

  addRecords(records: Records): void {
    this.table.dispatch({ type: 'records', records });
  }

  showRecords(page: 'scores' | 'statistics'): void {
    this.panel.reveal();
    this.table.dispatch({ type: 'page', page });
  }

  play(dealt: DealtGame): Promise<boolean> {
    return this.start({ type: 'wish', wish: { kind: 'ready', dealt } });
  }

  import(dealt: DealtGame): Promise<boolean> {
    return this.start({ type: 'import', dealt });
  }

  async study(dealt: DealtGame, { lesson, text }: { lesson?: boolean; text?: string } = {}): Promise<void> {
    this.table.dispatch({ type: 'openStudy', dealt, par: await this.kept.par(dealt), lesson, text });
    const { mode } = this.table.state;
    this.followed = text !== undefined && mode.kind === 'study' ? { text, serial: mode.serial } : undefined;
    if (this.followed) this.panel.revealBeside();
    else this.panel.reveal();
  }

  followText(text: string, place?: TextPlace): boolean {
    const { mode } = this.table.state;
    const isFollowed = mode.kind === 'study' && mode.serial === this.followed?.serial && text === this.followed.text;
    if (isFollowed) this.table.dispatch({ type: 'inStudy', event: { type: 'text', place } });
    return isFollowed;
  }

  async lastFinished(): Promise<EndedAttempt | undefined> {
    const kept = await this.kept.last();
    const held = sittings(this.table.state).map(({ attempt }) => attempt);
    return [...held.filter(hasEnded), ...(kept ? [kept] : [])].sort((one, other) => other.ending.at - one.ending.at)[0];
  }

  resultLine(attempt: EndedAttempt): string {
    const par = this.preferences.par ? dealFacts(this.records, attempt.game.rules, attempt.deal.id).par : undefined;
    return resultLine(attempt, par?.moves);
  }

  tell(text: string): void {
    const { tab } = this.table.state;
    if (tab === 'visible' || tab === 'opening') this.table.dispatch({ type: 'say', text });
    else showNotice(text);
  }

  async confirm(question: string, detail: string, button: string, refusal?: string): Promise<boolean> {
    await this.readyToPrompt();
    return confirm(question, detail, button, refusal).finally(() => this.panel.refocus());
  }

  async pick<Item extends QuickPickItem>(items: readonly Item[], options: QuickPickOptions): Promise<Item | undefined> {
    await this.readyToPrompt();
    return window.showQuickPick(items, options);
  }

  readyToPrompt(): Promise<void> {
    return this.panel.focusSettled();
  }
}
