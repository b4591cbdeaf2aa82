import type { PartyType } from '../../../../listed-party.js';
import { countryOfPlace } from '../../parties/countries.js';
import type { PartyDraft } from '../../parties/party-draft.js';

const WALLET_LABEL = /^Digital Currency Address - (\S+)/;
const COUNTRY_LABEL = /^(Nationality|Citizenship|Registration Country|Vessel Flag)/;
const PARTY_TYPES = new Map<string, PartyType>([
  ['individual', 'person'],
  ['vessel', 'vessel'],
  ['aircraft', 'aircraft'],
]);

export function partyTypeOf(ofacType: string): PartyType {
  return PARTY_TYPES.get(ofacType.toLowerCase()) ?? 'company';
}

/** Files a labelled fact where it belongs. OFAC's formats share these labels. */
export function addFeature(party: PartyDraft, label: string, value: string): void {
  const asset = WALLET_LABEL.exec(label)?.[1];
  if (asset) {
    party.addWallet(value, asset);
    return;
  }
  if (COUNTRY_LABEL.test(label)) {
    party.addCountry(value);
  } else if (label === 'Place of Birth') {
    party.addCountry(countryOfPlace(value));
  }
  party.addDetail(label.replace(/\s*[:-]$/, ''), value);
}
