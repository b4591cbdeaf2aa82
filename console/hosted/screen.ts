import { actions, button, type Child, element, paragraph, pressed } from './dom';

const header = document.querySelector('header')!;
const main = document.querySelector('main')!;

export function showOrganization(name: string): void {
  header.textContent = name;
}

/** Replaces the screen, and moves the focus to its heading so that a screen reader says it. */
export function show(title: string, ...content: Child[]): void {
  const heading = element('h1', { tabIndex: -1 }, title);
  main.replaceChildren(heading, ...content);
  document.title = title;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function showWaiting(title: string): void {
  show(title, paragraph('Please keep this page open.'), element('div', { className: 'spinner' }));
}

/** Why the last try did not do, if there was one. */
export function notice(problem: string | null): Child {
  return problem ? element('p', { className: 'notice', role: 'alert' }, problem) : '';
}

export function offerRetry(title: string, advice: string): Promise<void> {
  const retry = button('Try again');
  show(title, paragraph(advice), actions(retry));
  return pressed(retry);
}
