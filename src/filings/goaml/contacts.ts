import type { PostalAddress } from '../entered/fields.js';
import type { Writing } from './report-data.js';
import type { Entry, Source } from './source.js';
import { group, leaf, type XmlNode } from './xml.js';

/** Nigeria's schema takes no longer ending than four letters. */
const ACCEPTED_EMAIL = /^[\w+-]+(\.[\w+-]+)*@[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,4}$/i;

export type Use = 'private' | 'business';

export function address(
  name: string,
  source: Source<PostalAddress>,
  use: Use,
  writing: Writing,
): XmlNode {
  return group(name, [
    contactType('address_type', use, writing),
    source.field('street', 'street address').text('address', 100),
    source.field('town', 'town').ifGiven?.text('town', 255),
    source.field('city', 'city').text('city', 255),
    source.field('country', "address's country").code('country_code', 'country_type'),
    source.field('state', 'state').text('state', 255),
  ]);
}

export function phones(number: Entry, use: Use, writing: Writing): XmlNode {
  const kind = writing.codes.field('phoneKind', 'code for a phone number');
  const phone = group('phone', [
    contactType('tph_contact_type', use, writing),
    kind.code('tph_communication_type', 'communication_type'),
    number.text('tph_number', 50),
  ]);
  return group('phones', [phone]);
}

/** It is optional, so an address that a schema would refuse is left out. */
export function email({ value }: Entry, { entity }: Writing): XmlNode | undefined {
  if (ACCEPTED_EMAIL.test(value)) return leaf('email', value);
  if (value) entity.checklist.warnings.add(`${value} is left out: goAML refuses such addresses.`);
  return undefined;
}

function contactType(name: string, use: Use, { codes }: Writing): XmlNode | undefined {
  return codes.field(`${use}Contact`, `code for a ${use} contact`).code(name, 'contact_type');
}
