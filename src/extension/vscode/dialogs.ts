import { commands, window } from 'vscode';
import { t } from '../../words/t';

/** A question where agreeing loses nothing, so Enter agrees. `refusal` takes the place of Cancel. */
export async function confirm(question: string, detail: string, button: string, refusal?: string): Promise<boolean> {
  return (await ask(question, detail, [button], refusal)) === button;
}

/**
 * A question that a stray Enter or Space cannot agree to. VS Code gives the focus to the first button, and never to
 * Cancel. So the first button offers to save a copy of what would be lost, and counts as a no.
 */
export async function confirmLoss(
  question: string,
  detail: string,
  button: string,
  stake: 'game' | 'records',
): Promise<boolean> {
  const { keepCopy, command, refusal } =
    stake === 'game'
      ? { keepCopy: t('Save Game…'), command: 'freecell.saveGame', refusal: t('Keep Playing') }
      : { keepCopy: t('Export Records…'), command: 'freecell.exportRecords', refusal: undefined };
  const answer = await ask(question, detail, [keepCopy, button], refusal);
  if (answer === keepCopy) void commands.executeCommand(command);
  return answer === button;
}

async function ask(question: string, detail: string, buttons: string[], refusal?: string): Promise<string | undefined> {
  const items = buttons.map((title) => ({ title, isCloseAffordance: false }));
  if (refusal) items.push({ title: refusal, isCloseAffordance: true });
  return (await window.showWarningMessage(question, { modal: true, detail }, ...items))?.title;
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
