import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Subject } from '../../platform/database/generated/client.js';
import { type CustomerLink, findProvenSubjectIds } from '../../subjects/linked-subjects.js';
import { partiesOf } from '../../subjects/subject-parties.js';
import type { BusinessFacts } from '../../subjects/subject.responses.js';
import { SealedInput } from '../../verification/sealed-input.js';
import type { Business, Individual } from '../../verification/subject.requests.js';
import { overlay } from '../entered/overlay.js';
import type { Identification, NamedPerson, PartyDetails } from './party.requests.js';

const LATEST_VERIFICATIONS = 10;
const GENDERS: Record<string, string> = { male: 'M', female: 'F' };

/** What a customer gave in production verifications that were approved. */
@Injectable()
export class VerifiedParties {
  constructor(
    private readonly database: Database,
    private readonly sealed: SealedInput,
  ) {}

  async find(organizationId: string, link: CustomerLink): Promise<PartyDetails | undefined> {
    const subjectIds = await findProvenSubjectIds(this.database.sql, organizationId, link);
    if (subjectIds.length === 0) return undefined;
    const newestFirst = await this.database.prisma.verification.findMany({
      where: {
        organizationId,
        subjectId: { in: subjectIds },
        status: 'completed',
        decision: 'approve',
      },
      include: { subject: true },
      orderBy: { createdAt: 'desc' },
      take: LATEST_VERIFICATIONS,
    });
    const layers = newestFirst.reverse().map((verification) => {
      const { individual, business } = this.sealed.open(verification);
      if (business) return companyFrom(business, verification.subject);
      return individual && personFrom(individual, verification.countryCode);
    });
    return layers.length > 0 ? overlay<PartyDetails>(...layers) : undefined;
  }
}

function personFrom(given: Individual, country: string): PartyDetails {
  const { address } = given;
  const person = {
    firstName: given.first_name,
    middleName: given.middle_name,
    lastName: given.last_name,
    gender: GENDERS[given.gender ?? ''],
    birthDate: given.date_of_birth,
    nin: given.nin,
    residence: country,
    phone: given.phone_number,
    address: address && {
      street: address.street,
      town: address.lga,
      city: address.city || address.lga,
      state: address.state,
      country,
    },
    identification: identificationFrom(given, country),
  };
  return { bvn: given.bvn, person };
}

function identificationFrom(given: Individual, country: string): Identification | undefined {
  const documents: Identification[] = [
    { kind: 'passport', number: given.passport_number },
    { kind: 'nationalId', number: given.nin },
    { kind: 'driversLicense', number: given.drivers_license_number },
    { kind: 'votersCard', number: given.voters_card_number },
  ];
  const document = documents.find(({ number }) => number);
  return document && { ...document, country };
}

function companyFrom(given: Business, subject: Subject): PartyDetails {
  const registered = subject.business as unknown as BusinessFacts | null;
  const directors = partiesOf(subject).director_verification?.map(({ name }) => splitName(name));
  const company = {
    name: registered?.legalName ?? given.legal_name,
    registrationNumber: registered?.registrationNumber ?? given.registration_number,
    incorporatedOn: registered?.incorporationDate,
    taxNumber: given.tin,
    country: subject.countryCode,
    directors,
  };
  const representative = { firstName: given.first_name, lastName: given.last_name };
  return { kind: 'company', company, person: representative };
}

/** The registry's people are kept as whole names, given names first. */
function splitName(name: string): NamedPerson {
  const [firstName, ...others] = name.trim().split(/\s+/);
  const lastName = others.pop();
  return { firstName, middleName: others.join(' ') || undefined, lastName };
}
