import { window } from 'vscode';
import type { Panel } from './panel';

export async function confirm(panel: Panel, question: string, detail: string, button: string): Promise<boolean> {
  const answer = await window.showWarningMessage(question, { modal: true, detail }, button);
  panel.refocus();
  return answer === button;
}

/** Notifications turn `[text](target)` into a link, which quoted input must never become. */
export function showError(message: string): void {
  void window.showErrorMessage(message.replaceAll('](', ']\u200b('));
}
