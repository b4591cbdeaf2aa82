import { OneOf, OPTIONAL, TimeZone } from '../../platform/http/input/field-types.js';
import { Field, type FieldType, isRecord } from '../../platform/http/input/field.js';
import { DATE_ORDERS, type DateOrder } from './values/dates.js';
import type { DecimalSeparator, Side } from './values/amounts.js';

const MAX_ENTRIES = 200;
const MAX_LENGTH = 2048;

/** An object of text. A null is left out, and a number or a flag is taken as its text. */
const textByName: FieldType = {
  schema: { type: 'object', additionalProperties: { type: 'string' } },
  normalize: (value) => {
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).filter(([, item]) => item !== null);
    return Object.fromEntries(entries.map(([name, item]) => [name, asText(item)]));
  },
  problem: (value) =>
    isObjectOf(value, isShortText)
      ? undefined
      : `must be an object of at most ${MAX_ENTRIES} short strings, such as {"sender.name": "Payer"}`,
};

const meaningsByField: FieldType = {
  schema: { type: 'object', additionalProperties: true },
  problem: (value) =>
    isObjectOf(value, (words) => isObjectOf(words, isShortText))
      ? undefined
      : 'must give the meaning of words by field, such as {"channel": {"Till": "POS"}}',
};

/** How the columns of a file become payments. */
export class ReadingSettings {
  @Field(textByName, { ...OPTIONAL, description: 'From field to the header of its column.' })
  mappings?: Record<string, string>;

  @Field(textByName, { ...OPTIONAL, description: 'From field to its value where a row has none.' })
  defaults?: Record<string, string>;

  @OneOf(DATE_ORDERS, { ...OPTIONAL, description: 'Needed where the dates do not show it.' })
  dateOrder?: DateOrder;

  @TimeZone({
    ...OPTIONAL,
    description: "Of times that name no zone. By default, the organization's.",
  })
  timezone?: string;

  @OneOf(['.', ','], { ...OPTIONAL, description: 'Needed where the amounts do not show it.' })
  decimalSeparator?: DecimalSeparator;

  @OneOf(['MAJOR', 'MINOR'], { ...OPTIONAL, description: 'MINOR for amounts in kobo or cents.' })
  amountUnit?: 'MAJOR' | 'MINOR';

  @OneOf(['DEBIT', 'CREDIT'], {
    ...OPTIONAL,
    description: 'What an amount with no sign is. A negative one is the opposite.',
  })
  unsignedAmounts?: Side;

  @Field(meaningsByField, {
    ...OPTIONAL,
    description: "By field, what the file's own words stand for.",
    example: { channel: { Till: 'POS' } },
  })
  valueMappings?: Record<string, Record<string, string>>;
}

function asText(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
}

function isShortText(value: unknown): boolean {
  return typeof value === 'string' && value.length <= MAX_LENGTH;
}

function isObjectOf(value: unknown, accepts: (item: unknown) => boolean): boolean {
  if (!isRecord(value)) return false;
  const items = Object.values(value);
  return items.length <= MAX_ENTRIES && items.every(accepts);
}
