import { window } from 'vscode';

/** `refusal` comes first where a stray Space or Enter must not agree, since the first button has the focus. */
export async function confirm(question: string, detail: string, button: string, refusal?: string): Promise<boolean> {
  const buttons = refusal ? [refusal, button] : [button];
  return (await window.showWarningMessage(question, { modal: true, detail }, ...buttons)) === button;
}

export function showError(message: string): void {
  void window.showErrorMessage(withoutLinks(message));
}

export function showNotice(message: string): void {
  void window.showInformationMessage(withoutLinks(message));
}

/** Notifications turn `[text](target)` into a link, which quoted input must never become. */
function withoutLinks(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}
