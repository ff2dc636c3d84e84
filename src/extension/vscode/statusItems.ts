import { StatusBarAlignment, type StatusBarItem, l10n, window } from 'vscode';

/** Show or Hide, which names a game that waits, and next to it the demo's switch. */
export class StatusItems {
  private readonly game = window.createStatusBarItem('freecell.resume', StatusBarAlignment.Right, -52);
  private readonly demo = window.createStatusBarItem('freecell.demo', StatusBarAlignment.Right, -52.1);

  constructor() {
    this.game.name = 'FreeCell';
    this.game.command = { title: 'FreeCell', command: 'freecell.showOrHide', arguments: ['statusBar'] };
    this.demo.name = l10n.t('FreeCell Demo');
    this.demo.command = { title: this.demo.name, command: 'freecell.toggleDemo', arguments: ['ownDeals'] };
    this.showWaiting(undefined);
    this.showDemo(false);
    this.game.show();
    this.demo.show();
  }

  showDemo(running: boolean): void {
    if (running) word(this.demo, `$(debug-stop) ${l10n.t('Demo')}`, l10n.t('Stop the FreeCell demo'));
    else word(this.demo, `$(play) ${l10n.t('Demo')}`, l10n.t('Start the FreeCell demo'));
  }

  /** The id of the deal that waits out of sight, if one does. */
  showWaiting(deal: string | undefined): void {
    if (deal)
      word(
        this.game,
        `$(heart-filled) FreeCell ${deal}`,
        l10n.t('Show or hide FreeCell: resume deal {deal}', { deal }),
      );
    else word(this.game, '$(heart) FreeCell', l10n.t('Show or hide FreeCell'));
  }

  dispose(): void {
    this.game.dispose();
    this.demo.dispose();
  }
}

function word(item: StatusBarItem, text: string, label: string): void {
  if (item.text === text) return;
  item.text = text;
  item.tooltip = label;
  item.accessibilityInformation = { label, role: 'button' };
}
