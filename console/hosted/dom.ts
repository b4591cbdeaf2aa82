export type Child = Node | string;

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function paragraph(text: string): HTMLElement {
  return element('p', {}, text);
}

export function list(items: string[]): HTMLElement {
  return element('ul', {}, ...items.map((item) => element('li', {}, item)));
}

export function button(label: string, look: 'primary' | 'plain' = 'primary'): HTMLButtonElement {
  return element('button', { type: 'button', className: look }, label);
}

export function actions(...controls: Child[]): HTMLElement {
  return element('div', { className: 'actions' }, ...controls);
}

export function pressed(control: HTMLButtonElement): Promise<void> {
  return new Promise((resolve) => control.addEventListener('click', () => resolve()));
}

/** The first of these buttons to be pressed. */
export function firstPressed(...controls: HTMLButtonElement[]): Promise<HTMLButtonElement> {
  return Promise.race(controls.map((control) => pressed(control).then(() => control)));
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
