import type { ListKind } from '../../../../listed-party.js';
import { parseDateRange } from '../../parties/dates.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { joinParts } from '../../parties/text.js';
import { type Entity, nestedIn, valuesOf } from './ftm-entities.js';
import { PARTY_SCHEMATA, WALLET_SCHEMA } from './schemata.js';

const COUNTRIES = ['nationality', 'citizenship', 'birthCountry', 'country', 'jurisdiction', 'flag'];
const NESTED_PROPERTIES = ['sanctions', 'cryptoWallets', 'identification'];
const DETAIL_PROPERTIES = {
  Topic: ['topics'],
  Gender: ['gender'],
  Position: ['position'],
  'Place of birth': ['birthPlace'],
  Document: ['passportNumber', 'idNumber', 'registrationNumber', 'taxNumber', 'imoNumber'],
  Address: ['address'],
  Remarks: ['notes'],
};

export function kindByTopics(entity: Entity): ListKind | undefined {
  const topics = valuesOf(entity, 'topics');
  if (topics.includes('sanction')) {
    return 'sanctions';
  }
  if (topics.some((topic) => topic === 'role.pep' || topic === 'role.rca')) {
    return 'pep';
  }
  return topics.some((topic) => topic.startsWith('sanction.')) ? 'sanctions' : undefined;
}

/** The parties that a sanction, wallet or document belongs to. */
export function ownersOf(entity: Entity): string[] {
  return valuesOf(entity, entity.schema === 'Sanction' ? 'entity' : 'holder');
}

export function ftmPartyOf(entity: Entity, kind: ListKind): PartyDraft {
  const party = new PartyDraft(entity.id, kind, PARTY_SCHEMATA.get(entity.schema));
  addNames(party, entity);
  valuesOf(entity, 'birthDate').forEach((date) => party.addBirthDate(parseDateRange(date)));
  valuesOf(entity, ...COUNTRIES).forEach((country) => party.addCountry(country));
  for (const [label, properties] of Object.entries(DETAIL_PROPERTIES)) {
    valuesOf(entity, ...properties).forEach((value) => party.addDetail(label, value));
  }
  const nested = NESTED_PROPERTIES.flatMap((property) => nestedIn(entity, property));
  [entity, ...nested].forEach((belonging) => addBelonging(party, belonging));
  return party;
}

export function addBelonging(party: PartyDraft, entity: Entity): void {
  const programs = valuesOf(entity, 'programId');
  for (const program of programs.length > 0 ? programs : valuesOf(entity, 'program')) {
    party.addProgram(program);
  }
  if (entity.schema === WALLET_SCHEMA) {
    const [asset = ''] = valuesOf(entity, 'currency');
    valuesOf(entity, 'publicKey').forEach((address) => party.addWallet(address, asset));
  } else if (entity.schema === 'Sanction') {
    party.addDetail('Listed on', valuesOf(entity, 'listingDate', 'startDate')[0] ?? '');
  } else {
    valuesOf(entity, 'number').forEach((number) => party.addDetail('Document', number));
  }
}

function addNames(party: PartyDraft, entity: Entity): void {
  const [first] = valuesOf(entity, 'firstName');
  const [last] = valuesOf(entity, 'lastName');
  const stated = valuesOf(entity, 'name', 'publicKey');
  const names = stated.length > 0 ? stated : [joinParts([first, last], ' ')];
  // An entity without a name has its schema for a caption.
  if (typeof entity.caption === 'string' && entity.caption !== entity.schema) {
    party.addName(entity.caption, 'primary');
  }
  names.forEach((name) => party.addName(name, 'primary'));
  valuesOf(entity, 'alias', 'previousName').forEach((name) => party.addName(name, 'alias'));
  valuesOf(entity, 'weakAlias', 'abbreviation').forEach((name) => party.addName(name, 'weak'));
}
