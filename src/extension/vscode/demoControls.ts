import type { State } from '../table/state';
import { setContextKey } from './contextKeys';
import type { StatusItems } from './statusItems';

/** The demo's own controls in VS Code: its switch in the status bar, and the arrow keys that set its pace. */
export function updateDemoControls(status: StatusItems, { activeMode }: State): void {
  const isRunning = activeMode?.kind === 'demo' && !activeMode.state.stopped;
  status.showDemo(isRunning);
  void setContextKey('demoRunning', isRunning);
}
