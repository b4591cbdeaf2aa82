import { countryOfPlace } from '../../parties/countries.js';
import { parseDateRange } from '../../parties/dates.js';
import type { PartyDraft } from '../../parties/party-draft.js';
import { splitValues } from '../../parties/text.js';

type RemarkReader = (party: PartyDraft, value: string, label: string) => void;

const REMARKS: [RegExp, RemarkReader][] = [
  [/^[afn]\.k\.a\. '(?<value>.+)'$/, (party, name) => party.addName(name, 'weak')],
  [/^DOB (?<value>.+)/, (party, date) => party.addBirthDate(parseDateRange(date))],
  [/^POB (?<value>.+)/, (party, place) => party.addCountry(countryOfPlace(place))],
  [
    /^(nationality|citizen|Nationality of Registration|Registration Country) (?<value>.+)/,
    (party, country) => party.addCountry(country),
  ],
  [/^Gender (?<value>.+)/, (party, gender) => party.addDetail('Gender', gender)],
  [
    /^Digital Currency Address - (?<label>\S+) (?<value>\S+)/,
    (party, address, asset) => party.addWallet(address, asset),
  ],
];

/** The CSV files hold weak aliases, birth dates, nationalities and wallets only as remarks. */
export function addRemarks(party: PartyDraft, remarks: string, isWhole: boolean): void {
  party.addDetail('Remarks', remarks);
  const items = splitValues(remarks.trim().replace(/\.$/, ''));
  // The last item of a cut remark may be half a wallet address.
  for (const item of isWhole ? items : items.slice(0, -1)) {
    for (const [pattern, read] of REMARKS) {
      const found = pattern.exec(item.replace(/^alt\. /, ''))?.groups;
      if (found) {
        read(party, found.value ?? '', found.label ?? '');
      }
    }
  }
}
