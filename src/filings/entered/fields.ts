import { isEmail, isISO31661Alpha2 } from 'class-validator';
import { OPTIONAL, Text, textThat } from '../../platform/http/input/field-types.js';
import { Field } from '../../platform/http/input/field.js';
import { isDay } from '../goaml/values.js';

// A report is filled in over time, so every field is optional, and an empty string clears one.

export function Blankable(
  expected: string,
  accepts: (text: string) => boolean,
  description?: string,
): PropertyDecorator {
  const type = textThat(expected, (text) => text === '' || accepts(text));
  return Field(type, { ...OPTIONAL, description: description ?? `Must be ${expected}.` });
}

export function Words(maxLength: number, description?: string): PropertyDecorator {
  return Text({ ...OPTIONAL, maxLength, description });
}

/** The readiness check holds it against the schema, which may be replaced after it is entered. */
export function Code(list: string, description: string): PropertyDecorator {
  return Words(50, `${description} From the schema's \`${list}\`.`);
}

export function Day(): PropertyDecorator {
  return Blankable('a real date such as 1990-04-17', isDay);
}

export function Country(): PropertyDecorator {
  const accepts = (text: string): boolean => /^[A-Z]{2}$/.test(text) && isISO31661Alpha2(text);
  return Blankable('a two-letter country code in capitals, such as NG', accepts);
}

export function Choice(choices: readonly string[], description?: string): PropertyDecorator {
  const type = textThat(`one of ${choices.join(', ')}`, (text) => ['', ...choices].includes(text));
  const schema = { type: String, enum: [...choices, ''] };
  return Field({ ...type, schema }, { ...OPTIONAL, description });
}

export function EmailAddress(): PropertyDecorator {
  return Blankable('an email address', (text) => isEmail(text));
}

export class PostalAddress {
  @Words(100) street?: string;
  @Words(255, 'In Nigeria, the local government area.') town?: string;
  @Words(255) city?: string;
  @Words(255) state?: string;
  @Country() country?: string;
}
