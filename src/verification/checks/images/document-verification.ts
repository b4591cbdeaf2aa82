import { mask } from '../../../platform/crypto/mask.js';
import type { Concern } from '../../../subjects/risk.js';
import { IDENTITY } from '../../../subjects/standing.js';
import type { DocumentReading, Signal } from '../../../vision/document-reading.js';
import { matchPerson } from '../../matching/match-person.js';
import { confidenceOf } from '../../matching/match.js';
import type { PersonRecord } from '../../providers/provider.js';
import type { Individual } from '../../subject.requests.js';
import type { Check } from '../check.js';
import { concluded, toReview } from '../outcome.js';
import { matchConcerns } from '../registry-answers.js';
import { withoutEvidence } from './awaiting.js';

/** These point at a changed or borrowed document. The others may be slips. */
const GRAVE_SIGNALS = ['check_digits', 'mrz_against_print', 'barcode_against_print', 'reuse'];

const NUMBER_FIELDS: Record<string, keyof Individual | undefined> = {
  passport: 'passport_number',
  drivers_license: 'drivers_license_number',
  voters_card: 'voters_card_number',
};

export const documentVerification: Check = {
  topic: IDENTITY,
  inputs: () => ['doc_image'],
  run: (context) => {
    const { individual = {}, evidence } = context;
    if (evidence.document.state !== 'ready')
      return Promise.resolve(withoutEvidence('document', evidence.document, context));
    const { reading, signals } = evidence.document.value;
    const match = matchPerson(individual, toRecord(reading));
    const concerns = [
      ...signals.filter(({ status }) => status === 'failed').map(toConcern),
      ...matchConcerns('document', match),
      ...numberConcerns(individual, reading),
    ];
    const result = {
      artifact_id: evidence.document.artifactId,
      document_type: reading.type,
      extracted: toExtracted(reading),
      signals,
    };
    return Promise.resolve(
      concluded(confidenceOf(match), concerns, {
        result,
        match,
        documentType: reading.type,
        documentArtifactId: evidence.document.artifactId,
      }),
    );
  },
};

/** What was read, with the number masked. */
export function toExtracted({ fields, countryCode }: DocumentReading): object {
  return {
    given_names: fields.givenNames,
    last_name: fields.lastName,
    full_name: fields.fullName,
    date_of_birth: fields.dateOfBirth,
    gender: fields.gender,
    document_number: fields.number && mask(fields.number),
    expires_on: fields.expiresOn,
    country_code: countryCode,
  };
}

function toRecord({ fields }: DocumentReading): PersonRecord {
  const { givenNames: firstName, lastName, fullName, dateOfBirth, gender } = fields;
  return { firstName, lastName, fullName, dateOfBirth, gender, phones: [] };
}

/** Reading can err, so no signal rejects by itself. */
function toConcern({ name, detail }: Signal): Concern {
  return toReview(`document_${name}`, GRAVE_SIGNALS.includes(name) ? 75 : 40, detail);
}

function numberConcerns(
  individual: Individual,
  { type, fields: { number } }: DocumentReading,
): Concern[] {
  // A national ID may show a card number, and not the NIN.
  const field =
    type === 'national_id' && /^\d{11}$/.test(number ?? '') ? 'nin' : NUMBER_FIELDS[type ?? ''];
  const submitted = field && (individual[field] as string | undefined)?.replaceAll('-', '');
  if (!submitted || !number || submitted === number.replaceAll('-', '')) return [];
  return [
    toReview(
      'document_number_differs',
      60,
      `The document's number is not the ${field} that was submitted.`,
    ),
  ];
}
