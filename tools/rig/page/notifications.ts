// Notifications, questions and progress.
import { element, showPrompt } from './dom';
import { EventEmitter } from './events';

type Choice = string | { readonly title: string; readonly isCloseAffordance?: boolean };
interface Options {
  readonly modal?: boolean;
  readonly detail?: string;
}

const titleOf = (choice: Choice): string => (typeof choice === 'string' ? choice : choice.title);
const isChoice = (given: Choice | Options): given is Choice => typeof given === 'string' || 'title' in given;

/** `showInformationMessage` and its like. */
export function notify(message: string, ...rest: (Choice | Options)[]): Promise<Choice | undefined> {
  const { modal, detail = '' } = (rest.find((given) => !isChoice(given)) ?? {}) as Options;
  const choices = rest.filter(isChoice);
  const refusal = choices.find((choice) => typeof choice !== 'string' && choice.isCloseAffordance);
  return new Promise((resolve) => {
    const choose = (choice?: Choice): void => {
      close();
      resolve(choice);
    };
    const button = (title: string, choice?: Choice): Node =>
      element('button', { onclick: () => choose(choice) }, title);
    const content = [
      element('p', { className: 'message' }, message),
      element('p', {}, detail),
      ...choices.map((choice) => button(titleOf(choice), choice)),
      ...(refusal ? [] : [button(modal ? 'Cancel' : 'Dismiss')]),
    ];
    const close = modal ? showPrompt('question', content, () => choose(refusal)) : showToast(content);
  });
}

export async function withProgress<Value>(
  { title = '' }: { title?: string },
  task: (bar: object, token: object) => PromiseLike<Value>,
): Promise<Value> {
  const cancelled = new EventEmitter();
  const text = element('p', { className: 'message' }, title);
  const close = showToast([text, element('button', { onclick: () => cancelled.fire() }, 'Cancel')]);
  const report = ({ message }: { message?: string }): void => void (text.textContent = `${title}: ${message}`);
  try {
    return await task({ report }, { onCancellationRequested: cancelled.event });
  } finally {
    close();
  }
}

function showToast(content: Node[]): () => void {
  const toast = element('div', { className: 'notification' }, ...content);
  document.getElementById('notifications')!.append(toast);
  return () => toast.remove();
}
