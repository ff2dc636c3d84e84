// Quick-picks and input boxes.
import { element, showPrompt } from './dom';
import { EventEmitter } from './events';

export const QuickPickItemKind = { Separator: -1, Default: 0 };

interface Item {
  readonly label: string;
  readonly description?: string;
  readonly detail?: string;
  readonly kind?: number;
  readonly alwaysShow?: boolean;
  readonly buttons?: readonly { readonly tooltip?: string }[];
}

export class QuickPick<Row extends Item> {
  placeholder = '';
  selectedItems: Row[] = [];
  private all: readonly Row[] = [];
  private active = 0;
  private close?: () => void;
  private readonly field = element('input', { oninput: () => this.typed(), onkeydown: (event) => this.pressed(event) });
  private readonly list = element('div');
  private readonly changed = new EventEmitter<string>();
  private readonly accepted = new EventEmitter();
  private readonly triggered = new EventEmitter<object>();
  private readonly hidden = new EventEmitter();
  readonly onDidChangeValue = this.changed.event;
  readonly onDidAccept = this.accepted.event;
  readonly onDidTriggerItemButton = this.triggered.event;
  readonly onDidHide = this.hidden.event;

  get value(): string {
    return this.field.value;
  }

  set value(text: string) {
    this.field.value = text;
  }

  get items(): readonly Row[] {
    return this.all;
  }

  set items(items: readonly Row[]) {
    this.all = items;
    this.draw(0);
  }

  show(): void {
    this.field.placeholder = this.placeholder;
    this.close = showPrompt('picker', [this.field, this.list], () => this.hide());
  }

  hide(): void {
    const { close } = this;
    this.close = undefined;
    close?.();
    if (close) this.hidden.fire();
  }

  dispose(): void {
    this.hide();
  }

  private get matches(): Row[] {
    const fits = (item: Row): boolean =>
      item.alwaysShow || textOf(item).toLowerCase().includes(this.value.toLowerCase());
    return this.all.filter((item) => item.kind !== QuickPickItemKind.Separator && fits(item));
  }

  private typed(): void {
    this.draw(0);
    this.changed.fire(this.value);
  }

  private pressed(event: KeyboardEvent): void {
    const { matches, active } = this;
    if (event.key === 'ArrowDown') this.draw(Math.min(active + 1, matches.length - 1));
    else if (event.key === 'ArrowUp') this.draw(Math.max(active - 1, 0));
    else if (event.key === 'Enter') this.accept(matches[active]);
    else return;
    event.preventDefault();
  }

  private accept(item?: Row): void {
    this.selectedItems = item ? [item] : [];
    this.accepted.fire();
  }

  private draw(active: number): void {
    this.active = active;
    const rows = this.matches.map((item, index) =>
      element(
        'div',
        { className: index === active ? 'row active' : 'row' },
        element('span', { onclick: () => this.accept(item) }, textOf(item)),
        ...(item.buttons ?? []).map((button) =>
          element('button', { onclick: () => this.triggered.fire({ item, button }) }, button.tooltip ?? ''),
        ),
      ),
    );
    this.list.replaceChildren(...rows);
  }
}

function textOf({ label, description, detail }: Item): string {
  return [label, description, detail].filter(Boolean).join(' — ');
}

export async function showQuickPick<Row extends Item>(
  items: readonly Row[] | PromiseLike<readonly Row[]>,
  { placeHolder = '' } = {},
): Promise<Row | undefined> {
  const picker = Object.assign(new QuickPick<Row>(), { placeholder: placeHolder, items: await items });
  picker.onDidAccept(() => picker.selectedItems.length > 0 && picker.hide());
  picker.show();
  return new Promise((resolve) => picker.onDidHide(() => resolve(picker.selectedItems[0])));
}

interface InputOptions {
  readonly prompt?: string;
  readonly value?: string;
  validateInput?(text: string): string | undefined;
}

export function showInputBox({ prompt = '', value = '', validateInput }: InputOptions): Promise<string | undefined> {
  const picker = Object.assign(new QuickPick(), { placeholder: prompt, value });
  picker.show();
  return new Promise((resolve) => {
    picker.onDidHide(() => resolve(undefined));
    picker.onDidAccept(() => {
      const fault = validateInput?.(picker.value);
      if (fault) return void (picker.items = [{ label: fault, alwaysShow: true }]);
      resolve(picker.value);
      picker.hide();
    });
  });
}
