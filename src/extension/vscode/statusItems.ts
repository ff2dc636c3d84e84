import { StatusBarAlignment, type StatusBarItem, l10n, window } from 'vscode';

/** The two items in the status bar: Show or Hide, and the demo's switch. */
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
    if (running) setLabel(this.demo, `$(debug-stop) ${l10n.t('Demo')}`, l10n.t('Stop the FreeCell demo'));
    else setLabel(this.demo, `$(play) ${l10n.t('Demo')}`, l10n.t('Start the FreeCell demo'));
  }

  /** `deal` is the id of an unfinished game whose board is hidden or closed. */
  showWaiting(deal: string | undefined): void {
    if (deal)
      setLabel(
        this.game,
        `$(heart-filled) FreeCell ${deal}`,
        l10n.t('Show or hide FreeCell: resume deal {deal}', { deal }),
      );
    else setLabel(this.game, '$(heart) FreeCell', l10n.t('Show or hide FreeCell'));
  }

  dispose(): void {
    this.game.dispose();
    this.demo.dispose();
  }
}

function setLabel(item: StatusBarItem, text: string, label: string): void {
  if (item.text === text) return;
  item.text = text;
  item.tooltip = label;
  item.accessibilityInformation = { label, role: 'button' };
}
