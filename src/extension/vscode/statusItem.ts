import { StatusBarAlignment, window } from 'vscode';

/** The demo's switch in the status bar. */
export class StatusItem {
  private readonly item = window.createStatusBarItem('freecell.demo', StatusBarAlignment.Right);
  private running?: boolean;

  constructor() {
    this.item.name = 'FreeCell Demo';
    this.item.command = 'freecell.toggleDemo';
    this.showDemo(false);
    this.item.show();
  }

  showDemo(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    const label = `${running ? 'Stop' : 'Start'} the FreeCell demo`;
    this.item.text = `$(${running ? 'debug-stop' : 'play'}) FreeCell`;
    this.item.tooltip = label;
    this.item.accessibilityInformation = { label, role: 'button' };
  }

  dispose(): void {
    this.item.dispose();
  }
}
