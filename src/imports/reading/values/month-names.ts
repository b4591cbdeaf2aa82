import { foldText } from '../../../platform/text/fold.js';

const LANGUAGES = ['en', 'fr', 'de', 'es', 'pt', 'it', 'nl'];
const MONTHS = new Map<string, number>([
  ['sept', 9],
  ['mrz', 3],
]);

for (const language of LANGUAGES) {
  for (const month of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
    for (let index = 0; index < 12; index++) {
      MONTHS.set(foldText(format.format(Date.UTC(2001, index))).replace('.', ''), index + 1);
    }
  }
}

/** From 1 to 12, for a month's name or its short form. */
export function monthNamed(name: string): number | undefined {
  return MONTHS.get(name.toLowerCase()) ?? MONTHS.get(foldText(name));
}
