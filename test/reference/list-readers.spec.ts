import fs from 'node:fs';
import path from 'node:path';
import { recogniseLists } from '../../src/screening/lists/readers/recognise-lists.js';

const LISTS = path.join(process.env.REFERENCE_DATA, 'lists');
const MADURO = { text: 'MADURO MOROS, Nicolas', kind: 'primary' };

function filesAt(name: string): string[] {
  const target = path.join(LISTS, name);
  const isFolder = fs.statSync(target).isDirectory();
  return isFolder ? fs.readdirSync(target).map((file) => path.join(target, file)) : [target];
}

async function load(name: string) {
  const [source] = await recogniseLists(filesAt(name));
  const parties = [];
  for await (const party of source.read()) {
    parties.push(party);
  }
  const wallets = new Set(parties.flatMap((party) => party.wallets).map(({ address }) => address));
  return { key: source.key, parties, wallets };
}

test('the advanced XML gives every party and every wallet', async () => {
  const { key, parties, wallets } = await load('ofac/sdn_advanced_2025-11-19.xml.bz2');
  const expected = filesAt('crypto').flatMap((file) => fs.readFileSync(file, 'utf8').match(/\S+/g));
  expect([key, parties.length, wallets.size]).toEqual(['ofac-sdn', 18_367, 745]);
  expect(wallets).toEqual(new Set(expected));
  expect(parties.find((party) => party.id === '22790').names[0]).toEqual(MADURO);
}, 180_000);

test('the SDN CSV set gives the wallets of its continued remarks', async () => {
  const { key, parties, wallets } = await load('ofac/csv-2023-12');
  expect([key, parties.length, wallets.size]).toEqual(['ofac-sdn', 13_821, 563]);
  expect(parties.find((party) => party.id === '22790').names[0]).toEqual(MADURO);
});

test.each([
  ['ofac/cons-2025-12', 'ofac-non-sdn', 442, 'sanctions'],
  ['un/consolidated.xml', 'un', 1003, 'sanctions'],
  ['eu/fsf_1_1_sample_2020.xml', 'eu', 6, 'sanctions'],
  ['eu/fsf_1_1_sample_2024.csv', 'eu', 4, 'sanctions'],
  ['ftm/zala.entities.ftm.json', 'zala-entities', 14, 'sanctions'],
  ['ftm/targets.simple.sample.csv', 'targets-simple-sample', 5, 'pep'],
  ['pep/pep_wikidata_2022_family.csv', 'pep-wikidata-family', 114, 'pep'],
  ['pep/pep_wikidata_2022_holders21.csv', 'pep-wikidata-holders21', 524, 'pep'],
  ['pep/pep_wikidata_2022_legislators.csv', 'pep-wikidata-legislators', 1614, 'pep'],
])('%s is the list %s, of %i parties', async (name, expectedKey, count, kind) => {
  const { key, parties } = await load(name);
  expect([key, parties.length]).toEqual([expectedKey, count]);
  expect(new Set(parties.map((party) => party.kind))).toEqual(new Set([kind]));
});

test.each([
  ['ofac/sdn_sample_2020.xml', 'states 8197 entries but holds 8'],
  ['uk/ofsi_conlist_sample_RETIRED.csv', 'retired OFSI'],
  ['uk/uksl_official_header.csv', 'lists nobody'],
])('%s is refused', async (name, reason) => {
  await expect(load(name)).rejects.toThrow(reason);
});
