import { StatusBarAlignment, window } from 'vscode';

/** The demo's switch, and the way back to a game that waits. */
export class StatusItems {
  private readonly demo = window.createStatusBarItem('freecell.demo', StatusBarAlignment.Right);
  private readonly resume = window.createStatusBarItem('freecell.resume', StatusBarAlignment.Right);
  private isDemoRunning?: boolean;
  private waiting?: string;

  constructor() {
    this.demo.name = 'FreeCell Demo';
    this.demo.command = { title: 'Toggle Demo Mode', command: 'freecell.toggleDemo', arguments: ['ownDeals'] };
    this.resume.name = 'FreeCell Game';
    this.resume.command = { title: 'Resume Game', command: 'freecell.resumeGame', arguments: ['own'] };
    this.showDemo(false);
    this.demo.show();
  }

  showDemo(running: boolean): void {
    if (running === this.isDemoRunning) return;
    this.isDemoRunning = running;
    const label = `${running ? 'Stop' : 'Start'} the FreeCell demo`;
    this.demo.text = `$(${running ? 'debug-stop' : 'play'}) FreeCell`;
    this.demo.tooltip = label;
    this.demo.accessibilityInformation = { label, role: 'button' };
  }

  /** The id of the deal that waits out of sight, if one does. */
  showWaiting(deal: string | undefined): void {
    if (deal === this.waiting) return;
    this.waiting = deal;
    if (!deal) return this.resume.hide();
    const label = `Back to your FreeCell game, deal ${deal}`;
    this.resume.text = `$(history) Resume ${deal}`;
    this.resume.tooltip = label;
    this.resume.accessibilityInformation = { label, role: 'button' };
    this.resume.show();
  }

  dispose(): void {
    this.demo.dispose();
    this.resume.dispose();
  }
}
