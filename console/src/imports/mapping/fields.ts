import type { Schemas } from '../../api/client';
import type { Settings } from './settings';

export type Field = Schemas['ImportField'];

const METADATA = 'metadata.';

const AMOUNTS = ['amount', 'debit', 'credit'];
const FIRST = ['timestamp', 'time', ...AMOUNTS];

/** The date, the amount and the fields in use. The rest are added by hand. */
export function shownFields(all: Field[], { mappings, defaults }: Settings): Field[] {
  const used = [...Object.keys(mappings), ...Object.keys(defaults)];
  const amounts = AMOUNTS.filter((name) => used.includes(name));
  const needed = ['timestamp', ...(amounts.length > 0 ? [] : ['amount'])];
  const names = new Set([...needed, ...used]);
  const known = all.filter(({ name }) => names.has(name));
  const own = [...names].filter((name) => !all.some((field) => field.name === name));
  return [
    ...FIRST.flatMap((first) => known.filter(({ name }) => name === first)),
    ...known.filter(({ name }) => !FIRST.includes(name)),
    ...own.sort().map((name) => ({
      name,
      label: name,
      description: 'Kept with the payment.',
      required: false,
    })),
  ];
}

/** A date or an amount that is the same on every row would be no history. */
export function takesDefault({ name }: Field): boolean {
  return !['id', 'timestamp', ...AMOUNTS].includes(name);
}

/** A name in metadata has no dots, and at most 100 characters. */
export function metadataFieldFor(header: string): string {
  return METADATA + header.replaceAll('.', '_').slice(0, 100);
}
