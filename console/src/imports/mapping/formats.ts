import type { FormatName, Settings } from './settings';

interface Format {
  name: FormatName;
  label: string;
  /** What happens if it is not set. */
  unset: string;
  /** For a format that the server may have to ask about. */
  question?: string;
  choices: Record<string, string>;
}

export const FORMATS: Format[] = [
  {
    name: 'dateOrder',
    label: 'Dates',
    unset: 'Work it out',
    question: 'Which part of a date comes first?',
    choices: { DMY: 'Day first', MDY: 'Month first', YMD: 'Year first' },
  },
  {
    name: 'timezone',
    label: 'Zone of local times',
    unset: "The organization's",
    choices: Object.fromEntries(
      ['UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => [zone, zone]),
    ),
  },
  {
    name: 'decimalSeparator',
    label: 'Decimal mark',
    unset: 'Work it out',
    question: 'Which mark comes before the decimals?',
    choices: { '.': 'Point: 1,500.50', ',': 'Comma: 1.500,50' },
  },
  {
    name: 'amountUnit',
    label: 'Unit of amounts',
    unset: 'Work it out',
    question: 'Which unit are the amounts in?',
    choices: { MAJOR: 'Major, such as naira', MINOR: 'Minor, such as kobo' },
  },
  {
    name: 'unsignedAmounts',
    label: 'Amounts with no sign',
    unset: 'Work it out',
    choices: { DEBIT: 'Money out', CREDIT: 'Money in' },
  },
];

export function withFormat(settings: Settings, name: FormatName, value: string): Settings {
  return { ...settings, [name]: value || undefined };
}
