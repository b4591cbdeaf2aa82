import type { IdentityDocument } from '../../platform/database/generated/client.js';
import type { DocumentReading, Signal } from '../../vision/document-reading.js';

/** Compares what was read with what was declared, and with today's date. */
export function declarationSignals(
  document: IdentityDocument,
  reading: DocumentReading,
  readNumber: string | null,
  today: string,
): Signal[] {
  const { type, countryCode, fields } = reading;
  return [
    expiry(fields.expiresOn, today),
    agreement(
      'declared_type',
      document.type,
      type,
      `It looks like a ${type}, and was declared as a ${document.type}.`,
    ),
    agreement(
      'declared_country',
      document.countryCode,
      countryCode,
      `It was issued by ${countryCode}, and declared as from ${document.countryCode}.`,
    ),
    agreement(
      'declared_number',
      document.declaredNumber,
      readNumber,
      'Its number is not the one that was declared.',
    ),
  ];
}

function expiry(expiresOn: string | undefined, today: string): Signal {
  const name = 'expiry';
  if (!expiresOn) return { name, status: 'unchecked', detail: 'No expiry date was read.' };
  if (expiresOn < today)
    return { name, status: 'failed', detail: `The document expired on ${expiresOn}.` };
  return { name, status: 'passed', detail: `It is valid until ${expiresOn}.` };
}

function agreement(
  name: string,
  declared: string | null,
  read: string | null | undefined,
  otherwise: string,
): Signal {
  if (!declared) return { name, status: 'unchecked', detail: 'None was declared.' };
  if (!read) return { name, status: 'unchecked', detail: 'It could not be read.' };
  return declared === read
    ? { name, status: 'passed', detail: 'It is as declared.' }
    : { name, status: 'failed', detail: otherwise };
}
