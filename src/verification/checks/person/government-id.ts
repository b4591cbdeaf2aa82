import { IDENTITY } from '../../../subjects/standing.js';
import { ID_TYPES, type Individual } from '../../subject.requests.js';
import type { Check } from '../check.js';
import { bvn } from './bvn.js';
import { driversLicense } from './drivers-license.js';
import { internationalPassport } from './international-passport.js';
import { nin } from './nin.js';
import { votersCard } from './voters-card.js';

type IdType = (typeof ID_TYPES)[number];

const BY_TYPE: Record<IdType, [field: keyof Individual, check: Check]> = {
  nin: ['nin', nin],
  bvn: ['bvn', bvn],
  international_passport: ['passport_number', internationalPassport],
  drivers_license: ['drivers_license_number', driversLicense],
  voters_card: ['voters_card_number', votersCard],
};

function idTypeOf(person: Individual = {}): IdType {
  return person.id_type ?? ID_TYPES.find((type) => person[BY_TYPE[type][0]]) ?? 'nin';
}

/** The check of the identifier that `id_type` names, or else of the first one given. */
export const governmentId: Check = {
  topic: IDENTITY,
  inputs: (submitted) => BY_TYPE[idTypeOf(submitted.individual)][1].inputs(submitted),
  run: async (context) => {
    const idType = idTypeOf(context.individual);
    const outcome = await BY_TYPE[idType][1].run(context);
    return { ...outcome, result: { id_type: idType, ...outcome.result } };
  },
};
