export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows a prompt in front of the board. The function that it returns closes it, and gives the board the keys back. */
export function showPrompt(className: string, content: Node[], dismissed: () => void): () => void {
  const dialog = element('dialog', { className, oncancel: dismissed }, ...content);
  document.body.append(dialog);
  dialog.showModal();
  return () => {
    dialog.remove();
    if (!document.querySelector('dialog')) document.querySelector('iframe')?.contentWindow!.focus();
  };
}
