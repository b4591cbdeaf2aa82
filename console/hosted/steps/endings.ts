import type { State } from '../api';
import { element, paragraph } from '../dom';
import { show } from '../screen';

export function showDone({ organizationName }: State): void {
  show(
    'That is everything',
    paragraph(`Thank you. ${organizationName} will tell you what happens next.`),
    paragraph('You can close this page.'),
    element('div', { className: 'tick' }),
  );
}

export function showExpired({ organizationName }: State): void {
  show('This link has expired', paragraph(`Ask ${organizationName} for a new one.`));
}

export function showInvalidLink(): void {
  show(
    'This link is not valid',
    paragraph('Check that you opened the whole link, or ask whoever sent it for a new one.'),
  );
}
