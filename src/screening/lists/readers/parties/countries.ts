import countries from 'i18n-iso-countries';
import { headerKey } from '../../../../platform/csv/csv-table.js';

/** What publishers and operators write that the ISO names do not cover. */
const OTHER_NAMES: Record<string, string[]> = {
  BN: ['Brunei'],
  BO: ['Bolivia (Plurinational State of)'],
  BS: ['Bahamas, The', 'The Bahamas'],
  CD: ['Congo, Democratic Republic of the', 'Congo (Democratic Republic)', 'DRC', 'DR Congo'],
  CG: ['Congo', 'Congo, Republic of the'],
  CV: ['Cabo Verde'],
  GB: ['United Kingdom of Great Britain and Northern Ireland', 'British'],
  GH: ['Ghanaian'],
  IR: ['Iran (Islamic Republic of)'],
  KP: ['Korea, North', "Democratic People's Republic of Korea", 'DPRK'],
  KR: ['Korea, South'],
  LA: ['Laos'],
  MD: ['Moldova', 'Republic of Moldova'],
  MK: ['North Macedonia, The Republic of', 'Macedonia'],
  MM: ['Burma'],
  MO: ['Macau'],
  NE: ['Nigerien'],
  NG: ['Nigerian'],
  PS: ['West Bank', 'Gaza', 'Region: Gaza', 'Palestinian', 'Occupied Palestinian Territories'],
  SY: ['Syria'],
  VE: ['Venezuela (Bolivarian Republic of)'],
  VN: ['Viet Nam'],
};

const CODES = indexCodes();

export function countryCodeOf(nameOrCode: string): string | undefined {
  return nameOrCode === '' ? undefined : CODES.get(headerKey(nameOrCode));
}

/** Places are written from the smallest part to the largest: `Kano, Nigeria`. */
export function countryOfPlace(place: string): string {
  const parts = place.split(',');
  return countryCodeOf(parts.slice(-2).join()) ?? countryCodeOf(parts.at(-1) ?? '') ?? '';
}

function indexCodes(): Map<string, string> {
  const isoNames = countries.getNames('en', { select: 'all' });
  const codes = new Map<string, string>();
  for (const [code, names] of [...Object.entries(isoNames), ...Object.entries(OTHER_NAMES)]) {
    for (const name of [code, countries.alpha2ToAlpha3(code) ?? code, ...names]) {
      codes.set(headerKey(name), code);
    }
  }
  return codes;
}
